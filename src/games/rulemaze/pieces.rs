//! Bridges, keys and doors as pictures. A key and its door share a shape as well as a colour.

use super::layout::Lock;
use crate::engine::scene::{Ink, Layer, Pen, Point, RIGHT, Scene, compass};
use crate::grid::{Dir, Pos};

const INKS: [Ink; 3] = [Ink::Red, Ink::Blue, Ink::Purple];
const TRIANGLE: [(f64, f64); 3] = [(0.0, -1.15), (1.15, 0.85), (-1.15, 0.85)];

const SQUARE: [(f64, f64); 4] = [(-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)];

/// Whoever goes under a bridge is drawn below this, and whoever goes over it above.
pub const DECK: Layer = Layer::ITEMS.above(4);

/// The way that a bridge's deck runs. It changes nothing, so it follows from the cell.
pub fn deck_dir(cell: Pos) -> Dir {
    if (cell.x + cell.y).is_multiple_of(4) {
        Dir::Right
    } else {
        Dir::Down
    }
}

/// Whether a move this way takes the deck.
pub fn is_over_bridge(cell: Pos, dir: Dir) -> bool {
    [dir, dir.opposite()].contains(&deck_dir(cell))
}

pub fn bridge(scene: &mut Scene, cell: Pos) {
    let (centre, way) = (Point::middle(cell), Point::toward(deck_dir(cell)));
    let at = |along: f64, across: f64| centre + Point::new(along, across).turned(way);
    let deck = [(-1.2, -0.62), (1.2, -0.62), (1.2, 0.62), (-1.2, 0.62)];
    scene.polygon(
        Pen::fill(Layer::SHADOWS, Ink::Shadow),
        centre + Point::both(0.22),
        way,
        &deck,
    );
    scene.polygon(Pen::fill(DECK, Ink::Crate), centre, way, &deck);
    for plank in [-0.72, -0.24, 0.24, 0.72] {
        scene.line(
            Pen::stroke(DECK.above(1), Ink::Wood, 0.05),
            at(plank, -0.6),
            at(plank, 0.6),
        );
    }
    for side in [-0.66, 0.66] {
        scene.line(
            Pen::stroke(DECK.above(1), Ink::Wood, 0.24),
            at(-1.15, side),
            at(1.15, side),
        );
    }
}

/// A circle, a triangle or a square.
pub fn mark(scene: &mut Scene, pen: Pen, lock: usize, centre: Point, radius: f64) {
    let corners: Vec<(f64, f64)> = match lock {
        0 => compass().map(|way| (way.x, way.y)).collect(),
        1 => TRIANGLE.into(),
        _ => SQUARE.into(),
    };
    scene.polygon(pen, centre, RIGHT * radius, &corners);
}

pub fn key(scene: &mut Scene, lock: usize, centre: Point) {
    let at = |x, y| centre + Point::new(x, y);
    // A pale rim sets it off from any floor.
    for (layer, ink, rim) in [
        (Layer::ITEMS, Ink::Panel, 0.09),
        (Layer::ITEMS.above(1), INKS[lock], 0.0),
    ] {
        let pen = Pen::stroke(layer, ink, 0.2 + 2.0 * rim);
        for (from, to) in [
            (at(0.0, -0.2), at(0.0, 0.62)),
            (at(0.0, 0.62), at(0.3, 0.62)),
            (at(0.0, 0.32), at(0.24, 0.32)),
        ] {
            scene.line(pen, from, to);
        }
        mark(
            scene,
            Pen::fill(layer, ink),
            lock,
            at(0.0, -0.3),
            0.38 + rim,
        );
    }
    mark(
        scene,
        Pen::fill(Layer::ITEMS.above(2), Ink::Panel),
        lock,
        at(0.0, -0.28),
        0.15,
    );
}

/// The ends of a door, which stands across its corridor.
pub fn door_posts(Lock { door, .. }: Lock) -> [Point; 2] {
    let across = Point::toward(if door.x.is_multiple_of(2) {
        Dir::Down
    } else {
        Dir::Right
    });
    [-0.62, 0.62].map(|share| Point::middle(door) + across * share)
}

pub fn door(scene: &mut Scene, index: usize, lock: Lock) {
    let ([from, to], centre) = (door_posts(lock), Point::middle(lock.door));
    let size = if from.x == to.x {
        Point::new(1.0, 1.7)
    } else {
        Point::new(1.7, 1.0)
    };
    scene.rect(
        Pen::stroke(Layer::ITEMS, Ink::Panel, 0.16),
        centre - size * 0.5,
        size,
        0.14,
    );
    scene.rect(
        Pen::fill(Layer::ITEMS.above(1), INKS[index]),
        centre - size * 0.5,
        size,
        0.14,
    );
    mark(
        scene,
        Pen::fill(Layer::ITEMS.above(2), Ink::Panel),
        index,
        centre,
        0.34,
    );
}
