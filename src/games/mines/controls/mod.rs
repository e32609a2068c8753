//! Input as Minesweeper takes it.

mod presses;
mod questions;

use std::collections::VecDeque;

use super::solver::Moves;
use super::{Explanation, Mines, Move, OddsMap, Remark, Reveal, Spec, Target};
use crate::engine::Ms;
use crate::engine::game::{Answer, Refusal, Rules};
use crate::engine::link::Recipe;
use crate::engine::session::{AttemptKind, Controls, Cue, Input, Phase, Playback, SessionState};
use crate::grid::{Mask, Pos};
use crate::text::{Phrase, Sentence};

/// Autoplay's moves a second, before the chosen speed.
const AUTOPLAY_PACE: u32 = 6;
/// A click this soon after the first is fast play. A later one, on a board that still shows nothing, is impatience.
const TYPE_AHEAD: Ms = 300;

/// The last thing worth telling. Those that name cells are drawn on the board too.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Notice {
    #[default]
    Goal,
    Hint(Explanation),
    Verdict(Explanation),
    Autoplay {
        guessed: bool,
    },
    /// The board could not be made, for this reason.
    NoFairBoard(Phrase),
    /// The board is not of the logic that was asked for.
    Shortfall(Sentence),
}

impl Notice {
    pub fn explanation(&self) -> Option<&Explanation> {
        match self {
            Notice::Hint(explanation) | Notice::Verdict(explanation) => Some(explanation),
            _ => None,
        }
    }

    pub fn remark(&self) -> Option<&Remark> {
        self.explanation().map(Explanation::remark)
    }
}

/// Newly opened cells, for the scene to animate.
pub struct Ripple {
    pub cells: Mask,
    pub origin: Pos,
    pub since: Ms,
}

/// A first cell whose no-guess board is being made.
#[derive(Clone, Copy)]
struct FirstCell {
    cell: Pos,
    chosen_at: Ms,
}

/// What the player has asked of the solver, and what it has said.
#[derive(Default)]
pub struct MinesControls {
    pub notice: Notice,
    pub shows_odds: bool,
    /// The latest odds. They may lag a move behind, which spares a flicker.
    pub odds: Option<OddsMap>,
    pub ripple: Option<Ripple>,
    /// The cell last flagged, and when.
    pub flagged: Option<(Pos, Ms)>,
    /// The last move was autoplay's, and not the player's.
    pub was_autoplay: bool,
    awaited: questions::Awaited,
    first_cell: Option<FirstCell>,
    /// Input that came while the board was being made.
    typed_ahead: VecDeque<Input>,
    /// Mines that hints have shown. Later hints build on them, so a player who never flags is not told twice.
    taught: Vec<Pos>,
    plan: Moves,
}

fn spec(state: &SessionState) -> Option<Spec> {
    state.attempt.recipe.as_ref()?.spec::<Mines>()
}

impl Controls for MinesControls {
    type Game = Mines;

    fn interpret(&mut self, game: &Mines, input: Input, state: &mut SessionState) -> Option<Move> {
        match input {
            Input::Cancel => self.cancel(state),
            Input::Undo => return game.fatal().map(|_| Move::UndoLoss),
            Input::ToggleAnalysis => self.toggle_odds(game, state),
            Input::Step(dir) => game.point_at(game.focus().step(dir)),
            Input::Dismiss => self.notice = Notice::Goal,
            Input::Hint if game.outcome().is_some() => {
                if let Notice::Verdict(verdict) = &mut self.notice {
                    verdict.advance();
                }
            }
            _ if game.outcome().is_some() => {}
            Input::Solve => self.toggle_autoplay(state),
            Input::Run(dir) => game.point_at(game.focus().step(dir)),
            _ if self
                .first_cell
                .is_some_and(|first| state.now > first.chosen_at + TYPE_AHEAD) => {}
            _ if self.first_cell.is_some() => self.typed_ahead.push_back(input),
            Input::Hint => self.hint(game, state),
            _ => {
                state.playback = None;
                return self.click(game, input, state);
            }
        }
        None
    }

    fn observe(
        &mut self,
        game: &Mines,
        action: &Move,
        result: Result<Reveal, Refusal>,
        state: &mut SessionState,
    ) {
        let Ok(reveal) = result else { return };
        match *action {
            Move::UndoLoss => {
                state.attempt.assisted = true;
                state.motion.finish = None;
                if state.attempt.kind == AttemptKind::Computer {
                    state.attempt.kind = AttemptKind::Real;
                }
            }
            Move::Mark { cell, .. } => {
                self.flagged = Some((cell, state.now));
                state.cue(Cue::Flag);
            }
            Move::FlagAround(_) => state.cue(Cue::Flag),
            // From now on the first cell is part of the board's name.
            Move::Lay { start, .. } => {
                let started = spec(state).map(|spec| Spec {
                    start: Some(start),
                    ..spec
                });
                state.attempt.recipe = started.as_ref().map(Recipe::of::<Mines>);
            }
            Move::Open(_) | Move::Chord(_) | Move::Miss(_) if reveal == Reveal::Nothing => return,
            Move::Open(_) | Move::Chord(_) | Move::Miss(_) => {}
        }
        state.count_action();
        self.was_autoplay = state.playback.is_some();
        if !self.was_autoplay {
            self.notice = Notice::Goal;
            if game.field().is_none() {
                state.phase = Phase::Ready;
            }
        }
        if matches!(action, Move::Lay { .. }) {
            self.check_logic(game, state);
        }
        if let Reveal::Opened(cells) = reveal {
            self.ripple = Some(Ripple {
                cells: Mask::of(game.size(), cells),
                origin: game.focus(),
                since: state.now,
            });
            state.cue(Cue::Open);
        }
        if !matches!(action, Move::Mark { .. } | Move::FlagAround(_)) {
            self.position_changed(game, state);
        }
    }

