//! A maze that is being carved, with what its generator keeps track of.

use super::carving::Carving;
use super::draw::{ROOM_FOR_SCORE, SMALLEST_TEXT, coordinates, highlight};
use crate::engine::scene::{Camera, Ink, Layer, Pen, Point, Pose, Scene};
use crate::games::maze::{Algorithm, draw as maze_draw, is_room};
use crate::grid::{Dir, Mask, Pos};

/// Neighbouring sets seldom share a colour, and where there is room each has its number too.
const SET_INKS: [Ink; 7] = [
    Ink::Faint,
    Ink::Waiting,
    Ink::Tile,
    Ink::Mud,
    Ink::Trail,
    Ink::Crate,
    Ink::Dimmed,
];

pub fn carving<'a>(
    scene: &mut Scene<'a>,
    carving: &'a Carving,
    algorithm: Algorithm,
    camera: &Camera,
) {
    if maze_draw::is_crowded(camera) {
        scene.show_overview(
            Ink::Wall,
            vec![(&carving.floor, Ink::Floor), (&carving.queued, Ink::Gold)],
        );
    } else {
        scene.blocks(
            Pen::fill(Layer::TILES, Ink::Wall),
            camera.visible(),
            &|tile| !carving.floor.has(tile),
        );
        match algorithm {
            Algorithm::Kruskal | Algorithm::Eller if !carving.is_finished() => {
                sets(scene, &carving.floor, camera);
            }
            _ => queue(scene, carving, algorithm),
        }
    }
    coordinates(scene, camera);
    if carving.is_finished() {
        maze_draw::ends(
            scene,
            &carving.finished,
            Pose::still(Point::middle(carving.finished.start)),
            camera,
        );
    } else if let Some((_, tile)) = carving.last() {
        highlight(scene, tile, camera);
    }
}

/// Each set of joined rooms in a colour, which goes by its first room.
fn sets(scene: &mut Scene, floor: &Mask, camera: &Camera) {
    for tiles in floor.pieces(Pos::sides) {
        let first = tiles
            .iter()
            .min_by_key(|tile| (tile.y, tile.x))
            .copied()
            .unwrap_or_default();
        let label =
            usize::from(first.y / 2) * usize::from(floor.size().w / 2) + usize::from(first.x / 2);
        for tile in tiles
            .into_iter()
            .filter(|&tile| camera.visible().contains(tile))
        {
            scene.square(
                Pen::fill(Layer::FLOOR_MARKS, SET_INKS[label % SET_INKS.len()]),
                Point::middle(tile),
                1.0,
                0.0,
            );
            if is_room(tile) && camera.cell() >= ROOM_FOR_SCORE {
                scene.text(
                    Pen::fill(Layer::ITEMS, Ink::Text),
                    Point::middle(tile),
                    (SMALLEST_TEXT / camera.cell()).max(0.4),
                    (label + 1).to_string(),
                );
            }
        }
    }
}

/// The frontier as loose rooms, and the stack or the walk as a line through its rooms.
fn queue(scene: &mut Scene, carving: &Carving, algorithm: Algorithm) {
    let is_link = |door: Pos| {
        if algorithm == Algorithm::Wilson {
            carving.queued.has(door)
        } else {
            carving.floor.has(door)
        }
    };
    for room in carving.queued.iter().filter(|&tile| is_room(tile)) {
        scene.circle(
            Pen::fill(Layer::TILE_MARKS, Ink::Gold),
            Point::middle(room),
            0.34,
        );
        for (door, next) in Dir::ALL.map(|dir| (room.step(dir), room.step(dir).step(dir))) {
            if is_link(door) && (algorithm == Algorithm::Wilson || carving.queued.has(next)) {
                scene.line(
                    Pen::stroke(Layer::TILE_MARKS, Ink::Gold, 0.24),
                    Point::middle(room),
                    Point::middle(next),
                );
            }
        }
    }
}
