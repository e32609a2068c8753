//! Input as a maze with rules takes it: steps, runs to the next choice, Undo, hints and the computer's walk.

use std::marker::PhantomData;

use super::layout::Spot;
use super::rules::{Move, RuleMaze};
use crate::engine::Ms;
use crate::engine::game::{Game, Refusal, Rules};
use crate::engine::scene::Point;
use crate::engine::session::{Controls, Cue, Input, Phase, Playback, SessionState, Way};
use crate::grid::{Dir, Pos};

/// A hint shows this many steps, or one slide.
const HINT_STEPS: usize = 7;
/// The computer's steps a second, and its slides.
const SOLVER_PACE: u32 = 8;
const SOLVER_PACE_ON_ICE: u32 = 3;

/// The last thing worth telling.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Notice {
    #[default]
    Nothing,
    /// A rule forbade the turn.
    WrongTurn,
    ShutDoor(usize),
    GotKey(usize),
    Hint,
    Solving,
}

/// What a walk remembers of the last moves.
#[derive(Default)]
pub struct Walk {
    pub notice: Notice,
    /// The moves that a hint or the solver shows.
    pub shown: Vec<(Dir, Spot)>,
    /// The spots that the last gesture led through, from the one that it left, and when it was made.
    pub glide: (Vec<Spot>, Ms),
    /// Moves that are to be made at once, the next last.
    queued: Vec<Move>,
    /// How many moves stood before each gesture, so that Undo takes back a whole one.
    marks: Vec<u32>,
    /// The gestures that have been undone, the latest last, each with its last move first.
    undone: Vec<Vec<Dir>>,
    /// The last input was Restart, which Undo then takes back.
    has_restarted: bool,
}

/// The controls of any game that is a [`RuleMaze`] inside.
pub struct WalkControls<G>(pub Walk, PhantomData<G>);

impl<G> Default for WalkControls<G> {
    fn default() -> Self {
        WalkControls(Walk::default(), PhantomData)
    }
}

impl RuleMaze {
    /// The moves from the player, setting off in `dir`, to the next choice. A slide is always a choice.
    fn run(&self, dir: Dir) -> Vec<(Dir, Spot)> {
        let layout = self.layout();
        let (mut run, mut from) = (Vec::new(), self.spot());
        let mut next = layout.advance(from, dir).map(|to| (dir, to));
        while let Some((dir, here)) = next {
            // A ring with no way off it would go on for ever.
            let has_come_round = run.contains(&(dir, here));
            run.push((dir, here));
            let mut onward = Dir::ALL
                .into_iter()
                .filter_map(|dir| Some((dir, layout.advance(here, dir)?)))
                .filter(|(_, to)| to.cell != from.cell);
            next = onward.next().filter(|_| {
                onward.next().is_none()
                    && here.held == from.held
                    && !layout.is_icy
                    && !has_come_round
            });
            from = here;
        }
        run
    }

    /// The part of a run that ends at or passes the cell pointed to. It never chooses, so pointing can't solve the maze.
    fn run_to(&self, pointer: Pos) -> Vec<(Dir, Spot)> {
        let plan = &self.layout().plan;
        let is_there = |cell: Pos| (plan.centre(cell) - Point::middle(pointer)).length() <= 1.3;
        let part = |dir| {
            let mut run = self.run(dir);
            let starts = [self.focus()]
                .into_iter()
                .chain(run.iter().map(|(_, spot)| spot.cell));
            let last = starts.zip(&run).position(|(from, (_, to))| {
                self.layout()
                    .cells_between(from, to.cell)
                    .into_iter()
                    .any(is_there)
            })?;
            run.truncate(last + 1);
            Some(run)
        };
        Dir::ALL
            .into_iter()
            .filter_map(part)
            .min_by_key(Vec::len)
            .unwrap_or_default()
    }

    fn solver_pace(&self) -> u32 {
        if self.layout().is_icy {
            SOLVER_PACE_ON_ICE
        } else {
            SOLVER_PACE
        }
    }
}

impl Walk {
    fn interpret(&mut self, maze: &RuleMaze, input: Input, state: &mut SessionState) {
        let dirs = |run: Vec<(Dir, Spot)>| run.into_iter().rev().map(|(dir, _)| dir).collect();
        let was_solving = matches!(
            input,
            Input::Step(_)
                | Input::Run(_)
                | Input::Undo
                | Input::Restart
                | Input::Solve
                | Input::Hint
        ) && state.playback.take().is_some();
        if was_solving {
            (self.shown, self.notice) = (Vec::new(), Notice::Nothing);
        }
        let undoes_restart = self.has_restarted && input == Input::Undo;
        self.has_restarted &= input == Input::Restart;
        match input {
            _ if maze.is_over() => {}
            Input::Step(dir) | Input::Run(dir) if !maze.can_go(dir) => {
                self.refuse(maze, dir, state);
            }
            Input::Step(dir) => self.set_off(maze, vec![dir], state.now),
            Input::Run(dir) => self.set_off(maze, dirs(maze.run(dir)), state.now),
            Input::Choose(cell) if state.playback.is_none() => {
                self.set_off(maze, dirs(maze.run_to(cell)), state.now);
            }
            Input::Undo if maze.moves() > 0 => {
                let kept = self.marks.pop().unwrap_or(maze.moves() - 1);
                self.take_back(maze, kept, state.now);
            }
            Input::Restart if maze.moves() > 0 => {
                self.marks.clear();
                self.has_restarted = true;
                self.take_back(maze, 0, state.now);
            }
            _ if undoes_restart || input == Input::Redo && state.playback.is_none() => {
                let (gesture, rest) = (
                    self.undone.pop().unwrap_or_default(),
                    std::mem::take(&mut self.undone),
                );
                self.set_off(maze, gesture, state.now);
                self.undone = rest;
            }
            Input::Solve if was_solving => {}
            Input::Hint | Input::Solve => self.show_way(maze, input == Input::Solve, state),
            _ => {}
        }
    }

