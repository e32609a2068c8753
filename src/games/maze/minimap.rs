//! A corner map of a maze that exceeds the screen: the trail, the exits, and the part in view.

use super::Maze;
use crate::engine::game::Rules;
use crate::engine::scene::{Camera, Ink, Layer, Pen, Point, Scene, Shape};

/// In CSS pixels.
const LONGEST_SIDE: f64 = 132.0;
const INSET: f64 = 12.0;
const MOST_TRAIL_POINTS: usize = 300;
const MOST_EXITS: usize = 50;

pub fn draw(scene: &mut Scene, maze: &Maze, player: Point, camera: &Camera) {
    let (board, pixel) = (Point::of(maze.size()), 1.0 / camera.cell());
    let scale = LONGEST_SIDE.min(camera.viewport.x.min(camera.viewport.y) / 4.0) * pixel
        / board.x.max(board.y);
    let (size, view_first, view_end) = (
        board * scale,
        camera.to_board(Point::default()),
        camera.to_board(camera.viewport),
    );

    // It keeps to the top right, unless the player is there.
    let right = Point::new(
        view_end.x - size.x - INSET * pixel,
        view_first.y + INSET * pixel,
    );
    let is_in_the_way = player.x > right.x - 3.0 && player.y < right.y + size.y + 3.0;
    let corner = if is_in_the_way {
        view_first + Point::both(INSET * pixel)
    } else {
        right
    };
    let place = |point: Point| corner + point.within(Point::default(), board) * scale;

    for (pen, rim) in [
        (Pen::fill(Layer::SCREEN, Ink::Edge), 6.0 * pixel),
        (Pen::fill(Layer::SCREEN.above(1), Ink::Panel), 5.0 * pixel),
    ] {
        scene.rect(
            pen,
            corner - Point::both(rim),
            size + Point::both(2.0 * rim),
            rim,
        );
    }
    scene.rect(
        Pen::fill(Layer::SCREEN.above(2), Ink::Tile),
        place(view_first),
        place(view_end) - place(view_first),
        0.0,
    );

    let outline = maze
        .plan()
        .tiling
        .iter()
        .flat_map(|tiling| &tiling.walls)
        .filter(|wall| wall.across.is_none());
    for wall in outline {
        scene.add(
            Pen::stroke(Layer::SCREEN.above(3), Ink::Soft, pixel),
            Shape::Curve(wall.points.iter().map(|&point| place(point)).collect()),
        );
    }
    let path = maze.trail().path();
    let mut from = Point::middle(path[0]);
    for to in path
        .iter()
        .step_by(path.len().div_ceil(MOST_TRAIL_POINTS))
        .map(|&tile| Point::middle(tile))
        .chain([player])
    {
        scene.line(
            Pen::stroke(Layer::SCREEN.above(3), Ink::Amber, 1.5 * pixel),
            place(from),
            place(to),
        );
        from = to;
    }
    for &exit in maze.plan().exits.iter().take(MOST_EXITS) {
        scene.square(
            Pen::fill(Layer::SCREEN.above(4), Ink::Green),
            place(Point::middle(exit)),
            7.0 * pixel,
            pixel,
        );
    }
    scene.circle(
        Pen::fill(Layer::SCREEN.above(5), Ink::Red),
        place(player),
        3.5 * pixel,
    );
}
