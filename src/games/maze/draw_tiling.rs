//! What is drawn differently in a maze that is not square: its walls, and the arrows out of a cell.

use super::Maze;
use super::Plan;
use super::tiling::Tiling;
use super::trail::Walked;
use crate::engine::scene::Area;
use crate::engine::scene::Ink;
use crate::engine::scene::Layer;
use crate::engine::scene::Pen;
use crate::engine::scene::Point;
use crate::engine::scene::Scene;
use crate::engine::scene::Shape;
use crate::grid::Pos;

/// The walls of the cells that are `shown`.
pub fn walls(
    scene: &mut Scene,
    plan: &Plan,
    tiling: &Tiling,
    width: f64,
    shown: &dyn Fn(Pos) -> bool,
) {
    let gaps = [false, true].map(|is_exit| tiling.gap(is_exit));
    for (index, wall) in tiling.walls.iter().enumerate() {
        let is_standing = !plan.open.has(tiling.door_in(index)) && !gaps.contains(&Some(index));
        if is_standing
            && [Some(wall.cell), wall.across]
                .into_iter()
                .flatten()
                .any(|cell| shown(tiling.cells[cell]))
        {
            scene.add(
                Pen::stroke(Layer::TILES, Ink::Wall, width),
                Shape::Curve(wall.points.clone()),
            );
        }
    }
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
    // Every outer wall runs clockwise round its cell, so their wedges from any one point add up to just the inside.
    let outer = tiling.walls.iter().filter(|wall| wall.across.is_none());
    let wedges = outer.flat_map(|wall| wall.points.iter().copied().chain([Point::default()]));
    scene.replace(
        Pen::fill(Layer::FLOOR, Ink::Floor),
        Shape::Polygon(wedges.collect()),
    );
    let Walked::Cells(visited) = &maze.trail().walked else {
        return;
    };
    for &cell in tiling.cells.iter().filter(|&&cell| area.contains(cell)) {
        if !is_seen(cell) {
            scene.circle(
                Pen::fill(Layer::FLOOR_MARKS, Ink::Fog),
                tiling.centre(cell),
                1.42,
            );
        } else if visited.has(cell) {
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
pub fn arrows(scene: &mut Scene, maze: &Maze) {
    const ARROW: [(f64, f64); 7] = [
        (0.44, 0.0),
        (0.0, 0.36),
        (0.0, 0.12),
        (-0.38, 0.12),
        (-0.38, -0.12),
        (0.0, -0.12),
        (0.0, -0.36),
    ];
    for arrow in maze.arrows() {
        scene.circle(Pen::fill(Layer::NOTES, Ink::Blue), arrow.centre, 0.55);
        scene.polygon(
            Pen::fill(Layer::NOTES.above(1), Ink::Floor),
            arrow.centre,
            Point::toward(arrow.dir),
            &ARROW,
        );
    }
}
