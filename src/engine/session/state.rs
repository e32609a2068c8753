//! The part of a session that is the same for every game.

use std::rc::Rc;

use super::{Playback, Rival};
use crate::engine::game::{AnyBoard, Asked, Asker, Asking, Info, Outcome, Question, Toggle};
use crate::engine::link::Recipe;
use crate::engine::{AttemptId, Date, Ms};
use crate::grid::{Dir, Pos};

/// One try at one board: what a save keeps beside the board itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub id: AttemptId,
    /// `None` for a board from a file.
    pub recipe: Option<Recipe>,
    /// The date whose streak it counts for, if it is a daily board that was started in time.
    pub daily: Option<Date>,
    pub elapsed_ms: u32,
    /// Moves made and help taken. It only grows, so it tells which of two saves is further on.
    pub actions: u32,
    pub assisted: bool,
    pub kind: AttemptKind,
    /// The Dig and Flag switch is on Flag.
    pub taps_mark: bool,
}

/// What kind of attempt it is, which decides what it leaves in the records.
#[derive(Clone, Debug, PartialEq)]
pub enum AttemptKind {
    Real,
    /// It goes on from a step of a review.
    Practice,
    /// It is run against an earlier game on the same board.
    Race(Rc<Rival>),
    /// The computer made its last move.
    Computer,
}

impl AttemptKind {
    /// Whether it is help from its first move. A challenge is an ordinary try, which the board's records judge.
    pub fn is_help(&self, game: &Info) -> bool {
        match self {
            AttemptKind::Practice => true,
            AttemptKind::Race(rival) => rival.challenge.is_none() && game.is_easier_again,
            AttemptKind::Real | AttemptKind::Computer => false,
        }
    }
}

impl Attempt {
    pub fn new(id: AttemptId, recipe: Option<Recipe>) -> Attempt {
        Attempt {
            id,
            recipe,
            daily: None,
            elapsed_ms: 0,
            actions: 0,
            assisted: false,
            kind: AttemptKind::Real,
            taps_mark: false,
        }
    }

    /// The date whose daily board it is, whether or not that counts for a streak. Practice on such a board is no daily.
    pub fn daily_date(&self) -> Option<Date> {
        let date = self.daily.or_else(|| self.recipe.as_ref()?.daily_date());
        date.filter(|_| self.kind != AttemptKind::Practice)
    }

    /// Whether this is the same attempt as `other`, further on.
    pub fn is_ahead_of(&self, other: &Attempt) -> bool {
        self.id == other.id && (self.actions, self.elapsed_ms) > (other.actions, other.elapsed_ms)
    }

    /// Whether there is progress that could be lost.
    pub fn is_in_progress(&self, board: &dyn AnyBoard) -> bool {
        self.has_history() && (board.is_begun() || self.has_played(board)) && !board.is_over()
    }

    /// Whether moves have been made on a board that is fully dealt, even if all were taken back.
    pub(super) fn has_played(&self, board: &dyn AnyBoard) -> bool {
        self.actions > 0 && board.fingerprint().is_some()
    }

    /// Whether it is an earlier day's daily that was opened and never played.
    pub fn is_stale_daily(&self, today: Date) -> bool {
        self.actions == 0 && self.daily.is_some_and(|date| date < today)
    }

    /// Whether anything has been done in it, or its clock has run.
    pub fn has_history(&self) -> bool {
        self.actions > 0 || self.elapsed_ms > 0
    }
}

/// Where a session is between its first move and its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The clock waits for a move.
    Ready,
    Playing,
    Paused,
    Won,
    Lost,
}

impl Phase {
    pub fn after(outcome: Outcome) -> Phase {
        match outcome {
            Outcome::Won => Phase::Won,
            Outcome::Lost => Phase::Lost,
        }
    }
}

/// Something to hear or feel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Step,
    Bump,
    Open,
    Flag,
    Beat,
    Coin,
    Prize,
    Power,
    Hit,
    Warning,
    Win,
    Lose,
}

/// What a session tells the app, or asks of it.
#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    /// The picture may have changed.
    Redraw,
    Cue(Cue),
    Ask(Asking),
    /// The view should zoom out to the whole board.
    ShowWhole,
    /// Nothing is left to play.
    Finished,
    /// The board that the attempt's recipe promises turned out to be impossible.
    NoBoard,
}

/// What last happened to the player's piece, and when, for the scene to animate.
#[derive(Clone, Copy, Debug, Default)]
pub struct Motion {
    /// The cell that it left.
    pub glide: Option<(Pos, Ms)>,
    pub bump: Option<(Dir, Ms)>,
    pub finish: Option<Ms>,
    /// Its last step sideways was to the right.
    pub faces_right: bool,
}

/// The clock and the counts of a session, which a game's controls may read and change.
#[derive(Clone, Debug)]
pub struct SessionState {
    pub attempt: Attempt,
    pub phase: Phase,
    pub now: Ms,
    pub motion: Motion,
    /// Present while the computer plays.
    pub playback: Option<Playback>,
    pub(super) toggles: Vec<Toggle>,
    pub(super) signals: Vec<Signal>,
    asker: Asker,
}

impl SessionState {
    pub(super) fn new(attempt: Attempt, phase: Phase, now: Ms) -> SessionState {
        let motion = Motion::default();
        SessionState {
            attempt,
            phase,
            now,
            motion,
            playback: None,
            toggles: Vec::new(),
            signals: Vec::new(),
            asker: Asker::default(),
        }
    }

    pub fn is_on(&self, toggle: Toggle) -> bool {
        self.toggles.contains(&toggle)
    }

    /// Counts an action, and starts the clock.
    pub fn count_action(&mut self) {
        self.attempt.actions = self.attempt.actions.saturating_add(1);
        self.phase = Phase::Playing;
    }

    /// Counts an action that makes the attempt assisted.
    pub fn count_help(&mut self) {
        self.count_action();
        self.attempt.assisted = true;
    }

    pub fn signal(&mut self, signal: Signal) {
        if !self.signals.contains(&signal) {
            self.signals.push(signal);
        }
    }

    /// Puts a question to the worker. The answer comes to [`Controls::receive`](super::Controls::receive).
    pub fn ask<Q: Question>(&mut self, question: &Q) -> Asked<Q> {
        let (asked, asking) = self.asker.ask(question);
        self.signal(Signal::Ask(asking));
        asked
    }

    pub fn cue(&mut self, cue: Cue) {
        self.signal(Signal::Cue(cue));
    }

    pub fn moved_from(&mut self, from: Pos) {
        self.count_action();
        self.motion.glide = Some((from, self.now));
        self.cue(Cue::Step);
    }

    pub fn bumped(&mut self, dir: Dir) {
        self.motion.bump = Some((dir, self.now));
        self.cue(Cue::Bump);
    }

    /// Whether the computer may take a step now, at `pace` a second before the chosen speed.
    pub fn take_step(&mut self, pace: u32) -> bool {
        let now = self.now;
        self.playback
            .as_mut()
            .is_some_and(|playback| playback.take_step(now, pace))
    }
}
