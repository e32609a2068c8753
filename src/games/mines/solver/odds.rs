//! Each cell's chance of holding a mine.

use super::count::{Failure, Tally, count};
use super::puzzle::Puzzle;
use super::{Contradiction, Position};
use crate::games::mines::deducer::{Deducer, Fact};
use crate::grid::{Grid, Pos};

/// Between the densities of Intermediate and Expert.
const USUAL_PERCENT: u32 = 18;

/// Each cell's chance of a mine.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// 0 and 1 are certainties, never roundings. Open cells have 0.
    pub chances: Grid<Option<f64>>,
    /// If not, the position was too large to count, and only the cells that local rules settle have a chance.
    pub exact: bool,
}

pub fn odds(position: &Position) -> Result<Odds, Contradiction> {
    Ok(Analysis::new(position, position.deduce())?.odds)
}

/// The odds if mines are as dense as on a usual board. Only what the numbers alone settle is certain.
pub fn odds_without_total(position: &Position) -> Result<Odds, Contradiction> {
    Ok(Analysis::without_total(position)?.odds)
}

/// A position worked out as far as the budget allows.
pub(super) struct Analysis {
    pub known: Deducer,
    pub puzzle: Puzzle,
    pub tally: Option<Tally>,
    pub odds: Odds,
}

impl Analysis {
    pub fn new(position: &Position, known: Deducer) -> Result<Analysis, Contradiction> {
        let puzzle = Puzzle::new(&known, position.mines)?;
        Analysis::of_puzzle(position, known, puzzle)
    }

    /// With no total, the board is taken as part of a far larger one. Counting mines then settles nothing.
    pub fn without_total(position: &Position) -> Result<Analysis, Contradiction> {
        let known = position.deduce();
        let puzzle = Puzzle::new(&known, known.mines_found())?;
        let unknown = 10 * puzzle.unknown + 1000;
        Analysis::of_puzzle(
            position,
            known,
            Puzzle {
                unknown,
                mines: Some(unknown * USUAL_PERCENT / 100),
                ..puzzle
            },
        )
    }

    fn of_puzzle(
        position: &Position,
        known: Deducer,
        puzzle: Puzzle,
    ) -> Result<Analysis, Contradiction> {
        let tally = match count(&puzzle) {
            Ok(tally) => Some(tally),
            Err(Failure::TooLarge) => None,
            Err(Failure::Contradiction) => return Err(Contradiction),
        };
        let mut chances = Grid::from_fn(position.size(), |cell| match known.fact(cell) {
            Fact::Safe => Some(0.0),
            Fact::Mine => Some(1.0),
            Fact::Unknown => tally.as_ref().map(|tally| tally.remote_chance),
        });
        for (cell, chance) in tally.iter().flat_map(Tally::cells) {
            chances[cell] = Some(chance);
        }
        Ok(Analysis {
            known,
            puzzle,
            odds: Odds {
                chances,
                exact: tally.is_some(),
            },
            tally,
        })
    }

    pub fn is_safe(&self, cell: Pos) -> bool {
        self.odds.chances[cell] == Some(0.0)
    }

    pub fn is_mine(&self, cell: Pos) -> bool {
        self.odds.chances[cell] == Some(1.0)
    }
}

/// Rounds, but never to a certainty.
pub fn thousandths(chance: f64) -> u16 {
    let rounded = (chance * 1000.0).round() as u16;
    if chance == 0.0 || chance == 1.0 {
        rounded
    } else {
        rounded.clamp(1, 999)
    }
}
