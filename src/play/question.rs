//! The slow Minesweeper work that a session hands to the worker.

use serde::{Deserialize, Serialize};

use crate::games::mines::solver::{self, Advice, Moves, Position, Verdict};
use crate::games::mines::{self, Layout, Spec};
use crate::grid::{Mask, Pos, Seed, Size};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// A no-guess board of this width, height and mine count, from this first cell.
    Lay(u16, u16, u32, Seed, Pos),
    /// A hint, given the marked cells, near this cell.
    Advise(Position, Mask, Pos),
    /// The verdict, given the flags, on opening these cells.
    Judge(Position, Mask, Vec<Pos>),
    Moves(Position, Option<Layout>),
    Odds(Position),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Laid(Mask),
    Advice(Advice),
    Verdict(Verdict),
    Moves(Moves),
    Odds(OddsMap),
    /// No fair board was found, or the position contradicts itself.
    Impossible,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OddsMap {
    /// Each cell's chance of a mine, in thousandths and in reading order.
    pub chances: Vec<Option<u16>>,
    pub exact: bool,
}

impl Question {
    pub fn answer(self) -> Answer {
        let answer = match self {
            Question::Lay(w, h, mines, seed, start) => {
                let spec = Spec { size: Size::new(w, h), mines, layout: Layout::NoGuess, seed, start: None };
                mines::lay(&spec, start).map(Answer::Laid).ok()
            }
            Question::Advise(position, marked, near) => {
                solver::advise(&position, &marked, near).map(Answer::Advice).ok()
            }
            Question::Judge(position, flags, risked) => {
                solver::judge(&position, &flags, &risked).map(Answer::Verdict).ok()
            }
            Question::Moves(position, layout) => solver::moves(&position, layout).map(Answer::Moves).ok(),
            Question::Odds(position) => solver::odds(&position).ok().map(|odds| {
                let chances = odds.chances.rows().flatten().map(|chance| chance.map(solver::thousandths)).collect();
                Answer::Odds(OddsMap { chances, exact: odds.exact })
            }),
        };
        answer.unwrap_or(Answer::Impossible)
    }
}
