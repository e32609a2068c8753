//! Rings of cells, from the rim to the centre.

use std::f64::consts::{PI, TAU};

use super::{Cells, Wall};
use crate::engine::scene::Point;

/// A ring's width, in units.
const RING: f64 = 2.0;

/// A ring has twice the cells of the one inside it if each is then still this long, in units.
const SHORTEST_CELL: f64 = 1.5;

/// An arc is drawn in pieces of at most this share of a turn.
const PIECES_TO_A_TURN: usize = 96;

pub fn cells(across: u16) -> Cells {
    // From the centre outward, how many cells each ring has.
    let mut counts = vec![1, 6];
    for ring in 2..=usize::from(across / 2) {
        let inner = counts[ring - 1];
        counts.push(
            if TAU * RING * ring as f64 >= SHORTEST_CELL * (2 * inner) as f64 {
                2 * inner
            } else {
                inner
            },
        );
    }
    let mut cells = Cells::default();
    for (ring, &count) in counts.iter().enumerate().skip(1).rev() {
        let first = cells.centres.len();
        let radius = RING * ring as f64;
        let at = |place: f64, radius: f64| toward(place / count as f64) * radius;
        let pieces = PIECES_TO_A_TURN.div_ceil(count);
        let arc = |index: usize, radius: f64| {
            (0..=pieces)
                .map(|piece| at(index as f64 + piece as f64 / pieces as f64, radius))
                .collect()
        };
        for index in 0..count {
            let cell = first + index;
            let (inner, outer) = (radius - RING / 2.0, radius + RING / 2.0);
            cells.centres.push(at(index as f64 + 0.5, radius));
            cells.walls.push(Wall {
                points: arc(index, inner),
                cell,
                across: Some(first + count + index * counts[ring - 1] / count),
            });
            cells.walls.push(Wall {
                points: vec![at(index as f64 + 1.0, inner), at(index as f64 + 1.0, outer)],
                cell,
                across: Some(first + (index + 1) % count),
            });
            cells.walls.extend((first == 0).then(|| Wall {
                points: arc(index, outer),
                cell,
                across: None,
            }));
        }
    }
    cells.centres.push(Point::default());
    cells
}

/// The unit vector a share of a turn clockwise from the top. A library's sine may differ between machines, so this
/// sums the series itself.
pub fn toward(share: f64) -> Point {
    let angle = share * TAU - PI;
    let mut term = Point::new(0.0, 1.0);
    let mut sum = term;
    for power in 1..24 {
        term = term.turned(Point::new(0.0, angle / f64::from(power)));
        sum = sum + term;
    }
    sum
}
