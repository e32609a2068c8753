//! Minesweeper's slow work: no-guess boards, the solver, and minefields from files.

use serde::{Deserialize, Serialize};

use super::solver::{self, Advice, Moves, Position, Verdict};
use super::{Layout, Mines, Spec, files, lay, text};
use crate::engine::files::{ImportError, ParsedGrid, TextForm};
use crate::engine::game::{Jobs, Progress};
use crate::engine::text::{Lang, Phrase};
use crate::grid::{Mask, Pos, Seed, Size};

/// What the controls ask of the worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Question {
    /// A no-guess board.
    Lay {
        size: Size,
        mines: u32,
        seed: Seed,
        start: Pos,
    },
    /// A hint.
    Advise {
        position: Position,
        marked: Mask,
        near: Pos,
    },
    /// The verdict on opening the `risked` cells.
    Judge {
        position: Position,
        flags: Mask,
        risked: Vec<Pos>,
    },
    /// Autoplay's next moves.
    Moves {
        position: Position,
        layout: Option<Layout>,
    },
    Odds(Position),
}

/// The reply to a [`Question`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    Laid(Mask),
    Advice(Advice),
    Verdict(Verdict),
    Moves(Moves),
    Odds(OddsMap),
    /// No fair board was found, or the position contradicts itself.
    Impossible,
}

/// The odds as the board shows them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OddsMap {
    /// Each cell's chance of a mine, in thousandths and in reading order.
    chances: Vec<Option<u16>>,
    pub is_exact: bool,
}

impl OddsMap {
    pub fn chance(&self, size: Size, cell: Pos) -> Option<u16> {
        *self.chances.get(size.index(cell)?)?
    }
}

impl Question {
    fn answer(self) -> Option<Answer> {
        Some(match self {
            Question::Lay {
                size,
                mines,
                seed,
                start,
            } => {
                let spec = Spec {
                    size,
                    mines,
                    layout: Layout::NoGuess,
                    seed,
                    start: None,
                };
                Answer::Laid(lay(&spec, start).ok()?)
            }
            Question::Advise {
                position,
                marked,
                near,
            } => Answer::Advice(solver::advise(&position, &marked, near).ok()?),
            Question::Judge {
                position,
                flags,
                risked,
            } => Answer::Verdict(solver::judge(&position, &flags, &risked).ok()?),
            Question::Moves { position, layout } => {
                Answer::Moves(solver::moves(&position, layout).ok()?)
            }
            Question::Odds(position) => {
                let odds = solver::odds(&position).ok()?;
                let chances = odds
                    .chances
                    .rows()
                    .flatten()
                    .map(|chance| chance.map(solver::thousandths))
                    .collect();
                Answer::Odds(OddsMap {
                    chances,
                    is_exact: odds.exact,
                })
            }
        })
    }
}

impl Jobs for Mines {
    const TEXT_FORMS: &'static [TextForm] = files::FORMS;

    fn deal(spec: &Spec) -> Option<Mines> {
        match spec.start {
            None => Some(Mines::unlaid(spec)),
            Some(start) => Some(Mines::started(spec, start, lay(spec, start).ok()?)),
        }
    }

    fn answer(question: &[u8]) -> Option<Vec<u8>> {
        let question: Question = postcard::from_bytes(question).ok()?;
        postcard::to_allocvec(&question.answer().unwrap_or(Answer::Impossible)).ok()
    }

    fn read_binary(bytes: &[u8]) -> Option<Result<ParsedGrid, ImportError>> {
        Some(files::mbf::read(bytes))
    }

    fn from_grid(grid: ParsedGrid, _: &mut Vec<Phrase>) -> Result<Mines, ImportError> {
        Mines::from_mask(grid.blocked).map_err(|_| text::BAD_MINE_COUNT.into())
    }

    fn summary(&self, lang: Lang) -> Vec<String> {
        let mut facts = vec![lang.fill(text::MINE_COUNT, &[&self.total()])];
        facts.extend(
            self.par()
                .map(|bv3| format!("{} {bv3}", lang.say(text::BV3))),
        );
        facts
    }
}