    /// `gesture` has its last move first.
    fn set_off(&mut self, maze: &RuleMaze, gesture: Vec<Dir>, now: Ms) {
        if !gesture.is_empty() {
            self.marks.push(maze.moves());
            self.undone.clear();
            self.glide = (vec![maze.spot()], now);
            self.queued = gesture.into_iter().map(Move::Go).collect();
        }
    }

    fn take_back(&mut self, maze: &RuleMaze, kept: u32, now: Ms) {
        let gesture: Vec<Dir> = maze
            .moves_back()
            .take((maze.moves() - kept) as usize)
            .collect();
        self.glide = (vec![maze.spot()], now);
        self.queued = vec![Move::Undo; gesture.len()];
        self.undone.push(gesture);
    }

    fn refuse(&mut self, maze: &RuleMaze, dir: Dir, state: &mut SessionState) {
        let (layout, tile) = (maze.layout(), maze.focus().step(dir));
        state.bumped(dir);
        if layout.plan.open.has(tile) && !layout.may_turn(maze.spot(), dir) {
            self.notice = Notice::WrongTurn;
        } else if let Some(lock) = layout.shut_door(maze.spot(), tile) {
            self.notice = Notice::ShutDoor(lock);
        }
    }

    fn show_way(&mut self, maze: &RuleMaze, walks_it: bool, state: &mut SessionState) {
        self.shown = maze.way_on();
        if self.shown.is_empty() {
            return;
        }
        state.count_help();
        if walks_it {
            (self.notice, state.playback) = (Notice::Solving, Some(Playback::new(state.now)));
        } else {
            self.notice = Notice::Hint;
            self.shown
                .truncate(if maze.layout().is_icy { 1 } else { HINT_STEPS });
        }
    }

    fn observe(&mut self, maze: &RuleMaze, from: Spot, state: &mut SessionState) {
        let to = maze.spot();
        state.count_action();
        state.cue(if to.held > from.held {
            Cue::Prize
        } else {
            Cue::Step
        });
        self.glide.0.push(to);
        if self.shown.first().is_some_and(|&(_, next)| next == to) {
            self.shown.remove(0);
        } else {
            self.shown.clear();
        }
        match (0..maze.layout().locks.len()).find(|&lock| to.has_key(lock) && !from.has_key(lock)) {
            Some(lock) if state.playback.is_none() => self.notice = Notice::GotKey(lock),
            _ if self.shown.is_empty() => self.notice = Notice::Nothing,
            _ => {}
        }
    }

    fn due_move(&mut self, maze: &RuleMaze, state: &mut SessionState) -> Option<Move> {
        if self.queued.is_empty()
            && state.phase == Phase::Playing
            && state.take_step(maze.solver_pace())
        {
            self.set_off(maze, vec![self.shown.first()?.0], state.now);
        }
        self.queued.pop()
    }
}

impl<G: Game + Rules<Move = Move, Event = Spot> + AsRef<RuleMaze>> Controls for WalkControls<G> {
    type Game = G;

    fn interpret(&mut self, game: &G, input: Input, state: &mut SessionState) -> Option<Move> {
        self.0.interpret(game.as_ref(), input, state);
        None
    }

    fn observe(
        &mut self,
        game: &G,
        _: &Move,
        result: Result<Spot, Refusal>,
        state: &mut SessionState,
    ) {
        if let Ok(from) = result {
            self.0.observe(game.as_ref(), from, state);
        }
    }

    fn due_move(&mut self, game: &G, state: &mut SessionState) -> Option<Move> {
        self.0.due_move(game.as_ref(), state)
    }

    fn next_due(&self, game: &G, state: &SessionState) -> Option<Ms> {
        state
            .playback
            .as_ref()?
            .next_due(game.as_ref().solver_pace())
    }

    /// A held key makes one slide, and never ends the game, which may still have things to pick up.
    fn way(&self, game: &G, dir: Dir) -> Way {
        let (maze, layout) = (game.as_ref(), game.as_ref().layout());
        match layout.advance(maze.spot(), dir) {
            None => Way::Blocked,
            Some(to)
                if layout.is_icy
                    || to.cell == layout.goal() && layout.treats_held(to) < layout.treats.len() =>
            {
                Way::Final
            }
            Some(_) => Way::Open,
        }
    }
}
