//! Where a pointer went during a game.

use serde::{Deserialize, Serialize};

use crate::engine::scene::Point;

/// Places are kept in this many parts of a cell.
const PARTS: f64 = 16.0;

/// A shorter movement, in cells, adds no point. That keeps a long replay small.
const SHORTEST_STEP: f64 = 0.12;

/// The clock in milliseconds and the place, for each point in order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PointerPath(Vec<(u32, [u16; 2])>);

impl PointerPath {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `at` is in cells.
    pub fn push(&mut self, clock_ms: u32, at: Point) {
        if self
            .0
            .last()
            .is_none_or(|&(_, last)| (at - point(last)).length() >= SHORTEST_STEP)
        {
            self.0.push((
                clock_ms,
                [at.x, at.y].map(|cells| (cells * PARTS).round() as u16),
            ));
        }
    }

    pub fn during(&self, clock_ms: std::ops::RangeInclusive<u32>) -> impl Iterator<Item = Point> {
        let first = self
            .0
            .partition_point(|(ms, _)| ms < clock_ms.start())
            .saturating_sub(1);
        self.0[first..]
            .iter()
            .take_while(move |(ms, _)| ms <= clock_ms.end())
            .map(|&(_, place)| point(place))
    }

    /// In cells.
    pub fn length(&self) -> f64 {
        self.0
            .windows(2)
            .map(|pair| (point(pair[1].1) - point(pair[0].1)).length())
            .sum()
    }
}

fn point([x, y]: [u16; 2]) -> Point {
    Point::new(f64::from(x) / PARTS, f64::from(y) / PARTS)
}
