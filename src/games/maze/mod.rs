//! Maze: walk from the entrance to an exit.

mod carve;
mod corridors;
mod generate;
mod rules;
mod snapshot;
mod survey;
mod trail;

pub use generate::generate;
pub use rules::{Maze, Plan, Step};
pub use snapshot::Snapshot;
pub use survey::Rating;

use super::keywords;
use crate::grid::{Seed, Size};

keywords! {
    /// The band of [`Rating`] that a maze is brought into.
    Level { Easy = "easy", Medium = "medium", Hard = "hard", /** As carved. */ Natural = "natural" }
}

keywords! {
    Algorithm {
        Backtracker = "backtracker",
        Prim = "prim",
        Kruskal = "kruskal",
        Wilson = "wilson",
        Eller = "eller",
        Division = "division",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spec {
    /// Both sides are odd, and count walls as tiles.
    pub size: Size,
    pub level: Level,
    pub algorithm: Algorithm,
    pub loops: bool,
    pub fog: bool,
    pub seed: Seed,
}

impl Spec {
    pub const STANDARD: Spec = Spec {
        size: Size::new(51, 51),
        level: Level::Medium,
        algorithm: Algorithm::Backtracker,
        loops: false,
        fog: false,
        seed: Seed(0),
    };
}

#[cfg(test)]
mod tests;
