//! The odds as the board shows them.

use serde::{Deserialize, Serialize};

use super::solver::{self, Contradiction, Position};
use super::text;
use crate::grid::{Pos, Size};
use crate::text::{Lang, format};

/// Each cell's chance of a mine, in thousandths.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OddsMap {
    /// In reading order. Of the doubtful cells that touch no number, only one has its chance here.
    shown: Vec<Option<u16>>,
    /// The chance of each of those cells.
    remote: Option<u16>,
    is_exact: bool,
}

impl OddsMap {
    pub fn of(position: &Position) -> Result<OddsMap, Contradiction> {
        Ok(OddsMap::showing(position, &solver::odds(position)?))
    }

    pub fn showing(position: &Position, odds: &solver::Odds) -> OddsMap {
        let size = position.size();
        let mut remote = None;
        let show = |cell: Pos| {
            let chance = solver::thousandths(odds.chances[cell]?);
            let is_remote = !chance.is_multiple_of(1000)
                && size
                    .around(cell)
                    .all(|near| position.numbers[near].is_none());
            (!is_remote || remote.replace(chance).is_none()).then_some(chance)
        };
        let shown = size.cells().map(show).collect();
        OddsMap {
            shown,
            remote,
            is_exact: odds.exact,
        }
    }

    /// What is written on the cell.
    pub fn shown(&self, size: Size, cell: Pos) -> Option<u16> {
        *self.shown.get(size.index(cell)?)?
    }

    pub fn chance(&self, size: Size, cell: Pos) -> Option<u16> {
        self.shown(size, cell).or(self.remote)
    }

    /// How to read them.
    pub fn sentence(&self, lang: Lang) -> String {
        match self.remote {
            _ if !self.is_exact => lang.text(text::PARTIAL_ODDS),
            Some(chance) => lang.join(&[
                lang.text(text::EXACT_ODDS),
                lang.fill(text::REMOTE_ODDS, &[&format::percent(chance)]),
            ]),
            None => lang.text(text::EXACT_ODDS),
        }
    }
}
