//! Treasure Hunt: reach the treasure without meeting an enemy.

#[cfg(any(test, feature = "bench"))]
pub mod bot;
mod enemies;
mod expedition;
mod generate;
mod rules;
mod snapshot;

pub use expedition::Expedition;
pub use rules::{Enemy, Hunt, Map, Step};
pub use snapshot::Snapshot;

use super::keywords;
use crate::grid::{Seed, Size};

keywords! {
    Level { Easy = "easy", Medium = "medium", Hard = "hard" }
}

impl Level {
    fn wall_percent(self) -> usize {
        [25, 30, 35][self as usize]
    }

    fn enemy_percent(self) -> usize {
        [4, 8, 12][self as usize]
    }

    /// The time between the enemies' steps, when they move by the clock.
    pub fn beat_ms(self) -> u32 {
        [1000, 800, 600][self as usize]
    }

    /// The player's moves between the enemies' steps, when they move by turns.
    pub fn moves_per_beat(self) -> u32 {
        [5, 4, 3][self as usize]
    }
}

keywords! {
    Mode { Live = "live", Turns = "turns", Expedition = "expedition" }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spec {
    /// An expedition sets its own size and level, round by round.
    pub size: Size,
    pub level: Level,
    pub mode: Mode,
    pub seed: Seed,
}

impl Spec {
    pub const STANDARD: Spec = Spec { size: Size::new(25, 25), level: Level::Easy, mode: Mode::Live, seed: Seed(0) };
}

#[cfg(test)]
mod tests;
