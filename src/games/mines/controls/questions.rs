//! What the controls ask of the solver: first cells, hints, odds, verdicts and autoplay.

use super::{MinesControls, Notice, Sentence, spec};
use crate::engine::game::{Answer, Asked, Outcome, Question, Rules};
use crate::engine::session::{SessionState, Signal};
use crate::games::mines::worker::{Advise, Judge, Lay, NextMoves, Shortfall};
use crate::games::mines::{Cell, Logic, Mines, Move, OddsOf};
use crate::grid::{Mask, Pos};

/// The questions whose answers are still wanted. The answer to any other is about an earlier position, and is dropped.
#[derive(Default)]
pub struct Awaited {
    pub mines: Option<Asked<Lay>>,
    shortfall: Option<Asked<Shortfall>>,
    hint: Option<Asked<Advise>>,
    verdict: Option<Asked<Judge>>,
    pub plan: Option<Asked<NextMoves>>,
    odds: Option<Asked<OddsOf>>,
    /// A move has been made since the odds were asked for. Only one count runs at a time, so fast play piles up no work.
    are_odds_stale: bool,
}

impl Awaited {
    /// The player didn't ask for the check of the board's logic, so Cancel doesn't call it off.
    pub fn after_cancel(self) -> Awaited {
        Awaited {
            shortfall: self.shortfall,
            ..Awaited::default()
        }
    }
}

impl MinesControls {
    /// Asks whatever a new position calls for.
    pub(super) fn position_changed(&mut self, game: &Mines, state: &mut SessionState) {
        self.awaited.plan = None;
        self.awaited.hint = None;
        self.awaited.verdict = game
            .fatal()
            .map(|fatal| state.ask(&self.question_of_loss(game, fatal)));
        self.ask_for_odds(game, state);
    }

    fn question_of_loss(&self, game: &Mines, fatal: Pos) -> Judge {
        let was_chord = game.open_cells().has(game.focus()) && game.focus().touches(fatal);
        let is_wrong = |&cell: &Pos| game.cell(cell) == Cell::WrongFlag;
        Judge {
            wrong_flag: if was_chord {
                game.size().around(game.focus()).find(is_wrong)
            } else {
                None
            },
            position: game.position(),
            flags: game.flags().clone(),
            fatal,
            was_autoplay: self.was_autoplay,
        }
    }

    pub(super) fn ask_for_hint(&mut self, game: &Mines, state: &mut SessionState) {
        let marked = Mask::of(
            game.size(),
            game.flags().iter().chain(self.taught.iter().copied()),
        );
        self.awaited.hint.get_or_insert_with(|| {
            state.ask(&Advise {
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
                .get_or_insert_with(|| state.ask(&OddsOf(game.position())));
        }
    }

    pub(super) fn ask_for_plan(&mut self, game: &Mines, state: &mut SessionState) {
        let layout = spec(state).map(|spec| spec.layout);
        self.awaited.plan.get_or_insert_with(|| {
            state.ask(&NextMoves {
                position: game.position(),
                layout,
            })
        });
    }

    /// Asks whether a board that has just been laid needs the logic that the player chose.
    pub(super) fn check_logic(&mut self, game: &Mines, state: &mut SessionState) {
        let chosen = spec(state).filter(|spec| spec.logic != Logic::Any);
        if let (Some(spec), Some(start), Some(field)) = (chosen, game.start, game.field()) {
            let question = Shortfall {
                spec,
                mines: field.mines().clone(),
                start,
            };
            if spec.is_quick_to_lay() {
                self.note_shortfall(game, question.answer());
            } else {
                self.awaited.shortfall = Some(state.ask(&question));
            }
        }
    }

    /// A shortfall is about the board, so no move makes it out of date.
    fn note_shortfall(&mut self, game: &Mines, shortfall: Option<Sentence>) {
        if let Some(sentence) = shortfall
            && self.notice == Notice::Goal
            && game.outcome().is_none()
        {
            self.notice = Notice::Shortfall(sentence);
        }
    }

    /// Returns the move that follows from the answer, if any.
    pub(super) fn take_answer(
        &mut self,
        game: &Mines,
        answer: &Answer,
        state: &mut SessionState,
    ) -> Option<Move> {
        if let Some(laid) = answer.to(&mut self.awaited.mines) {
            let start = self.first_cell.take()?.cell;
            if let Some(mines) = laid {
                return Some(Move::Lay { start, mines });
            }
            self.cancel(state);
            self.notice = Notice::NoFairBoard(spec(state)?.why_no_fair_board());
            state.signal(Signal::NoBoard);
        } else if self.take_solver_answer(game, answer, state).is_none() {
            self.cancel(state);
        }
        None
    }

    /// `None` if the solver found that the position contradicts itself.
    fn take_solver_answer(
        &mut self,
        game: &Mines,
        answer: &Answer,
        state: &mut SessionState,
    ) -> Option<()> {
        if let Some(shortfall) = answer.to(&mut self.awaited.shortfall) {
            self.note_shortfall(game, shortfall);
        } else if let Some(hint) = answer.to(&mut self.awaited.hint) {
            self.notice = Notice::Hint(hint?);
            self.follow_hint(game);
        } else if let Some(verdict) = answer.to(&mut self.awaited.verdict) {
            self.notice = Notice::Verdict(verdict?);
        } else if let Some(moves) = answer.to(&mut self.awaited.plan) {
            self.plan = moves?;
        } else if let Some(odds) = answer.to(&mut self.awaited.odds) {
            if self.awaited.are_odds_stale || !self.shows_odds {
                self.ask_for_odds(game, state);
            } else {
                self.odds = Some(odds?);
                state.attempt.assisted |= game.outcome().is_none();
            }
        }
        Some(())
    }
}
