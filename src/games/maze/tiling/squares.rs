//! Square cells inside a mask: a heart, a star, or the player's own.

use std::collections::{BTreeMap, VecDeque};

use super::Cells;
use super::circle::toward;
use crate::engine::scene::Point;
use crate::games::maze::Shape;
use crate::grid::{Dir, Grid, Mask, Pos, Size};

/// How far out the corners between a star's points are. A stout star leaves room for a maze in them.
const STAR_WAIST: f64 = 0.5;

/// With `runs_across`, the maze runs from left to right, and otherwise from top to bottom.
pub fn cells(mask: &Mask, runs_across: bool) -> Cells {
    const CORNERS: [(f64, f64); 4] = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    let mask = joined(mask);
    let corner = |place: Pos, dir: Dir| {
        let (x, y) = CORNERS[dir as usize];
        (
            Point::middle(place) * 2.0 + Point::new(x, y),
            place.step(dir),
        )
    };
    let Size { w, h } = mask.size();
    let by_columns = (0..w).flat_map(|x| (0..h).map(move |y| Pos::new(x, y)));
    let places: Vec<Pos> = if runs_across {
        by_columns.filter(|&place| mask.has(place)).collect()
    } else {
        mask.iter().collect()
    };
    Cells::on_lattice(mask.size(), &places, &|place| {
        Dir::ALL.map(|dir| corner(place, dir)).into()
    })
}

/// Draws each corner of the outline toward its two neighbours, which makes slopes of steps. The cells stay the same.
pub fn rounded(mut cells: Cells) -> Cells {
    let key = |corner: Point| (corner.x as i32, corner.y as i32);
    let mut pulls: BTreeMap<_, Vec<Point>> = BTreeMap::new();
    for wall in cells.walls.iter().filter(|wall| wall.across.is_none()) {
        for (end, other) in [
            (wall.points[0], wall.points[1]),
            (wall.points[1], wall.points[0]),
        ] {
            pulls.entry(key(end)).or_default().push(other - end);
        }
    }
    for corner in cells.walls.iter_mut().flat_map(|wall| &mut wall.points) {
        if let Some(&[a, b]) = pulls.get(&key(*corner)).map(Vec::as_slice) {
            *corner = *corner + (a + b) * 0.25;
        }
    }
    cells
}

/// A heart or a star. Its side is odd, so that it comes to a point.
pub fn drawn(shape: Shape, across: u16) -> Mask {
    let side = across | 1;
    let is_inside = if shape == Shape::Heart {
        is_in_heart
    } else {
        is_in_star
    };
    // Measuring from the middle column makes the two halves exactly alike.
    let place = |cell: Pos| {
        Point::new(
            cell.x.abs_diff(side / 2).into(),
            f64::from(cell.y) - f64::from(side / 2),
        ) * (2.0 / f64::from(side))
    };
    Mask::from_fn(Size::new(side, side), |cell| is_inside(place(cell)))
}

/// Two discs on a square that stands on its corner.
fn is_in_heart(point: Point) -> bool {
    (point - Point::new(0.49, -0.4)).length() <= 0.52
        || point.y >= -0.4 && point.x <= 0.86 && point.x + 0.88 * point.y <= 0.86
}

fn is_in_star(point: Point) -> bool {
    let point = (point - Point::new(0.0, 0.1)) * 0.92;
    let corner = |index: u8| {
        toward(f64::from(index) / 10.0)
            * if index.is_multiple_of(2) {
                1.0
            } else {
                STAR_WAIST
            }
    };
    let is_right_of = |from: Point, to: Point| {
        (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x) >= -1e-9
    };
    (0..5).any(|index| {
        [
            (Point::default(), corner(index)),
            (corner(index), corner(index + 1)),
            (corner(index + 1), Point::default()),
        ]
        .iter()
        .all(|&(from, to)| is_right_of(from, to))
    })
}

/// Joins the separate pieces of a mask by short bridges.
///
/// A search from the first cell pays only for cells outside the mask, so it reaches each piece over the fewest of
/// those. The way back from the first cell that it reaches there is the bridge.
pub fn joined(mask: &Mask) -> Mask {
    let mut whole = mask.clone();
    let mut came_from: Grid<Option<Pos>> = Grid::filled(mask.size(), None);
    let mut queue: VecDeque<(Pos, Pos)> = mask.iter().take(1).map(|first| (first, first)).collect();
    while let Some((cell, from)) = queue.pop_front() {
        if came_from.get(cell) != Some(&None) {
            continue;
        }
        came_from[cell] = Some(from);
        let mut back = from;
        while mask.has(cell) && !whole.has(back) {
            whole.set(back, true);
            back = came_from[back].unwrap_or(back);
        }
        for next in cell.sides() {
            if mask.has(next) {
                queue.push_front((next, cell));
            } else {
                queue.push_back((next, cell));
            }
        }
    }
    whole
}
