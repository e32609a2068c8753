//! The reducer for one game.

use super::coach::Coach;
use super::steering::Steering;
use super::table::Table;
use super::walker::Walker;
use super::{Answer, Attempt, Cue, Intent, Motion, Ms, Notice, OddsMap, Phase, Signal, Transport, hunt, mines};
use crate::games::{Board, Kind, Outcome};
use crate::grid::{Dir, Mask, Pos};

/// A running game wakes every second, so a gap this long means that the device slept.
const SLEEP: Ms = 30_000;

#[derive(Clone, Debug)]
pub struct Session {
    board: Board,
    table: Table,
    steering: Steering,
    walker: Walker,
    coach: Coach,
}

impl Session {
    /// A game that has been begun comes back paused.
    pub fn new(board: Board, attempt: Attempt, now: Ms) -> Session {
        let phase = match board.game().outcome() {
            Some(outcome) => ended(outcome),
            None if attempt.actions > 0 => Phase::Paused,
            None => Phase::Ready,
        };
        let (notice, motion) = (Notice::Goal, Motion::default());
        let table = Table { attempt, phase, now, notice, motion, transport: None, signals: Vec::new() };
        Session { board, table, steering: Steering::default(), walker: Walker::default(), coach: Coach::default() }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn kind(&self) -> Kind {
        self.board.kind()
    }

    pub fn attempt(&self) -> &Attempt {
        &self.table.attempt
    }

    pub fn mark_assisted(&mut self) {
        self.table.attempt.assisted = true;
    }

    /// Counts help that was had outside the session, such as a look at the solution.
    pub fn note_help(&mut self) {
        if !self.board.is_over() {
            let phase = self.table.phase;
            self.table.assist();
            self.table.phase = phase;
        }
    }

    pub fn phase(&self) -> Phase {
        self.table.phase
    }

    pub fn is_in_progress(&self) -> bool {
        self.table.attempt.is_in_progress(&self.board)
    }

    pub fn notice(&self) -> &Notice {
        &self.table.notice
    }

    pub fn motion(&self) -> &Motion {
        &self.table.motion
    }

    pub fn transport(&self) -> Option<&Transport> {
        self.table.transport.as_ref()
    }

    /// The part of the way out that a hint or the solver shows, last tile first, and the same tiles as a set.
    pub fn route(&self) -> (&[Pos], &Mask) {
        self.walker.route()
    }

    pub fn shows_odds(&self) -> bool {
        self.coach.shows_odds
    }

    pub fn odds(&self) -> Option<&OddsMap> {
        self.coach.odds()
    }

    pub fn take_signals(&mut self) -> Vec<Signal> {
        std::mem::take(&mut self.table.signals)
    }

    /// When [`Session::advance`] next has something to do.
    pub fn next_due(&self) -> Option<Ms> {
        let Table { now, attempt, phase, .. } = &self.table;
        let is_playing = *phase == Phase::Playing;
        let next_second = now + 1000 - Ms::from(attempt.elapsed_ms % 1000);
        let game = match &self.board {
            Board::Maze(_) => self.walker.next_due(&self.table),
            Board::Hunt(hunt) => hunt.ms_to_beat().map(|wait| now + Ms::from(wait)),
            Board::Mines(_) => self.coach.next_due(&self.table),
        };
        [Some(next_second), game].into_iter().flatten().filter(|_| is_playing).chain(self.steering.next_due()).min()
    }

    pub fn advance(&mut self, now: Ms) {
        let passed = now.saturating_sub(self.table.now);
        self.table.now += passed;
        if self.table.phase == Phase::Playing && passed >= SLEEP {
            self.pause();
        }
        if self.table.phase == Phase::Playing {
            self.table.attempt.elapsed_ms = self.table.attempt.elapsed_ms.saturating_add(passed as u32);
            if let Board::Hunt(game) = &mut self.board {
                hunt::pass_time(game, &mut self.table, passed as u32);
            }
        }
        if let Some(dir) = self.steering.repeat(self.kind(), self.table.now, |dir| can_step(&self.board, dir)) {
            self.step(dir);
        }
        self.follow_through();
    }

    /// Acts at the time of the last [`Session::advance`].
    pub fn act(&mut self, intent: Intent) {
        let was_paused = self.table.phase == Phase::Paused;
        match intent {
            Intent::Release(dir) => self.steering.release(dir),
            Intent::ReleaseAll => self.steering.release_all(),
            Intent::Pause => self.pause(),
            // What resumes a game by pointing or confirming does nothing else.
            Intent::Choose(_) | Intent::Chord(_) | Intent::Mark { .. } | Intent::Confirm if was_paused => self.resume(),
            Intent::Resume => self.resume(),
            Intent::Cancel => self.play(intent),
            _ => {
                self.resume();
                self.play(intent);
            }
        }
        self.follow_through();
    }

    pub fn receive(&mut self, answer: Answer) {
        if let Board::Mines(game) = &mut self.board {
            let was_paused = self.table.phase == Phase::Paused;
            for intent in self.coach.receive(game, &mut self.table, answer) {
                self.play(intent);
            }
            if was_paused {
                self.pause();
            }
            self.follow_through();
        }
    }

    fn play(&mut self, intent: Intent) {
        let table = &mut self.table;
        match (intent, &mut self.board) {
            (Intent::Press(dir), board) => {
                if self.steering.press(dir, board.kind(), table.now, |dir| can_step(board, dir)) {
                    self.step(dir);
                }
            }
            (Intent::Control(control), _) => {
                if let Some(transport) = &mut table.transport {
                    transport.control(control, table.now);
                }
            }
            (_, Board::Maze(game)) => self.walker.act(game, table, intent),
            (_, Board::Hunt(game)) => hunt::act(game, table, intent),
            (_, Board::Mines(game)) => self.coach.act(game, table, intent),
        }
    }

    fn step(&mut self, dir: Dir) {
        match &mut self.board {
            Board::Maze(game) => self.walker.step_by_hand(game, &mut self.table, dir),
            Board::Hunt(game) => hunt::step(game, &mut self.table, Some(dir)),
            Board::Mines(game) => mines::move_cursor(game, dir),
        }
    }

    /// Lets the helpers do what has fallen due, and notices the end of the game.
    fn follow_through(&mut self) {
        let table = &mut self.table;
        match &mut self.board {
            Board::Maze(game) => self.walker.advance(game, table),
            Board::Hunt(_) => {}
            Board::Mines(game) => self.coach.advance(game, table),
        }
        if let Some(outcome) = self.board.game().outcome().filter(|&outcome| table.phase != ended(outcome)) {
            table.phase = ended(outcome);
            table.motion.finish = Some(table.now);
            table.transport = None;
            table.cue(if outcome == Outcome::Won { Cue::Win } else { Cue::Lose });
            self.steering.release_all();
        }
    }

    fn pause(&mut self) {
        self.steering.release_all();
        if self.board.game().outcome().is_none() {
            self.table.phase = Phase::Paused;
        }
    }

    fn resume(&mut self) {
        if self.table.phase == Phase::Paused {
            let is_under_way = match &self.board {
                Board::Maze(_) => self.table.attempt.actions > 0,
                // Enemies would otherwise set off before the player had found their bearings.
                Board::Hunt(_) => false,
                Board::Mines(game) => self.table.attempt.actions > 0 && game.field().is_some(),
            };
            self.table.phase =
                if is_under_way || self.table.transport.is_some() { Phase::Playing } else { Phase::Ready };
        }
    }
}

fn ended(outcome: Outcome) -> Phase {
    if outcome == Outcome::Won { Phase::Won } else { Phase::Lost }
}

fn can_step(board: &Board, dir: Dir) -> bool {
    match board {
        Board::Maze(game) => game.can_step(dir),
        Board::Hunt(game) => game.can_step(dir),
        Board::Mines(_) => true,
    }
}
