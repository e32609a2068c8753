//! Moving from cell to cell, a tick at a time.

use serde::{Deserialize, Serialize};

use crate::engine::scene::Point;
use crate::grid::{Dir, Pos};

/// The world moves in steps of this long, however often the screen is painted.
pub const TICK_MS: u32 = 50;
/// In ticks.
pub const SECOND: u32 = 1000 / TICK_MS;

/// Someone on a cell, or on the way from it to the next.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Walker {
    pub cell: Pos,
    pub dir: Dir,
    /// How many ticks of the step are done, and how many it takes.
    pub done: u32,
    pub pace: u32,
}

impl Walker {
    pub fn on(cell: Pos, dir: Dir, pace: u32) -> Walker {
        Walker {
            cell,
            dir,
            done: 0,
            pace,
        }
    }

    pub fn ahead(&self) -> Pos {
        self.cell.step(self.dir)
    }

    pub fn is_on_cell(&self) -> bool {
        self.done == 0
    }

    pub fn nearest_cell(&self) -> Pos {
        if 2 * self.done >= self.pace {
            self.ahead()
        } else {
            self.cell
        }
    }

    pub fn share(&self) -> f64 {
        f64::from(self.done) / f64::from(self.pace)
    }

    pub fn spot(&self) -> Point {
        Point::middle(self.cell) + Point::toward(self.dir) * self.share()
    }

    pub fn advance(&mut self) {
        self.done += 1;
        if self.done == self.pace {
            (self.cell, self.done) = (self.ahead(), 0);
        }
    }

    /// Turns round between two cells.
    pub fn turn_back(&mut self) {
        *self = Walker {
            cell: self.ahead(),
            dir: self.dir.opposite(),
            done: self.pace - self.done,
            pace: self.pace,
        };
    }
}
