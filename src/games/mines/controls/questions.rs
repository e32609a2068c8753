//! What the controls ask of the solver: first cells, hints, odds, verdicts and autoplay.

use super::{MinesControls, Notice, spec};
use crate::engine::game::{Outcome, Rules};
use crate::engine::session::{QuestionId, SessionState, Signal};
use crate::games::mines::worker::{Answer, Question};
use crate::games::mines::{Logic, Mines, Move};
use crate::grid::{Mask, Pos};

/// The questions whose answers are still wanted. The answer to any other is about an earlier position, and is dropped.
#[derive(Default)]
pub struct Awaited {
    /// A hint or a verdict.
    pub remark: Option<QuestionId>,
    pub plan: Option<QuestionId>,
    pub odds: Option<QuestionId>,
    /// A move has been made since the odds were asked for. Only one count runs at a time, so fast play piles up no work.
    are_odds_stale: bool,
}

impl MinesControls {
    /// Asks whatever a new position calls for.
    pub(super) fn position_changed(&mut self, game: &Mines, state: &mut SessionState) {
        self.awaited.plan = None;
        self.awaited.remark = game
            .fatal()
            .map(|fatal| state.ask(&self.question_of_loss(game, fatal)));
        self.ask_for_odds(game, state);
    }

    fn question_of_loss(&self, game: &Mines, fatal: Pos) -> Question {
        let was_chord = game.open_cells().has(game.focus()) && game.focus().touches(fatal);
        Question::Judge {
            position: game.position(),
            flags: game.flags().clone(),
            risked: if was_chord {
                game.openable_around(game.focus())
            } else {
                vec![fatal]
            },
            was_autoplay: self.was_autoplay,
        }
    }

    pub(super) fn ask_for_hint(&mut self, game: &Mines, state: &mut SessionState) {
        let marked = Mask::of(
            game.size(),
            game.flags().iter().chain(self.taught.iter().copied()),
        );
        self.awaited.remark.get_or_insert_with(|| {
            state.ask(&Question::Advise {
                position: game.position(),
                flags: game.flags().clone(),
                marked,
                near: game.focus(),
            })
        });
    }

    pub(super) fn ask_for_odds(&mut self, game: &Mines, state: &mut SessionState) {
        if self.shows_odds && game.field().is_some() && game.outcome() != Some(Outcome::Won) {
            self.awaited.are_odds_stale = self.awaited.odds.is_some();
            self.awaited
                .odds
                .get_or_insert_with(|| state.ask(&Question::Odds(game.position())));
        }
    }

    pub(super) fn ask_for_plan(&mut self, game: &Mines, state: &mut SessionState) {
        let layout = spec(state).map(|spec| spec.layout);
        self.awaited.plan.get_or_insert_with(|| {
            state.ask(&Question::Moves {
                position: game.position(),
                layout,
            })
        });
    }

    /// Asks whether a board that has just been laid needs the logic that the player chose.
    pub(super) fn check_logic(game: &Mines, state: &mut SessionState) {
        let chosen = spec(state).filter(|spec| spec.logic != Logic::Any);
        if let (Some(spec), Some(start), Some(field)) = (chosen, game.start, game.field()) {
            state.ask(&Question::Needs {
                spec,
                mines: field.mines().clone(),
                start,
            });
        }
    }

    /// Returns the move that follows from the answer, if any.
    pub(super) fn take_answer(
        &mut self,
        game: &Mines,
        id: QuestionId,
        answer: Answer,
        state: &mut SessionState,
    ) -> Option<Move> {
        let first_cell = self.first_cell.take_if(|first| first.question == id);
        let Awaited {
            remark, plan, odds, ..
        } = &mut self.awaited;
        let is_awaited = [remark, plan, odds]
            .into_iter()
            .any(|awaited| awaited.take_if(|awaited| *awaited == id).is_some());
        match answer {
            Answer::Laid(mines) => {
                return Some(Move::Lay {
                    start: first_cell?.cell,
                    mines,
                });
            }
            Answer::Impossible if first_cell.is_some() => {
                self.cancel(state);
                self.notice = Notice::NoFairBoard(spec(state)?.why_no_fair_board());
                state.signal(Signal::NoBoard);
            }
            // This is about the board, so no move makes it stale.
            Answer::Shortfall(Some(sentence))
                if self.notice == Notice::Goal && game.outcome().is_none() =>
            {
                self.notice = Notice::Shortfall(sentence);
            }
            _ if !is_awaited => {}
            Answer::Hint(hint) => {
                self.notice = Notice::Hint(hint);
                self.follow_hint(game);
            }
            Answer::Verdict(verdict) => self.notice = Notice::Verdict(verdict),
            Answer::Moves(moves) => self.plan = moves,
            Answer::Odds(_) if self.awaited.are_odds_stale || !self.shows_odds => {
                self.ask_for_odds(game, state);
            }
            Answer::Odds(odds) => {
                self.odds = Some(odds);
                state.attempt.assisted |= game.outcome().is_none();
            }
            Answer::Impossible | Answer::Shortfall(_) | Answer::Study(_) | Answer::Habits(_) => {
                self.cancel(state);
            }
        }
        None
    }
}
