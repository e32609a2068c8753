//! Input as a maze takes it: single steps, runs along a corridor, hints, and the computer's walk.

use super::Maze;
use crate::engine::Ms;
use crate::engine::game::{Refusal, Rules};
use crate::engine::session::{Controls, Input, Phase, Playback, SessionState, Signal, Way};
use crate::grid::{Dir, Mask, Pos};

const RUN_STEP: Ms = 22;
const HINT_TILES: usize = 14;
/// The computer walks at least this many tiles a second, and faster if the walk would take longer than the limit.
const SOLVER_PACE: u32 = 20;
const SOLVER_SECONDS: u32 = 20;

/// The last thing worth telling.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Notice {
    #[default]
    Goal,
    /// The computer found a route.
    Route {
        steps: u32,
    },
    NoRoute,
    NextStretch,
}

/// The walks under way. Both lists hold their last tile first, so that walking pops them.
#[derive(Default)]
pub struct MazeControls {
    pub notice: Notice,
    /// The part of the way out that a hint or the solver shows, and the same tiles as a set.
    pub route: Vec<Pos>,
    pub on_route: Mask,
    run: Vec<Pos>,
    run_due: Ms,
    pace: u32,
}

impl Controls for MazeControls {
    type Game = Maze;

    fn interpret(&mut self, maze: &Maze, input: Input, state: &mut SessionState) -> Option<Dir> {
        match input {
            _ if maze.outcome().is_some() => {}
            Input::Step(dir) => {
                self.stop_walks(state);
                return Some(dir);
            }
            Input::Run(dir) if !maze.can_step(dir) => return Some(dir),
            Input::Run(dir) => self.set_off(maze.corridor(dir), state),
            Input::Choose(target) => self.set_off(maze.way_to(target), state),
            Input::Lead(pointer) => self.lead(maze, pointer, state),
            Input::Solve if state.playback.is_some() => self.stop_walks(state),
            Input::Solve | Input::Hint => self.show_way(maze, state, input == Input::Solve),
            _ => {}
        }
        None
    }

    fn observe(
        &mut self,
        maze: &Maze,
        &dir: &Dir,
        result: Result<Pos, Refusal>,
        state: &mut SessionState,
    ) {
        let Ok(from) = result else {
            return state.bumped(dir);
        };
        state.moved_from(from);
        // The picture or the shape is the prize, and a phone may be showing only its end.
        if (maze.has_picture || maze.plan().tiling.is_some()) && maze.is_over() {
            state.signal(Signal::ShowWhole);
        }
        self.on_route.set(maze.focus(), false);
        let is_on_route = self.route.pop() == Some(maze.focus());
        if !is_on_route || self.route.is_empty() {
            self.hide_route();
        }
    }

    fn due_move(&mut self, maze: &Maze, state: &mut SessionState) -> Option<Dir> {
        if state.phase != Phase::Playing || maze.outcome().is_some() {
            self.run.clear();
            return None;
        }
        if state.take_step(self.pace) {
            return maze.plan().dir_to(maze.focus(), *self.route.last()?);
        }
        let next = self.run.pop_if(|_| self.run_due <= state.now)?;
        self.run_due += RUN_STEP;
        maze.plan().dir_to(maze.focus(), next)
    }

    fn next_due(&self, _: &Maze, state: &SessionState) -> Option<Ms> {
        match &state.playback {
            Some(playback) => playback.next_due(self.pace),
            None => self.run.last().map(|_| self.run_due),
        }
    }

    fn way(&self, maze: &Maze, dir: Dir) -> Way {
        Way::open_if(maze.can_step(dir))
    }
}

impl MazeControls {
    fn set_off(&mut self, mut tiles: Vec<Pos>, state: &mut SessionState) {
        if tiles.is_empty() {
            return;
        }
        self.stop_walks(state);
        tiles.reverse();
        self.run = tiles;
        self.run_due = state.now;
        state.phase = Phase::Playing;
    }

    /// Goes on from the end of the run that is under way, since a quick drag gets ahead of the dot.
    fn lead(&mut self, maze: &Maze, pointer: Pos, state: &mut SessionState) {
        let tip = self.run.first().copied().unwrap_or(maze.focus());
        match maze.way_after(tip, pointer) {
            Some(way) if !self.run.is_empty() => drop(self.run.splice(..0, way.into_iter().rev())),
            Some(way) => self.set_off(way, state),
            None => self.set_off(maze.way_to(pointer), state),
        }
    }

    fn show_way(&mut self, maze: &Maze, state: &mut SessionState, walks_it: bool) {
        self.stop_walks(state);
        let Some(mut way) = maze.way_out() else {
            self.notice = Notice::NoRoute;
            return;
        };
        state.count_help();
        if walks_it {
            let steps = way.len() as u32;
            self.notice = Notice::Route { steps };
            self.pace = SOLVER_PACE.max(steps / SOLVER_SECONDS);
            state.playback = Some(Playback::new(state.now));
        } else {
            self.notice = Notice::NextStretch;
            way.truncate(HINT_TILES);
        }
        way.reverse();
        self.on_route = Mask::of(maze.size(), way.iter().copied());
        self.route = way;
    }

    /// Ends any run, and the computer's walk.
    fn stop_walks(&mut self, state: &mut SessionState) {
        self.run.clear();
        if state.playback.take().is_some() {
            self.hide_route();
        }
    }

    fn hide_route(&mut self) {
        self.route.clear();
        self.on_route = Mask::default();
        self.notice = Notice::Goal;
    }
}
