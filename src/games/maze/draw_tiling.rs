//! What is drawn differently in a maze that is not square: its walls, and the arrows out of a cell.

use super::corridors::Arrow;
use super::tiling::{Tiling, Wall};
use super::trail::Walked;
use super::{Maze, Plan};
use crate::engine::game::Rules;
use crate::engine::scene::{Area, Camera, Coat, Ink, Layer, Pen, Point, Scene, Shape};
use crate::grid::Pos;

/// A disc of this radius covers the widest cell of any shape.
const CELL_REACH: f64 = 1.85;
const WALL_WIDTH: f64 = 0.36;

/// The walls of the cells that are `shown`.
pub fn walls(
    scene: &mut Scene,
    plan: &Plan,
    tiling: &Tiling,
    Coat { pen, drop }: Coat,
    shown: &dyn Fn(Pos) -> bool,
) {
    let gaps = [false, true].map(|is_exit| tiling.gap(is_exit));
    let is_standing = |&(index, _): &(usize, &Wall)| {
        !plan.open.has(tiling.door_in(index)) && !gaps.contains(&Some(index))
    };
    let standing = tiling
        .walls
        .iter()
        .enumerate()
        .filter(is_standing)
        .map(|(_, wall)| wall);
    // A stub between two cells that are joined anyway would part nothing.
    let is_needed = |wall: &&Wall| {
        wall.across.is_none_or(|across| {
            !plan
                .ways(tiling.cells[wall.cell])
                .contains(&tiling.cells[across])
        })
    };
    for wall in standing.chain(tiling.partitions.iter().filter(is_needed)) {
        if [Some(wall.cell), wall.across]
            .into_iter()
            .flatten()
            .any(|cell| shown(tiling.cells[cell]))
        {
            scene.add(
                pen,
                Shape::Curve(
                    wall.points
                        .iter()
                        .map(|&point| point + Point::new(0.0, drop))
                        .collect(),
                ),
            );
        }
    }
}

pub fn raised_walls(
    scene: &mut Scene,
    plan: &Plan,
    tiling: &Tiling,
    camera: &Camera,
    shown: &dyn Fn(Pos) -> bool,
) {
    for coat in Coat::raised(WALL_WIDTH, camera)
        .into_iter()
        .filter(|coat| coat.pen.ink != Ink::WallShadow)
    {
        walls(scene, plan, tiling, coat, shown);
    }
}

/// Fills the inside of the outline, in the place of the board's rectangle.
pub fn ground(scene: &mut Scene, tiling: &Tiling, ink: Ink) {
    // Every outer wall runs clockwise round its cell, so their wedges from any one point add up to just the inside.
    let outer = tiling.walls.iter().filter(|wall| wall.across.is_none());
    let wedges = outer.flat_map(|wall| wall.points.iter().copied().chain([Point::default()]));
    scene.strokes.retain(|(pen, _)| pen.layer != Layer::FLOOR);
    scene.add(
        Pen::fill(Layer::FLOOR, ink),
        Shape::Polygon(wedges.collect()),
    );
}

/// The floor inside the outline, fog over the cells that are not seen, and a faint trail through those that have been
/// walked.
pub fn floor(
    scene: &mut Scene,
    maze: &Maze,
    tiling: &Tiling,
    area: Area,
    is_seen: &dyn Fn(Pos) -> bool,
) {
    let is_foggy = maze.seen().is_some() && maze.outcome().is_none();
    ground(scene, tiling, if is_foggy { Ink::Fog } else { Ink::Floor });
    let Walked::Cells(visited) = &maze.trail().walked else {
        return;
    };
    for &cell in tiling.cells.iter().filter(|&&cell| area.contains(cell)) {
        if is_foggy && is_seen(cell) {
            scene.circle(
                Pen::fill(Layer::FLOOR_MARKS, Ink::Floor),
                tiling.centre(cell),
                CELL_REACH,
            );
        }
        if visited.has(cell) {
            for next in maze
                .plan()
                .ways(cell)
                .into_iter()
                .filter(|&next| next > cell && visited.has(next))
            {
                scene.add(
                    Pen::stroke(Layer::TILE_MARKS, Ink::Faint, 0.3),
                    Shape::Curve(vec![tiling.centre(cell), tiling.centre(next)]),
                );
            }
        }
    }
}

/// On each way out of the player's cell, the arrow that takes it.
pub fn arrows(scene: &mut Scene, arrows: impl Iterator<Item = Arrow>, scale: f64) {
    const ARROW: [(f64, f64); 7] = [
        (0.44, 0.0),
        (0.0, 0.36),
        (0.0, 0.12),
        (-0.38, 0.12),
        (-0.38, -0.12),
        (0.0, -0.12),
        (0.0, -0.36),
    ];
    for arrow in arrows {
        scene.circle(
            Pen::fill(Layer::NOTES, Ink::Blue),
            arrow.centre,
            0.55 * scale,
        );
        scene.polygon(
            Pen::fill(Layer::NOTES.above(1), Ink::Panel),
            arrow.centre,
            Point::toward(arrow.dir) * scale,
            &ARROW,
        );
    }
}