    fn due_move(&mut self, game: &Mines, state: &mut SessionState) -> Option<Move> {
        while self.first_cell.is_none()
            && let Some(input) = self.typed_ahead.pop_front()
        {
            if let Some(action) = self.interpret(game, input, state) {
                return Some(action);
            }
        }
        if state.playback.is_none() || self.first_cell.is_some() || game.outcome().is_some() {
            return None;
        }
        if !self.has_plan(game) {
            self.ask_for_plan(game, state);
            return None;
        }
        let is_due = state.phase == Phase::Playing && state.take_step(AUTOPLAY_PACE);
        is_due.then(|| self.autoplay(game, state))?
    }

    fn next_due(&self, _: &Mines, state: &SessionState) -> Option<Ms> {
        if self.awaited.plan.is_some() || self.first_cell.is_some() {
            return None;
        }
        state.playback.as_ref()?.next_due(AUTOPLAY_PACE)
    }

    fn begin(&mut self, game: &Mines, state: &mut SessionState) {
        if !state.attempt.has_history() {
            self.check_logic(game, state);
        }
        self.position_changed(game, state);
    }

    /// A tap on the cell of a hint does what the hint says.
    fn can_mark(&self, game: &Mines, cell: Pos) -> bool {
        !game.open_cells().has(cell) && self.hinted(cell).is_none()
    }

    fn receive(&mut self, game: &Mines, answer: &Answer, state: &mut SessionState) -> Option<Move> {
        self.take_answer(game, answer, state)
    }
}

impl MinesControls {
    fn cancel(&mut self, state: &mut SessionState) {
        let taught = std::mem::take(&mut self.taught);
        let awaited = std::mem::take(&mut self.awaited).after_cancel();
        *self = MinesControls {
            taught,
            awaited,
            ..MinesControls::default()
        };
        state.playback = None;
    }

    fn toggle_odds(&mut self, game: &Mines, state: &mut SessionState) {
        self.shows_odds = !self.shows_odds;
        self.odds = None;
        if self.notice.remark().is_none() {
            self.notice = Notice::Goal;
        }
        if self.shows_odds && game.field().is_some() && game.outcome().is_none() {
            state.count_help();
        }
        self.ask_for_odds(game, state);
    }

    fn toggle_autoplay(&mut self, state: &mut SessionState) {
        if state.playback.take().is_some() {
            self.notice = Notice::Goal;
            return;
        }
        state.count_help();
        state.playback = Some(Playback::new(state.now));
        self.notice = Notice::Autoplay { guessed: false };
        self.plan = Moves::default();
    }

    fn hinted(&self, cell: Pos) -> Option<Target> {
        let (hinted, target) = self.notice.remark()?.marks.target?;
        (hinted == cell).then_some(target)
    }

    /// The first press shows where to look, and the next ones what follows.
    fn hint(&mut self, game: &Mines, state: &mut SessionState) {
        if game.field().is_none() {
            self.notice = Notice::Goal;
            return;
        }
        state.count_help();
        state.playback = None;
        match &mut self.notice {
            Notice::Hint(hint) if hint.remark() != hint.last() => {
                hint.advance();
                self.follow_hint(game);
            }
            _ => self.ask_for_hint(game, state),
        }
    }

    /// Moves the cursor to the cell that the hint has come to, if it has.
    fn follow_hint(&mut self, game: &Mines) {
        if let Some((cell, target)) = self.notice.remark().and_then(|remark| remark.marks.target) {
            game.point_at(cell);
            self.taught.extend((target == Target::Mine).then_some(cell));
        }
    }

    /// Drops the planned moves that have been made, and returns whether any are left.
    fn has_plan(&mut self, game: &Mines) -> bool {
        while self
            .plan
            .open
            .pop_if(|cell| game.open_cells().has(*cell))
            .is_some()
        {}
        while self
            .plan
            .flag
            .pop_if(|cell| game.flags().has(*cell))
            .is_some()
        {}
        !self.plan.open.is_empty()
    }

    /// Flags the known mines first, and lifts a wrong flag before opening its cell.
    fn autoplay(&mut self, game: &Mines, state: &mut SessionState) -> Option<Move> {
        let next = *self.plan.open.last()?;
        let to_mark = self
            .plan
            .flag
            .last()
            .copied()
            .or(game.flags().has(next).then_some(next));
        self.notice = Notice::Autoplay {
            guessed: to_mark.is_none() && self.plan.is_guess,
        };
        match to_mark {
            Some(cell) => Some(Move::Mark {
                cell,
                questions: false,
            }),
            None => self.open(game, next, state),
        }
    }
}
