//! A maze for paper.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Level, Maze, Plan, draw, draw_tiling};
use crate::engine::game::{Printable, Rules};
use crate::engine::scene::{Area, Bounds, Coat, Drawing, Ink, Layer, Pen, Point, Polylines, Scene};
use crate::grid::{Dir, Pos};

/// Thin walls leave room for a pencil.
pub const WALL_WIDTH: f64 = 0.25;

/// One maze of a book. Its lengths are in units, of which a corridor is two wide.
#[derive(Debug, Serialize, Deserialize)]
pub struct Printed {
    pub walls: Rc<Polylines>,
    pub route: Rc<Polylines>,
    pub bounds: Bounds,
    /// The start and the exit.
    pub gaps: [Gap; 2],
    /// Points all along the outer wall, unless that is a plain rectangle.
    pub rim: Vec<Point>,
    /// Keys and doors: what is outlined, and what is filled.
    pub marks: [Rc<Polylines>; 2],
    pub has_picture: bool,
    /// The band that it is in, or nearest to.
    pub level: Level,
}

/// Where a maze begins or ends.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Gap {
    pub at: Point,
    /// The unit vector that leads out of the maze there. `None` for an end in its middle.
    pub outward: Option<Point>,
}

impl Printable for Maze {
    fn on_paper(&self, with_solution: bool) -> Drawing {
        Drawing::of(scene(self, with_solution), self.size())
    }
}

fn scene(maze: &Maze, with_solution: bool) -> Scene<'static> {
    let plan = maze.plan();
    let mut scene = Scene::default();
    let area = Area {
        first: Pos::new(0, 0),
        size: plan.size(),
    };
    walls(&mut scene, plan);
    if let Some(route) = with_solution.then(|| plan.way_out(plan.start)).flatten() {
        draw::path(
            &mut scene,
            Pen {
                ink: Ink::Trail,
                ..draw::TRAIL
            },
            area,
            plan,
            &[vec![plan.start], route].concat(),
        );
    }
    sheet(&mut scene, plan);
    scene
}

/// The white ground, and the marks of the start and the exits.
pub fn sheet(scene: &mut Scene, plan: &Plan) {
    scene.rect(
        Pen::fill(Layer::RIM, Ink::Floor),
        Point::default(),
        Point::of(plan.size()),
        0.0,
    );
    scene.circle(
        Pen::fill(Layer::ITEMS, Ink::Red),
        plan.centre(plan.start),
        0.4,
    );
    for &exit in &plan.exits {
        scene.square(
            Pen::stroke(Layer::ITEMS, Ink::Green, 0.15),
            plan.centre(exit),
            0.7,
            0.0,
        );
    }
}

impl Printed {
    /// `way` is the answer's places, from the start.
    pub fn of(plan: &Plan, way: Vec<Pos>) -> Printed {
        let mut scene = Scene::default();
        walls(&mut scene, plan);
        let gaps = [false, true].map(|is_exit| gap(plan, is_exit));
        let cells = way.into_iter().map(|place| plan.centre(place));
        let route: Vec<_> = [gaps[0].at]
            .into_iter()
            .chain(cells)
            .chain([gaps[1].at])
            .collect();
        let outer = plan
            .tiling
            .iter()
            .flat_map(|tiling| &tiling.walls)
            .filter(|wall| wall.across.is_none());
        let rim: Vec<_> = outer.flat_map(|wall| wall.points.clone()).collect();
        let corners = [Point::both(0.5), Point::of(plan.size()) - Point::both(0.5)];
        Printed {
            walls: Rc::new(Polylines::of(scene)),
            route: Rc::new(Polylines::new([route])),
            bounds: Bounds::of_points(if rim.is_empty() {
                corners.into()
            } else {
                rim.clone()
            }),
            gaps,
            rim,
            marks: Default::default(),
            has_picture: false,
            level: Level::Natural,
        }
    }
}

/// The way in, or with `is_exit` the way out, of a generated maze.
fn gap(plan: &Plan, is_exit: bool) -> Gap {
    let end = if is_exit { plan.exits[0] } else { plan.start };
    let centre = plan.centre(end);
    let Some(tiling) = &plan.tiling else {
        return Gap {
            at: centre,
            outward: Dir::ALL
                .into_iter()
                .find(|&dir| !plan.size().contains(end.step(dir)))
                .map(Point::toward),
        };
    };
    let Some(points) = tiling.gap(is_exit).map(|wall| &tiling.walls[wall].points) else {
        return Gap {
            at: centre,
            outward: None,
        };
    };
    // An outer wall runs clockwise, so the outside is on its left.
    let (from, to) = (points[0], points[points.len() - 1]);
    Gap {
        at: from.mix(to, 0.5),
        outward: Some((to - from).turned(Point::toward(Dir::Up)) * (1.0 / (to - from).length())),
    }
}

pub fn walls(scene: &mut Scene, plan: &Plan) {
    let whole = Area {
        first: Pos::default(),
        size: plan.size(),
    };
    let is_wall = |tile| whole.contains(tile) && !plan.open.has(tile);
    match &plan.tiling {
        Some(tiling) => draw_tiling::walls(scene, plan, tiling, Coat::flat(WALL_WIDTH), &|_| true),
        None if plan.is_lattice() => scene.walls(&[Coat::flat(WALL_WIDTH)], whole, &is_wall),
        None => scene.blocks(Pen::fill(Layer::TILES, Ink::Wall), whole, &is_wall),
    }
}
