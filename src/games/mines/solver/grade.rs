//! Grades each opening of a game, from the numbers and the mine total alone.
//!
//! Most openings follow from one or two numbers, and what those rules have found stays true. So one deducer follows
//! the whole game, and layouts are counted only for an opening that it cannot vouch for.

use super::Position;
use super::count::count;
use super::odds::Analysis;
use super::puzzle::{Cells, Clue};
use crate::games::mines::deducer::{Deducer, Fact};
use crate::grid::Pos;

/// What an input that opens cells was worth. A risk is the chance that any of those cells is a mine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grade {
    Safe,
    /// A guess, when no cell was certain to be safe.
    Forced {
        risk: f64,
    },
    Needless {
        risk: f64,
    },
    /// One of the cells was certain to be a mine.
    Blunder,
    /// The position is too large to count.
    NotJudged,
}

/// What is certain in a game so far.
pub struct Grader(Deducer);

impl Grader {
    pub fn new(position: &Position) -> Grader {
        Grader(position.read())
    }

    pub fn reveal(&mut self, cell: Pos, number: u8) {
        self.0.reveal(cell, number);
    }

    /// Grades the opening of `cells`. `position` is asked for only if it must be counted.
    pub fn grade(&mut self, cells: &[Pos], position: impl FnOnce() -> Position) -> Grade {
        while self.0.next_safe().is_some() {}
        if cells.iter().all(|&cell| self.0.fact(cell) == Fact::Safe) {
            return Grade::Safe;
        }
        let position = position();
        let Ok(analysis) = Analysis::new(&position, self.0.clone()) else {
            return Grade::NotJudged;
        };
        for cell in position.closed() {
            if analysis.is_safe(cell) || analysis.is_mine(cell) {
                self.0.learn(
                    cell,
                    if analysis.is_mine(cell) {
                        Fact::Mine
                    } else {
                        Fact::Safe
                    },
                );
            }
        }
        if cells.iter().any(|&cell| analysis.is_mine(cell)) {
            return Grade::Blunder;
        }
        let doubtful: Cells = cells
            .iter()
            .copied()
            .filter(|&cell| !analysis.is_safe(cell))
            .collect();
        if doubtful.is_empty() {
            return Grade::Safe;
        }
        match risk(&analysis, doubtful) {
            None => Grade::NotJudged,
            Some(risk) if position.closed().any(|cell| analysis.is_safe(cell)) => {
                Grade::Needless { risk }
            }
            Some(risk) => Grade::Forced { risk },
        }
    }
}

fn risk(analysis: &Analysis, cells: Cells) -> Option<f64> {
    let tally = analysis.tally.as_ref()?;
    if let [cell] = cells[..] {
        return analysis.odds.chances[cell];
    }
    let mut all_safe = analysis.puzzle.clone();
    all_safe.clues.push(Clue {
        at: cells[0],
        cells,
        mines: 0,
    });
    match count(&all_safe) {
        Ok(safe) => Some(1.0 - safe.layouts.over(tally.layouts)),
        Err(super::count::Failure::Contradiction) => Some(1.0),
        Err(super::count::Failure::TooLarge) => None,
    }
}
