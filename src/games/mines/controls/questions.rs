//! What the controls ask of the solver: first cells, hints, odds, verdicts and autoplay.
//!
//! Input only records what is wanted. After each one the most urgent want becomes a question, one at a time, so fast
//! play never piles up work.

use super::{MinesControls, Notice, spec};
use crate::engine::game::{Outcome, Progress};
use crate::engine::session::{SessionState, Signal};
use crate::games::mines::worker::{Answer, Question};
use crate::games::mines::{Logic, Mines, Move};
use crate::grid::Mask;

impl MinesControls {
    /// Returns the move that follows from the answer, if any.
    pub(super) fn take_answer(
        &mut self,
        game: &Mines,
        answer: &[u8],
        state: &mut SessionState,
    ) -> Option<Move> {
        let is_current = self.asked.take() == Some(self.revision);
        match postcard::from_bytes(answer).unwrap_or(Answer::Impossible) {
            // This is about the board, so no move makes it stale.
            Answer::Needs { needs, shortfall } => {
                self.needs = Some(needs);
                if let Some(shortfall) =
                    shortfall.filter(|_| self.notice == Notice::Goal && game.outcome().is_none())
                {
                    self.notice = Notice::Shortfall(shortfall);
                }
            }
            _ if !is_current => {}
            Answer::Laid(mines) => {
                return self.first_cell.take().map(|first| Move::Lay {
                    start: first.cell,
                    mines,
                });
            }
            Answer::Hint(remarks) => {
                self.wants_hint = false;
                self.notice = Notice::Hint(remarks.into());
                self.follow_hint(game);
            }
            Answer::Verdict(verdict) => {
                self.is_judged = true;
                self.notice = Notice::Verdict(verdict);
            }
            Answer::Moves(moves) => self.plan = moves,
            Answer::Odds(odds) => {
                self.odds = Some(odds);
                self.odds_revision = self.revision;
                state.attempt.assisted |= game.outcome().is_none();
            }
            Answer::Impossible | Answer::Study(_) => {
                let was_laying = self.first_cell.is_some();
                self.cancel(state);
                if was_laying {
                    self.notice = spec(state).map_or(Notice::Goal, |spec| {
                        Notice::NoFairBoard(spec.why_no_fair_board())
                    });
                    state.signal(Signal::NoBoard);
                }
            }
        }
        None
    }

    /// It is asked once: at the end or, to see whether a chosen logic was met, at the start.
    fn question_of_needs(&mut self, game: &Mines, state: &SessionState) -> Option<Question> {
        let start = game.start.filter(|_| !self.has_asked_needs)?;
        let spec =
            spec(state).filter(|spec| spec.logic != Logic::Any || game.outcome().is_some())?;
        self.has_asked_needs = true;
        Some(Question::Needs {
            spec,
            mines: game.field()?.mines().clone(),
            start,
        })
    }

    pub(super) fn most_urgent_question(
        &mut self,
        game: &Mines,
        state: &SessionState,
    ) -> Option<Question> {
        let has_fresh_odds = self.odds.is_some() && self.odds_revision == self.revision;
        if let Some(first) = self.first_cell {
            Some(Question::Lay {
                spec: spec(state)?,
                start: first.cell,
            })
        } else if let Some(fatal) = game.fatal().filter(|_| !self.is_judged) {
            let was_chord = game.open_cells().has(game.focus()) && game.focus().touches(fatal);
            let risked = if was_chord {
                game.openable_around(game.focus())
            } else {
                vec![fatal]
            };
            Some(Question::Judge {
                position: game.position(),
                flags: game.flags().clone(),
                risked,
                was_autoplay: self.was_autoplay,
            })
        } else if self.wants_hint {
            let marked = Mask::of(
                game.size(),
                game.flags().iter().chain(self.taught.iter().copied()),
            );
            Some(Question::Advise {
                position: game.position(),
                flags: game.flags().clone(),
                marked,
                near: game.focus(),
            })
        } else if let Some(question) = self.question_of_needs(game, state) {
            Some(question)
        } else if game.outcome() == Some(Outcome::Won) {
            None
        } else if self.shows_odds && game.field().is_some() && !has_fresh_odds {
            Some(Question::Odds(game.position()))
        } else if state.playback.is_some() && game.outcome().is_none() && !self.has_plan(game) {
            Some(Question::Moves {
                position: game.position(),
                layout: spec(state).map(|spec| spec.layout),
            })
        } else {
            None
        }
    }
}
