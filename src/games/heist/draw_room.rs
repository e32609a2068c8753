//! A room's pieces as pictures: the cast, the loot, and its keys, doors, plates, gates and crates.

use super::draw::ARROW;
use super::guards::Role;
use super::{Piece, Room};
use crate::engine::scene::{
    Camera, Ink, Layer, Pen, Place, PlacedSprite, Point, Pose, Scene, Sprite, sprites,
};
use crate::grid::{Dir, Mask, Pos};

/// The side of a character, in cells.
pub const FIGURE: f64 = 0.88;

/// A piece as it stands at the start, with an arrow for the way that a patroller faces.
pub fn piece(scene: &mut Scene, piece: Piece, cell: Pos) {
    let centre = Point::middle(cell);
    match (piece, piece.guard(cell)) {
        (Piece::Patroller(dir), _) => {
            guard(scene, Role::Patroller, centre, None);
            let way = Point::toward(dir);
            scene.polygon(
                Pen::fill(Layer::NOTES, Ink::Red),
                centre + way * 0.38,
                way * 0.8,
                &ARROW,
            );
        }
        (_, Some(it)) => guard(scene, it.role, centre, None),
        (Piece::Player, _) => scene.piece(Layer::PLAYER, sprites::RACCOON, centre, FIGURE),
        (Piece::Chest, _) => scene.piece(Layer::ITEMS, sprites::CHEST, centre, FIGURE),
        (Piece::Gem, _) => loot(scene, sprites::GEM, centre, false),
        _ => furnishing(scene, piece, centre, false),
    }
}

pub fn room(scene: &mut Scene, room: &Room, place: &'static Place, camera: &Camera) {
    scene.room(
        place,
        &Mask::from_fn(room.size(), |cell| room.0[cell] != Piece::Wall),
        camera,
    );
    for cell in room.size().cells() {
        piece(scene, room.0[cell], cell);
    }
}

/// `heading` is the way that it is about to move.
pub fn guard(scene: &mut Scene, role: Role, centre: Point, heading: Option<Dir>) {
    let sprite = match role {
        Role::Patroller => sprites::GUARD,
        Role::Hound => sprites::DOG,
        Role::Ram => sprites::RAM,
    };
    let pose = Pose {
        faces_right: heading == Some(Dir::Right),
        ..Pose::still(centre)
    };
    scene.character(Layer::ENEMIES, sprite, pose, FIGURE);
}

/// A gem or a key. Under a guard or a crate it shows small, in a corner.
pub fn loot(scene: &mut Scene, sprite: Sprite, centre: Point, is_covered: bool) {
    if is_covered {
        scene.outlined(
            Layer::ENEMIES.above(5),
            PlacedSprite::upright(sprite, centre + Point::both(0.28), 0.42),
        );
    } else {
        scene.piece(Layer::ITEMS, sprite, centre, 0.66);
    }
}

/// `is_active` means open for a door or a gate, pressed for a plate, and covered for a key.
pub fn furnishing(scene: &mut Scene, piece: Piece, centre: Point, is_active: bool) {
    match piece {
        Piece::Key => loot(scene, sprites::KEY, centre, is_active),
        Piece::Door if is_active => corner_posts(scene, Ink::Wood, centre),
        Piece::Door => scene.piece(Layer::ITEMS, sprites::DOOR, centre, 0.94),
        Piece::Plate => {
            // A weight hides the middle, so a pressed plate lights its whole cell.
            if is_active {
                scene.square(Pen::fill(Layer::FLOOR_MARKS, Ink::Trail), centre, 0.98, 0.3);
            }
            scene.sprite(Layer::FLOOR_MARKS.above(3), sprites::PLATE, centre, 0.8);
        }
        Piece::Gate if is_active => corner_posts(scene, Ink::Teal, centre),
        Piece::Gate => scene.sprite(Layer::ITEMS, sprites::GATE, centre, 1.0),
        Piece::Crate => scene.piece(Layer::ITEMS.above(8), sprites::CRATE, centre, FIGURE),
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
            0.06,
        );
    }
}
