//! What is left to work out in a position: the clues that still touch unknown cells.

use arrayvec::ArrayVec;

use super::{Contradiction, Position};
use crate::games::mines::deducer::{Deducer, Fact};
use crate::grid::Pos;

/// Some of the cells around one cell.
pub type Cells = ArrayVec<Pos, 8>;

/// Exactly `mines` of `cells` are mines, says the number at `at`.
#[derive(Clone, Debug)]
pub struct Clue {
    pub at: Pos,
    pub cells: Cells,
    pub mines: u32,
}

/// Clues to be met together.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub clues: Vec<Clue>,
    /// How many cells are unknown, in clues or not.
    pub unknown: u32,
    /// How many of them are mines. `None` leaves the total out of the reasoning.
    pub mines: Option<u32>,
}

impl Position {
    /// The numbers, with nothing deduced yet.
    pub fn read(&self) -> Deducer {
        let mut known = Deducer::new(self.size());
        for cell in self.size().cells() {
            if let Some(number) = self.numbers[cell] {
                known.reveal(cell, number);
            }
        }
        known
    }

    /// All that follows from single numbers and pairs.
    pub(super) fn deduce(&self) -> Deducer {
        let mut known = self.read();
        while known.next_safe().is_some() {}
        known
    }
}

impl Puzzle {
    pub fn new(known: &Deducer, total: u32) -> Result<Puzzle, Contradiction> {
        let mut clues = Vec::new();
        for at in known.size().cells() {
            if let Some(missing) = known
                .missing(at)
                .filter(|&missing| missing != 0 || known.is_frontier(at))
            {
                let cells: Cells = known.unknown_around(at).collect();
                let mines = u32::try_from(missing)
                    .ok()
                    .filter(|&mines| mines as usize <= cells.len());
                clues.push(Clue {
                    at,
                    cells,
                    mines: mines.ok_or(Contradiction)?,
                });
            }
        }
        let mines = total
            .checked_sub(known.mines_found())
            .filter(|&mines| mines <= known.unknown_count());
        Ok(Puzzle {
            clues,
            unknown: known.unknown_count(),
            mines: Some(mines.ok_or(Contradiction)?),
        })
    }

    /// Only these clues, without the mine total.
    pub fn local(clues: Vec<Clue>) -> Puzzle {
        Puzzle {
            unknown: 8 * clues.len() as u32,
            clues,
            mines: None,
        }
    }

    /// The puzzle after `clue.at` opens and gives `clue`.
    pub fn after(&self, clue: Clue) -> Puzzle {
        let mut next = Puzzle {
            unknown: self.unknown - 1,
            ..self.clone()
        };
        for other in next
            .clues
            .iter_mut()
            .filter(|other| other.at.touches(clue.at))
        {
            other.cells.retain(|cell| *cell != clue.at);
        }
        next.clues.push(clue);
        next
    }
}

pub fn unknown_cells(known: &Deducer) -> impl Iterator<Item = Pos> {
    known
        .size()
        .cells()
        .filter(|&cell| known.fact(cell) == Fact::Unknown)
}
