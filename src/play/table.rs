//! The part of a session that is the same for every game.

use super::{Ms, Question, Transport};
use crate::games::mines::solver::{Proof, Verdict};
use crate::games::{Board, Game, Recipe, hunt};
use crate::grid::{Dir, Mask, Pos, Seed};

/// One try at one board: what a save keeps beside the board itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Attempt {
    pub id: Seed,
    /// `None` for a board from a file.
    pub recipe: Option<Recipe>,
    /// The date, as `yyyymmdd`, if this was that day's daily board.
    pub daily: Option<u32>,
    pub elapsed_ms: u32,
    /// Moves made and help taken. It only grows, so it tells which of two saves is further on.
    pub actions: u32,
    pub assisted: bool,
}

impl Attempt {
    pub fn new(id: Seed, recipe: Option<Recipe>) -> Attempt {
        Attempt { id, recipe, daily: None, elapsed_ms: 0, actions: 0, assisted: false }
    }

    /// Whether there is progress that could be lost. A maze that has only been looked at has none.
    pub fn is_in_progress(&self, board: &Board) -> bool {
        self.actions > 0 && !board.is_over() && !matches!(board, Board::Maze(maze) if maze.moves() == 0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The clock waits for a move.
    Ready,
    Playing,
    Paused,
    Won,
    Lost,
}

/// The last thing worth telling. Those that name cells are drawn on the board too.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    Goal,
    Hunt(hunt::Step),
    /// The computer found a route of this many steps.
    Route(u32),
    NoRoute,
    NextStretch,
    LookAt(Proof),
    /// The reason, and whether the cell wrongly bears a flag.
    Because(Proof, bool),
    BestGuess(Pos, Option<u16>),
    FirstCellIsSafe,
    Verdict(Verdict),
    Autoplay {
        guessed: bool,
    },
    NoFairBoard,
    Cancelled,
}

/// Something to hear or feel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Step,
    Bump,
    Open,
    Flag,
    Beat,
    Win,
    Lose,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Signal {
    Cue(Cue),
    Ask(Question),
}

/// What last moved, and when, for the view to animate.
#[derive(Clone, Debug, Default)]
pub struct Motion {
    pub glide: Option<(Pos, Ms)>,
    pub bump: Option<(Dir, Ms)>,
    pub enemies: Option<(Vec<Pos>, Ms)>,
    /// Newly opened cells, and the one that they spread from.
    pub ripple: Option<(Mask, Pos, Ms)>,
    pub flag: Option<(Pos, Ms)>,
    pub finish: Option<Ms>,
}

#[derive(Clone, Debug)]
pub struct Table {
    pub attempt: Attempt,
    pub phase: Phase,
    pub now: Ms,
    pub notice: Notice,
    pub motion: Motion,
    /// Present while the computer plays.
    pub transport: Option<Transport>,
    pub signals: Vec<Signal>,
}

impl Table {
    /// Counts an action, and starts the clock.
    pub fn act(&mut self) {
        self.attempt.actions = self.attempt.actions.saturating_add(1);
        self.phase = Phase::Playing;
    }

    pub fn assist(&mut self) {
        self.act();
        self.attempt.assisted = true;
    }

    pub fn cue(&mut self, cue: Cue) {
        if !self.signals.contains(&Signal::Cue(cue)) {
            self.signals.push(Signal::Cue(cue));
        }
    }

    pub fn moved_from(&mut self, from: Pos) {
        self.act();
        self.motion.glide = Some((from, self.now));
        self.cue(Cue::Step);
    }

    pub fn bumped(&mut self, dir: Dir) {
        self.motion.bump = Some((dir, self.now));
        self.cue(Cue::Bump);
    }

    /// How many steps the computer may take now, at `pace` a second before the chosen speed.
    pub fn steps_due(&mut self, pace: u32) -> u32 {
        let now = self.now;
        self.transport.as_mut().map_or(0, |transport| transport.take_steps(now, pace))
    }
}
