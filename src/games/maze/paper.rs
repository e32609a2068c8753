//! A maze for paper.

use serde::Deserialize;
use serde::Serialize;

use super::Level;
use super::Maze;
use super::Plan;
use super::draw;
use super::draw_tiling;
use super::text;
use crate::engine::scene::Area;
use crate::engine::scene::Bounds;
use crate::engine::scene::Ink;
use crate::engine::scene::Layer;
use crate::engine::scene::Pen;
use crate::engine::scene::Point;
use crate::engine::scene::Scene;
use crate::engine::scene::svg;
use crate::grid::Pos;
use crate::text::Lang;

/// Thin walls leave room for a pencil.
const WALL_WIDTH: f64 = 0.25;

/// One maze of a worksheet, as SVG.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Printed {
    pub puzzle: String,
    pub answer: String,
    /// The size of those pictures, in which a corridor is two units wide.
    pub extent: Point,
    /// The band that it is in, or nearest to.
    pub level: Level,
}

/// The whole maze as it began.
pub fn scene(maze: &Maze, with_solution: bool) -> Scene<'static> {
    let plan = maze.plan();
    let mut scene = Scene::default();
    let area = Area {
        first: Pos::new(0, 0),
        size: plan.size(),
    };
    scene.rect(
        Pen::fill(Layer::RIM, Ink::Floor),
        Point::default(),
        Point::of(area.size),
        0.0,
    );
    match &plan.tiling {
        Some(tiling) => draw_tiling::walls(&mut scene, plan, tiling, WALL_WIDTH, &|_| true),
        None => draw::walls(
            &mut scene,
            area,
            &|tile| !plan.open.has(tile),
            maze.is_lattice().then_some(WALL_WIDTH),
        ),
    }
    if let Some(route) = with_solution.then(|| plan.way_out(plan.start)).flatten() {
        draw::path(
            &mut scene,
            draw::TRAIL,
            area,
            plan,
            &[vec![plan.start], route].concat(),
        );
    }
    mark_start(&mut scene, plan.centre(plan.start), 1.0);
    for &exit in &plan.exits {
        mark_exit(&mut scene, plan.centre(exit), 1.0);
    }
    scene
}

fn mark_start(scene: &mut Scene, centre: Point, scale: f64) {
    scene.circle(Pen::fill(Layer::ITEMS, Ink::Red), centre, 0.4 * scale);
}

fn mark_exit(scene: &mut Scene, centre: Point, scale: f64) {
    scene.square(
        Pen::stroke(Layer::ITEMS, Ink::Green, 0.15),
        centre,
        0.7 * scale,
        0.0,
    );
}

impl Printed {
    pub fn of(maze: &Maze, lang: Lang) -> Option<Printed> {
        let board = Point::of(maze.plan().size());
        let letters = board.x.max(board.y) / 22.0;
        let frame = Bounds {
            least: Point::new(0.0, -1.5 * letters),
            most: board + Point::new(0.0, 1.5 * letters),
        };
        let [puzzle, answer] = [false, true].map(|with_solution| {
            let mut scene = scene(maze, with_solution);
            label_ends(&mut scene, maze.plan(), letters, lang);
            svg::framed(&scene, frame)
        });
        Some(Printed {
            puzzle,
            answer,
            extent: frame.most - frame.least,
            level: maze.rating()?.nearest_level(),
        })
    }
}

/// Start goes above the maze and Finish below, each with its mark, and as near to that in the maze as there is room.
fn label_ends(scene: &mut Scene, plan: &Plan, letters: f64, lang: Lang) {
    let board = Point::of(plan.size());
    let mut label = |place: Pos, y: f64, word, mark: fn(&mut Scene, Point, f64)| {
        let x = plan
            .centre(place)
            .x
            .min(board.x - 4.2 * letters)
            .max(0.5 * letters);
        mark(scene, Point::new(x, y), 0.8 * letters);
        scene.text(
            Pen::fill(Layer::ITEMS, Ink::Text),
            Point::new(x + 2.4 * letters, y),
            letters,
            lang.text(word),
        );
    };
    label(plan.start, -0.7 * letters, text::START, mark_start);
    label(
        plan.exits[0],
        board.y + 0.7 * letters,
        text::FINISH,
        mark_exit,
    );
}
