//! Minesweeper's slow work: no-guess boards, the solver and reviews.

use serde::{Deserialize, Serialize};

use super::habits::Habits;
use super::needs::{self, Needs};
use super::solver::{self, Moves, Position};
use super::{Explanation, Layout, Minefield, Mines, OddsMap, Spec, Study, lay, reasons};
use crate::engine::game::{Findings, Jobs, Played, Snapshot};
use crate::engine::session::read_moves;
use crate::grid::{Mask, Pos};
use crate::text::{Lang, Sentence};

/// What the controls ask of the worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Question {
    /// A no-guess board.
    Lay {
        spec: Spec,
        start: Pos,
    },
    /// Whether a board needs the logic that its spec asked for.
    Needs {
        spec: Spec,
        mines: Mask,
        start: Pos,
    },
    /// A hint. `marked` are the flags, and the mines that earlier hints showed.
    Advise {
        position: Position,
        flags: Mask,
        marked: Mask,
        near: Pos,
    },
    /// The verdict on opening the `risked` cells.
    Judge {
        position: Position,
        flags: Mask,
        risked: Vec<Pos>,
        was_autoplay: bool,
    },
    /// Autoplay's next moves.
    Moves {
        position: Position,
        layout: Option<Layout>,
    },
    Odds(Position),
    /// The summary of a game that began at this snapshot, as JSON.
    Habits {
        start: String,
        began_ms: u32,
        moves: Vec<u8>,
    },
    Study {
        position: Position,
        cell: Option<Pos>,
    },
    /// As `Study`, with no mine total. Only the `seen` cells are in the picture.
    StudyPart {
        position: Position,
        seen: Mask,
        cell: Option<Pos>,
    },
}

/// The reply to a [`Question`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answer {
    Laid(Mask),
    /// What the board lacks of the logic that was asked for, if anything.
    Shortfall(Option<Sentence>),
    Hint(Explanation),
    Verdict(Explanation),
    Moves(Moves),
    Odds(OddsMap),
    Study(Study),
    Habits(Habits),
    /// No fair board was found, or the position contradicts itself.
    Impossible,
}

impl Question {
    fn answer(self) -> Option<Answer> {
        Some(match self {
            Question::Lay { spec, start } => Answer::Laid(lay(&spec, start).ok()?),
            Question::Needs { spec, mines, start } => {
                let found = Needs::of(&Minefield::new(mines), start);
                let needs = Sentence::new(&|lang| needs::needs_in_words(lang, found));
                let is_short = found.is_some_and(|found| !found.meets(&spec));
                let shortfall = is_short.then(|| {
                    Sentence::new(&|lang| lang.fill(needs::NOT_MET, &[&needs.text(lang)]))
                });
                Answer::Shortfall(shortfall)
            }
            Question::Advise {
                position,
                flags,
                marked,
                near,
            } => Answer::Hint(reasons::hint(
                &solver::advise(&position, &marked, near).ok()?,
                &flags,
            )),
            Question::Judge {
                position,
                flags,
                risked,
                was_autoplay,
            } => Answer::Verdict(reasons::verdict(
                &solver::judge(&position, &flags, &risked).ok()?,
                &position,
                was_autoplay,
            )),
            Question::Moves { position, layout } => {
                Answer::Moves(solver::moves(&position, layout).ok()?)
            }
            Question::StudyPart {
                position,
                seen,
                cell,
            } => Answer::Study(Study::without_total(&position, &seen, cell)),
            Question::Habits {
                start,
                began_ms,
                moves,
            } => {
                let start = serde_json::from_str::<Snapshot>(&start)
                    .ok()?
                    .restore()
                    .ok()?;
                Answer::Habits(Habits::of(
                    start,
                    &Played {
                        began_ms,
                        moves: &read_moves(&moves, began_ms)?,
                        lang: Lang::English,
                    },
                ))
            }
            Question::Odds(position) => Answer::Odds(OddsMap::of(&position).ok()?),
            Question::Study { position, cell } => Answer::Study(Study::of(&position, cell)),
        })
    }
}

impl Jobs for Mines {
    fn deal(spec: &Spec) -> Option<Snapshot> {
        Some(Snapshot::of(&match spec.start {
            None => Mines::unlaid(spec),
            Some(start) => Mines::started(spec, start, lay(spec, start).ok()?),
        }))
    }

    fn answer(question: &[u8]) -> Option<Vec<u8>> {
        let question: Question = postcard::from_bytes(question).ok()?;
        postcard::to_allocvec(&question.answer().unwrap_or(Answer::Impossible)).ok()
    }

    fn review(self, played: &Played<Self::Move>) -> Findings {
        super::review::review(self, played).0
    }
}
