//! A round as it is dealt.

use serde::{Deserialize, Serialize};

use super::enemies::Species;
use crate::grid::{Dir, Mask, Pos, Seed};

/// What has been taken is kept as bits, which limits these.
pub const MOST_GEMS: usize = 7;
pub const MOST_COINS: usize = 64;
pub const MOST_LAMPS: usize = 3;

/// The walls, and where everything begins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Map {
    /// Counted from 1.
    pub round: u32,
    /// It decides every turn that a wandering enemy takes.
    pub seed: Seed,
    pub open: Mask,
    pub start: Pos,
    pub chest: Pos,
    pub gems: Vec<Pos>,
    /// The lines of coins.
    pub lines: Vec<Vec<Pos>>,
    /// All but the first are there only with a relic.
    pub lamps: Vec<Pos>,
    pub lairs: Vec<Lair>,
}

/// Where an enemy begins, and comes back to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lair {
    pub species: Species,
    pub cell: Pos,
    /// The loop that a snake keeps to. Any other enemy has none.
    pub track: Vec<Pos>,
}

impl Map {
    /// Each coin's line and cell.
    pub fn coins(&self) -> impl Iterator<Item = (usize, Pos)> {
        self.lines
            .iter()
            .enumerate()
            .flat_map(|(line, cells)| cells.iter().map(move |&cell| (line, cell)))
    }

    pub fn ways(&self, cell: Pos) -> impl Iterator<Item = Dir> {
        Dir::ALL
            .into_iter()
            .filter(move |&dir| self.open.has(cell.step(dir)))
    }
}
