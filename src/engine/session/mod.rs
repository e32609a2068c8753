//! One game in progress: its position, controls, clock and log.
//!
//! Nothing here reads a clock, storage or entropy. Time arrives as an argument, and effects leave as [`Signal`]s.

mod controls;
mod key_repeat;
mod log;
mod play;
mod playback;
mod pointer_path;
pub use pointer_path::PointerPath;
mod presentation;
pub mod rival;
mod state;

use std::rc::Rc;

pub use controls::{Controls, Input, Way};
use key_repeat::KeyRepeat;
pub use log::{Log, LogCursor, Timed, read_moves};
pub use play::{AnyPlay, Play};
pub use playback::{Playback, PlaybackControl, PlaybackView, Speed};
pub use presentation::{
    Countdown, Extras, Figure, Helper, Helpers, Link, Panel, Pick, Presentation, Steps,
};
pub use rival::{Finish, Rival};
pub use state::{Attempt, AttemptKind, Cue, Motion, Phase, SessionState, Signal};

use super::game::{AnyBoard, Board, Info, Kind, Outcome, Toggle};
use super::{AttemptId, Ms};
use crate::engine::game::{Answer, KeyPace};
use crate::text::{Lang, words};

/// A running game wakes every second, so a gap this long means that the device slept.
const SLEEP: Ms = 30_000;
/// A second press of the key that ended a pause, if it comes this soon, was not meant as a move.
const DOUBLE_PRESS: Ms = 500;
/// How often a rival is drawn again.
const RIVAL_FRAME: Ms = 40;

/// The reducer for one game.
pub struct Session {
    play: Box<dyn AnyPlay>,
    state: SessionState,
    keys: KeyRepeat,
    /// A pause has ended, and the game waits for a move. The board shows, so the clock runs all the same.
    clock_runs_while_ready: bool,
    /// When Space or Enter ended a pause, if nothing else has been done since.
    resumed_by_key: Option<Ms>,
    log: Log,
}

impl Session {
    /// A game that has been begun comes back paused. Without a `log`, one begins at this position.
    pub fn new(board: Board, attempt: Attempt, log: Option<Log>, now: Ms) -> Session {
        let phase = match board.outcome() {
            Some(outcome) => Phase::after(outcome),
            None if !board.kind().info().has_clock => Phase::Ready,
            None if attempt.actions > 0
                || attempt.elapsed_ms > 0 && attempt.kind != AttemptKind::Practice =>
            {
                Phase::Paused
            }
            None => Phase::Ready,
        };
        // Time spent before the first move belongs to the log, except in practice, which begins part of the way through.
        let is_from_start = attempt.actions == 0 && attempt.kind != AttemptKind::Practice;
        let log = log.unwrap_or_else(|| {
            Log::new(&*board, if is_from_start { 0 } else { attempt.elapsed_ms })
        });
        let mut state = SessionState::new(attempt, phase, now);
        let mut play = board.into_play();
        play.begin(&mut state);
        let is_by_turns = matches!(play.extras(&state).countdown, Some(Countdown::Moves { .. }));
        let pace = if is_by_turns {
            KeyPace::BY_TURNS
        } else {
            play.board().kind().info().key_pace
        };
        Session {
            keys: KeyRepeat::new(pace),
            clock_runs_while_ready: false,
            resumed_by_key: None,
            log,
            state,
            play,
        }
    }

    pub fn board(&self) -> &dyn AnyBoard {
        self.play.board()
    }

    pub fn play(&self) -> &dyn AnyPlay {
        &*self.play
    }

    pub fn state(&self) -> &SessionState {
        &self.state
    }

    pub fn rival(&self) -> Option<&Rival> {
        match &self.attempt().kind {
            AttemptKind::Race(rival) => Some(rival),
            _ => None,
        }
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn kind(&self) -> Kind {
        self.board().kind()
    }

    pub fn info(&self) -> &'static Info {
        self.kind().info()
    }

    pub fn attempt(&self) -> &Attempt {
        &self.state.attempt
    }

    pub fn phase(&self) -> Phase {
        self.state.phase
    }

    pub fn is_clock_running(&self) -> bool {
        self.phase() == Phase::Playing || self.clock_runs_while_ready
    }

    pub fn is_in_progress(&self) -> bool {
        self.attempt().is_in_progress(self.board())
    }

    /// The line under the board.
    pub fn status(&self, lang: Lang) -> String {
        match self.phase() {
            Phase::Paused => lang.text(words::PAUSED),
            _ => self.play.status(lang, &self.state),
        }
    }

    /// What a screen reader hears besides. It is silent while the computer plays, which would only chatter.
    pub fn surroundings(&self, lang: Lang) -> String {
        let is_computer_playing = self
            .state
            .playback
            .as_ref()
            .is_some_and(|playback| playback.is_running);
        if is_computer_playing || self.phase() == Phase::Paused {
            return String::new();
        }
        lang.join(&self.play.surroundings(lang))
    }

    /// Sets which of the game's own switches are on.
    pub fn set_toggles(&mut self, toggles: Vec<Toggle>) {
        self.state.toggles = toggles;
    }

    /// Whether a copy of the board would make the attempt assisted.
    pub fn is_copy_help(&self) -> bool {
        self.board().has_secret() && !self.board().is_over() && !self.attempt().assisted
    }

    /// Makes a race of an ordinary game.
    pub fn race(&mut self, rival: Rival) {
        if self.attempt().kind == AttemptKind::Real {
            self.state.attempt.kind = AttemptKind::Race(Rc::new(rival));
        }
    }

    /// Goes on as another attempt, which has a record of its own.
    pub fn set_id(&mut self, id: AttemptId) {
        self.state.attempt.id = id;
    }

    pub fn mark_assisted(&mut self) {
        self.state.attempt.assisted = true;
    }

