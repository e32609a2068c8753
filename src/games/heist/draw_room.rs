//! A room's floor and walls in its chapter's colours, and its keys, doors, plates, gates and crates.

use super::draw::ARROW;
use super::draw_guards::{gem, guard};
use super::guards::Role;
use super::room::{Piece, Room};
use super::stages::Place;
use crate::engine::scene::{Camera, Glyph, Ink, Layer, Pen, Point, Scene, is_distant, slab};
use crate::games::hunt::draw_figures::explorer;
use crate::games::hunt::draw_place::chest;
use crate::grid::{Dir, Mask, Pos};

/// The height of a wall's front, which shows where there is floor below it.
const WALL_FRONT: f64 = 0.2;

pub fn ground(scene: &mut Scene, open: &Mask, place: Place, camera: &Camera) {
    slab(
        scene,
        Pen::fill(Layer::RIM, place.wall),
        2.5 / camera.cell(),
        camera,
    );
    slab(
        scene,
        Pen::fill(Layer::FLOOR.above(1), place.floor),
        0.0,
        camera,
    );
    for cell in open.size().cells() {
        let centre = Point::middle(cell);
        if open.has(cell) {
            if (cell.x + cell.y) % 2 == 1 {
                scene.square(
                    Pen::fill(Layer::FLOOR.above(2), Ink::Shadow),
                    centre,
                    1.0,
                    0.0,
                );
            }
            continue;
        }
        scene.square(Pen::fill(Layer::TILES, place.wall), centre, 1.0, 0.0);
        if open.has(cell.step(Dir::Down)) {
            for height in 1..=2 {
                scene.rect(
                    Pen::fill(Layer::TILES.above(height), Ink::Shadow),
                    centre + Point::new(-0.5, 0.5 - WALL_FRONT),
                    Point::new(1.0, WALL_FRONT),
                    0.0,
                );
            }
        }
        if (cell.x + 2 * cell.y) % 3 == 0 && !is_distant(camera) {
            scene.glyph(
                Pen::fill(Layer::TILES.above(3), Ink::Shine),
                place.scenery,
                centre - Point::new(0.0, 0.08),
                Point::both(0.6),
            );
        }
    }
}

/// A piece as it stands at the start, with an arrow for the way that a patroller faces.
pub fn piece(scene: &mut Scene, piece: Piece, cell: Pos) {
    let centre = Point::middle(cell);
    match (piece, piece.guard(cell)) {
        (Piece::Patroller(dir), _) => {
            guard(scene, Role::Patroller, centre, Some(Point::toward(dir)));
            scene.polygon(
                Pen::fill(Layer::NOTES, Ink::Text),
                centre + Point::toward(dir) * 0.38,
                Point::toward(dir) * 0.8,
                &ARROW,
            );
        }
        (_, Some(it)) => guard(scene, it.role, centre, Some(Point::default())),
        (Piece::Player, _) => explorer(scene, centre, Dir::Down),
        (Piece::Chest, _) => chest(scene, centre, 1.0, 0.0, Layer::ITEMS),
        (Piece::Gem, _) => gem(scene, centre, false),
        _ => furnishing(scene, piece, centre, false),
    }
}

pub fn room(scene: &mut Scene, room: &Room, place: Place, camera: &Camera) {
    ground(
        scene,
        &Mask::from_fn(room.size(), |cell| room.0[cell] != Piece::Wall),
        place,
        camera,
    );
    for cell in room.size().cells() {
        piece(scene, room.0[cell], cell);
    }
}

/// `is_active` means open for a door or a gate, pressed for a plate, and covered for a key.
pub fn furnishing(scene: &mut Scene, piece: Piece, centre: Point, is_active: bool) {
    let icon = |scene: &mut Scene, layer, ink, icon, centre, side| {
        scene.glyph(
            Pen::fill(layer, ink),
            Glyph(icon),
            centre,
            Point::both(side),
        );
    };
    match piece {
        Piece::Key if is_active => icon(
            scene,
            Layer::ENEMIES.above(5),
            Ink::Amber,
            icondata_mdi::MdiKeyVariant,
            centre + Point::both(0.3),
            0.4,
        ),
        Piece::Key => {
            scene.circle(Pen::fill(Layer::FLOOR_MARKS, Ink::GoldWash), centre, 0.44);
            icon(
                scene,
                Layer::ITEMS,
                Ink::Amber,
                icondata_mdi::MdiKeyVariant,
                centre,
                0.7,
            );
        }
        Piece::Door if is_active => corner_posts(scene, Ink::Amber, centre),
        Piece::Door => {
            scene.square(Pen::fill(Layer::TILES, Ink::Amber), centre, 0.94, 0.12);
            icon(
                scene,
                Layer::ITEMS,
                Ink::Floor,
                icondata_mdi::MdiLock,
                centre,
                0.6,
            );
        }
        Piece::Plate => {
            // A weight hides the middle, so a pressed plate lights its whole cell.
            if is_active {
                scene.square(Pen::fill(Layer::FLOOR_MARKS, Ink::Trail), centre, 0.98, 0.3);
            }
            scene.circle(
                Pen::stroke(Layer::FLOOR_MARKS.above(3), Ink::Teal, 0.07),
                centre,
                0.38,
            );
            scene.circle(
                Pen::fill(Layer::FLOOR_MARKS.above(3), Ink::Teal),
                centre,
                0.2,
            );
        }
        Piece::Gate if is_active => corner_posts(scene, Ink::Teal, centre),
        Piece::Gate => {
            corner_posts(scene, Ink::Teal, centre);
            let bars = Pen::stroke(Layer::TILES, Ink::Teal, 0.09);
            for x in [-0.36, -0.12, 0.12, 0.36] {
                scene.line(
                    bars,
                    centre + Point::new(x, -0.42),
                    centre + Point::new(x, 0.42),
                );
            }
            for y in [-0.22, 0.22] {
                scene.line(
                    bars,
                    centre + Point::new(-0.42, y),
                    centre + Point::new(0.42, y),
                );
            }
        }
        Piece::Crate => {
            let (layer, boards) = (
                Layer::ITEMS.above(8),
                Pen::stroke(Layer::ITEMS.above(9), Ink::Outline, 0.05),
            );
            scene.square(Pen::fill(layer, Ink::Crate), centre, 0.78, 0.06);
            scene.square(boards, centre, 0.78, 0.06);
            scene.square(boards, centre, 0.52, 0.0);
            for corner in [Point::new(0.26, 0.26), Point::new(0.26, -0.26)] {
                scene.line(boards, centre - corner, centre + corner);
            }
        }
        _ => {}
    }
}

/// What is left of a door or a gate that is open.
fn corner_posts(scene: &mut Scene, ink: Ink, centre: Point) {
    for (x, y) in [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)] {
        scene.square(
            Pen::fill(Layer::TILES, ink),
            centre + Point::new(x, y) * 0.4,
            0.18,
            0.04,
        );
    }
}
