//! Minesweeper: open every cell that holds no mine.

mod deducer;
mod field;
mod generate;
mod no_guess;
mod rules;
mod snapshot;
pub mod solver;

use std::ops::RangeInclusive;

pub use field::Field;
pub use generate::{NoFairBoard, lay, scatter};
pub use rules::{Cell, Mines, Reveal};
pub use snapshot::Snapshot;

use super::keywords;
use crate::grid::{Pos, Seed, Size};

keywords! {
    /// What the mines' places promise.
    Layout {
        /// Logic alone clears the board from the first cell.
        NoGuess = "noguess",
        /// The first cell is a zero.
        Opening = "opening",
        /// The first cell is safe.
        Classic = "classic",
    }
}

impl Layout {
    /// How many mines fit. The range is empty if the board is too small for the layout.
    pub fn mine_counts(self, size: Size) -> RangeInclusive<u32> {
        1..=(size.area() as u32).saturating_sub(if self == Layout::Classic { 1 } else { 9 })
    }
}

keywords! {
    Preset { Beginner = "beginner", Intermediate = "intermediate", Expert = "expert", Relaxed = "relaxed" }
}

impl Preset {
    pub const fn board(self) -> (Size, u32) {
        match self {
            Preset::Beginner => (Size::new(9, 9), 10),
            Preset::Intermediate => (Size::new(16, 16), 40),
            Preset::Expert => (Size::new(30, 16), 99),
            Preset::Relaxed => (Size::new(24, 24), 57),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spec {
    pub size: Size,
    pub mines: u32,
    pub layout: Layout,
    pub seed: Seed,
    /// The first cell opened. The mines' places depend on it.
    pub start: Option<Pos>,
}

impl Spec {
    pub const STANDARD: Spec = Spec::preset(Preset::Beginner, Layout::NoGuess);

    pub const fn preset(preset: Preset, layout: Layout) -> Spec {
        let (size, mines) = preset.board();
        Spec { size, mines, layout, seed: Seed(0), start: None }
    }

    pub fn as_preset(&self) -> Option<Preset> {
        <Preset as super::Keyword>::ALL.iter().copied().find(|preset| preset.board() == (self.size, self.mines))
    }
}

#[cfg(test)]
mod tests;