    /// Counts help that was had outside the session, such as a look at the solution.
    pub fn note_help(&mut self) {
        if !self.board().is_over() {
            let phase = self.state.phase;
            self.state.count_help();
            self.state.phase = phase;
        }
    }

    pub fn take_signals(&mut self) -> Vec<Signal> {
        std::mem::take(&mut self.state.signals)
    }

    /// When [`Session::advance`] next has something to do.
    pub fn next_due(&self) -> Option<Ms> {
        let mut dues = vec![self.keys.next_due()];
        if self.is_clock_running() {
            dues.push(Some(
                self.state.now + 1000 - Ms::from(self.attempt().elapsed_ms % 1000),
            ));
        }
        if self.phase() == Phase::Playing {
            dues.push(self.play.next_due(&self.state));
            dues.push(self.rival().map(|_| self.state.now + RIVAL_FRAME));
        }
        dues.into_iter().flatten().min()
    }

    pub fn advance(&mut self, now: Ms) {
        let passed = now.saturating_sub(self.state.now);
        self.state.now += passed;
        if self.is_clock_running() && passed >= SLEEP {
            self.pause();
        }
        if self.is_clock_running() {
            self.state.attempt.elapsed_ms = self.attempt().elapsed_ms.saturating_add(passed as u32);
        }
        if self.phase() == Phase::Playing {
            self.play.pass_time(passed as u32);
            if self.rival().is_some() {
                self.state.signal(Signal::Redraw);
            }
            self.play.make_due_moves(&mut self.state, &mut self.log);
        }
        if let Some(dir) = self
            .keys
            .repeat(self.state.now, |dir| self.play.way(dir) == Way::Open)
            .filter(|&dir| self.play.way(dir) != Way::Final)
        {
            self.send_to_controls(Input::Step(dir));
        }
        self.finish_update();
    }

    /// Acts at the time of the last [`Session::advance`].
    pub fn handle(&mut self, input: Input) {
        let was_paused = self.phase() == Phase::Paused;
        let is_double_press = self
            .resumed_by_key
            .take()
            .is_some_and(|at| self.state.now < at + DOUBLE_PRESS);
        match input {
            Input::TapsMark(taps_mark) => self.state.attempt.taps_mark = taps_mark,
            Input::Confirm if was_paused => {
                self.resume();
                self.resumed_by_key = Some(self.state.now);
            }
            Input::Confirm if is_double_press => {}
            Input::Release(dir) => self.keys.release(dir),
            Input::ReleaseAll => self.keys.release_all(),
            Input::Pause => self.pause(),
            // A tap or a key that resumes a paused game makes no move.
            Input::Choose(_) | Input::Chord(_) | Input::Mark(_) | Input::Lead(_) if was_paused => {
                self.resume();
            }
            Input::Resume => self.resume(),
            Input::Cancel => self.send_to_controls(input),
            Input::Press(dir) => {
                self.resume();
                if self.keys.press(dir, self.state.now, |dir| {
                    self.play.way(dir) != Way::Blocked
                }) {
                    self.send_to_controls(Input::Step(dir));
                }
            }
            Input::Playback(control) => {
                self.resume();
                if let Some(playback) = &mut self.state.playback {
                    playback.control(control, self.state.now);
                }
            }
            _ => {
                self.resume();
                self.send_to_controls(input);
            }
        }
        self.finish_update();
    }

    /// Takes the worker's answer to a [`Signal::Ask`]. A paused game stays paused.
    pub fn receive(&mut self, answer: &Answer) {
        let was_paused = self.phase() == Phase::Paused;
        self.play.receive(answer, &mut self.state, &mut self.log);
        self.state.signal(Signal::Redraw);
        if was_paused {
            self.pause();
        }
        self.finish_update();
    }

    fn send_to_controls(&mut self, input: Input) {
        self.play.handle(input, &mut self.state, &mut self.log);
        self.state.signal(Signal::Redraw);
    }

    /// Makes the moves that have fallen due, and notices the end of the game.
    fn finish_update(&mut self) {
        self.play.make_due_moves(&mut self.state, &mut self.log);
        // A board that was dealt with clues showing can be studied, so its clock does not wait for a move.
        let shows_clues = self.board().has_secret()
            && self.board().is_begun()
            && self.board().fingerprint().is_some();
        self.clock_runs_while_ready =
            self.phase() == Phase::Ready && (self.clock_runs_while_ready || shows_clues);
        let Some(outcome) = self.board().outcome() else {
            return;
        };
        if self.phase() != Phase::after(outcome) {
            self.state.phase = Phase::after(outcome);
            self.state.motion.finish = Some(self.state.now);
            if self.state.playback.take().is_some() && self.attempt().kind != AttemptKind::Practice
            {
                self.state.attempt.kind = AttemptKind::Computer;
            }
            if self.board().is_over() {
                self.state.signal(Signal::Finished);
            }
            self.state.cue(if outcome == Outcome::Won {
                Cue::Win
            } else {
                Cue::Lose
            });
            self.keys.release_all();
        }
    }

    fn pause(&mut self) {
        self.keys.release_all();
        self.clock_runs_while_ready = false;
        if self.board().outcome().is_none() {
            self.state.phase = if self.info().has_clock {
                Phase::Paused
            } else {
                Phase::Ready
            };
        }
    }

    fn resume(&mut self) {
        if self.phase() == Phase::Paused {
            let has_something_to_study = self.attempt().has_played(self.board());
            let is_under_way = has_something_to_study && self.info().goes_on_after_pause;
            let runs = is_under_way || self.state.playback.is_some();
            self.state.phase = if runs { Phase::Playing } else { Phase::Ready };
            self.clock_runs_while_ready = has_something_to_study && !runs;
        }
    }
}
