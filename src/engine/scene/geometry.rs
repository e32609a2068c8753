//! Points on the screen or the board, and ranges of cells.

use std::ops::{Add, Mul, Sub};

use crate::grid::{Dir, Pos, Size};

/// A place or a distance, in CSS pixels or in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    pub const fn new(x: f64, y: f64) -> Point {
        Point { x, y }
    }

    pub const fn both(value: f64) -> Point {
        Point::new(value, value)
    }

    /// The middle of a cell, in cells.
    pub fn middle(cell: Pos) -> Point {
        Point::new(f64::from(cell.x) + 0.5, f64::from(cell.y) + 0.5)
    }

    pub fn toward(dir: Dir) -> Point {
        Point::new(dir.offset().0.into(), dir.offset().1.into())
    }

    pub fn of(size: Size) -> Point {
        Point::new(size.w.into(), size.h.into())
    }

    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// Turned by the angle that takes "right" to the unit vector `facing`.
    pub fn turned(self, facing: Point) -> Point {
        Point::new(
            self.x * facing.x - self.y * facing.y,
            self.x * facing.y + self.y * facing.x,
        )
    }

    /// The nearest point to this one on the line between two others.
    pub fn nearest_on(self, from: Point, to: Point) -> Point {
        let (along, offset) = (to - from, self - from);
        let share = (offset.x * along.x + offset.y * along.y)
            / (along.x * along.x + along.y * along.y).max(f64::MIN_POSITIVE);
        from.mix(to, share.clamp(0.0, 1.0))
    }

    pub fn mix(self, other: Point, share: f64) -> Point {
        self + (other - self) * share
    }

    pub fn within(self, least: Point, most: Point) -> Point {
        Point::new(
            self.x.min(most.x).max(least.x),
            self.y.min(most.y).max(least.y),
        )
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Point;

    fn mul(self, factor: f64) -> Point {
        Point::new(self.x * factor, self.y * factor)
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub first: Pos,
    pub size: Size,
}

impl Area {
    pub fn grown(self, by: u16) -> Area {
        Area {
            first: Pos::new(
                self.first.x.saturating_sub(by),
                self.first.y.saturating_sub(by),
            ),
            size: Size::new(self.size.w + 2 * by, self.size.h + 2 * by),
        }
    }
    pub fn contains(self, cell: Pos) -> bool {
        cell.x.wrapping_sub(self.first.x) < self.size.w
            && cell.y.wrapping_sub(self.first.y) < self.size.h
    }

    /// Reports the first and last tile of each unbroken run of `wanted` tiles, going right or down.
    pub fn runs(self, dir: Dir, wanted: &dyn Fn(Pos) -> bool, report: &mut dyn FnMut(Pos, Pos)) {
        let (lines, length, next_line) = if dir == Dir::Right {
            (self.size.h, self.size.w, Dir::Down)
        } else {
            (self.size.w, self.size.h, Dir::Right)
        };
        let mut line_start = self.first;
        for _ in 0..lines {
            let (mut tile, mut run) = (line_start, None);
            for index in 0..=length {
                if index < length && wanted(tile) {
                    run = Some((run.map_or(tile, |(first, _)| first), tile));
                } else if let Some((first, last)) = run.take() {
                    report(first, last);
                }
                tile = tile.step(dir);
            }
            line_start = line_start.step(next_line);
        }
    }

    pub fn cells(self) -> impl Iterator<Item = Pos> {
        self.size
            .cells()
            .map(move |cell| Pos::new(self.first.x + cell.x, self.first.y + cell.y))
    }
}
