//! A maze with rules for paper, in black and white.

use std::rc::Rc;

use super::layout::{Layout, Spot};
use super::{RuleMaze, pieces};
use crate::engine::game::{Printable, Rules};
use crate::engine::scene::{Coat, Drawing, Ink, Layer, Pen, Point, Polylines, Scene, Shape};
use crate::games::maze::paper::{self, Printed, WALL_WIDTH};
use crate::grid::Dir;

/// The answer keeps this far to the right of the middle, so that there and back are two lines.
const LANE: f64 = 0.24;
/// The corridor under a bridge is parted from it by the deck's rails, which stand this far from the middle.
const RAIL: f64 = 0.62;

impl Printable for RuleMaze {
    fn on_paper(&self, with_solution: bool) -> Drawing {
        let mut scene = Scene::default();
        walls(&mut scene, self.layout());
        locks(&mut scene, self.layout());
        planks(&mut scene, self.layout());
        for &treat in &self.layout().treats {
            scene.circle(
                Pen::stroke(Layer::ITEMS, Ink::Amber, 0.12),
                self.layout().plan.centre(treat),
                0.3,
            );
        }
        for line in if with_solution {
            answer(self)
        } else {
            Vec::new()
        } {
            scene.add(
                Pen::stroke(Layer::TILE_MARKS, Ink::Trail, 0.16),
                Shape::Curve(line),
            );
        }
        paper::sheet(&mut scene, &self.layout().plan);
        Drawing::of(scene, self.size())
    }
}

/// For a book. A gap in the border would change a slide or a car's first move, so those mazes keep their ends inside.
pub fn printed(maze: &RuleMaze) -> Printed {
    let (mut layout, mut route) = (maze.layout().clone(), answer(maze));
    if !layout.is_icy && !layout.has_no_left {
        route.extend(
            [(layout.plan.start, Dir::Up), (layout.goal(), Dir::Down)]
                .map(|(end, dir)| vec![Point::middle(end), Point::middle(end.step(dir))]),
        );
        layout.plan = layout.plan.with_ends_above_and_below();
    }
    let (mut lines, mut marks) = (Scene::default(), Scene::default());
    walls(&mut lines, &layout);
    locks(&mut marks, &layout);
    planks(&mut marks, &layout);
    let (filled, outlined) = marks
        .strokes
        .into_iter()
        .partition(|(pen, _)| pen.width == 0.0);
    Printed {
        walls: Rc::new(Polylines::of(lines)),
        route: Rc::new(Polylines::new(route)),
        marks: [outlined, filled].map(|strokes| {
            Rc::new(Polylines::of(Scene {
                strokes,
                ..Scene::default()
            }))
        }),
        ..Printed::of(&layout.plan, Vec::new())
    }
}

fn walls(scene: &mut Scene, layout: &Layout) {
    paper::walls(scene, &layout.plan);
    // A dot on every post shows where the lanes run, even across open ground.
    for post in layout
        .plan
        .size()
        .cells()
        .filter(|post| layout.plan.tiling.is_none() && post.x % 2 == 0 && post.y % 2 == 0)
    {
        scene.line(
            Coat::flat(WALL_WIDTH).pen,
            Point::middle(post),
            Point::middle(post),
        );
    }
    for cell in layout.bridges.iter() {
        let at = |along: f64, across: f64| {
            Point::middle(cell)
                + Point::new(along, across).turned(Point::toward(pieces::deck_dir(cell)))
        };
        for side in [-1.0, 1.0] {
            scene.add(
                Coat::flat(WALL_WIDTH).pen,
                Shape::Curve(vec![
                    at(-1.0, side),
                    at(-RAIL, RAIL * side),
                    at(RAIL, RAIL * side),
                    at(1.0, side),
                ]),
            );
        }
    }
}

/// Thin lines across each deck, without which it could pass for a narrow corridor.
fn planks(scene: &mut Scene, layout: &Layout) {
    for cell in layout.bridges.iter() {
        for along in [-1.0, -0.5, 0.0, 0.5, 1.0] {
            let [from, to] = [-RAIL, RAIL].map(|across| {
                Point::middle(cell)
                    + Point::new(along * RAIL, across).turned(Point::toward(pieces::deck_dir(cell)))
            });
            scene.line(Pen::stroke(Layer::ITEMS, Ink::Text, 0.06), from, to);
        }
    }
}

/// A key has a white shape, and its door the same one in black.
fn locks(scene: &mut Scene, layout: &Layout) {
    let (line, fill) = (
        Pen::stroke(Layer::ITEMS, Ink::Text, 0.12),
        Pen::fill(Layer::ITEMS, Ink::Text),
    );
    for (index, &lock) in layout.locks.iter().enumerate() {
        let at = |x, y| Point::middle(lock.key) + Point::new(x, y);
        pieces::mark(scene, line, index, at(0.0, -0.32), 0.3);
        scene.add(
            line,
            Shape::Curve(vec![at(0.0, -0.02), at(0.0, 0.64), at(0.28, 0.64)]),
        );
        scene.line(line, at(0.0, 0.38), at(0.22, 0.38));
        let [from, to] = pieces::door_posts(lock);
        scene.line(line, from.mix(to, -0.3), from.mix(to, 1.3));
        pieces::mark(scene, fill, index, Point::middle(lock.door), 0.55);
    }
}

/// The best route as lines: broken under each bridge, with cut corners and an arrowhead on each longer stretch.
pub fn answer(maze: &RuleMaze) -> Vec<Vec<Point>> {
    let (layout, way) = (maze.layout(), maze.best_way());
    let centre = |spot: Spot| layout.plan.centre(spot.cell);
    if layout.plan.tiling.is_some() {
        return vec![
            [layout.start()]
                .into_iter()
                .chain(way.iter().map(|&(_, spot)| spot))
                .map(centre)
                .collect(),
        ];
    }
    let (mut lines, mut line, mut from) =
        (Vec::new(), vec![centre(layout.start())], layout.start());
    for stretch in way.chunk_by(|one, other| one.0 == other.0) {
        let (dir, to) = stretch[stretch.len() - 1];
        let at = |spot: Spot, along: f64, aside: f64| {
            centre(spot) + Point::new(along, LANE + aside).turned(Point::toward(dir))
        };
        line.push(at(from, 0.5, 0.0));
        for &(_, spot) in stretch.iter().filter(|(_, spot)| {
            layout.bridges.has(spot.cell) && !pieces::is_over_bridge(spot.cell, dir)
        }) {
            line.push(at(spot, -RAIL - 0.2, 0.0));
            lines.push(std::mem::replace(
                &mut line,
                vec![at(spot, RAIL + 0.2, 0.0)],
            ));
        }
        line.push(at(to, -0.5, 0.0));
        if from.cell.distance(to.cell) > 2 {
            lines.push(vec![
                at(to, -1.1, -0.24),
                at(to, -0.8, 0.0),
                at(to, -1.1, 0.24),
            ]);
        }
        from = to;
    }
    line.push(centre(from));
    lines.push(line);
    lines
}
