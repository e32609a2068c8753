//! Intents as a maze takes them: single steps, runs along a corridor, hints, and the computer's walk.

use super::table::Table;
use super::{Intent, Ms, Notice, Phase, Transport};
use crate::games::Game;
use crate::games::maze::{Maze, Step};
use crate::grid::{Dir, Mask, Pos};

const RUN_STEP: Ms = 22;
const HINT_TILES: usize = 14;
/// The computer walks at least this many tiles a second, and faster if the walk would take longer than the limit.
const SOLVER_PACE: u32 = 20;
const SOLVER_SECONDS: u32 = 20;

/// Both lists hold their last tile first, so that walking pops them.
#[derive(Clone, Debug, Default)]
pub struct Walker {
    run: Vec<Pos>,
    run_due: Ms,
    route: Vec<Pos>,
    on_route: Mask,
    pace: u32,
}

impl Walker {
    pub fn route(&self) -> (&[Pos], &Mask) {
        (&self.route, &self.on_route)
    }

    pub fn next_due(&self, table: &Table) -> Option<Ms> {
        match &table.transport {
            Some(transport) => transport.next_due(self.pace),
            None => self.run.last().map(|_| self.run_due),
        }
    }

    pub fn act(&mut self, maze: &mut Maze, table: &mut Table, intent: Intent) {
        match intent {
            _ if maze.outcome().is_some() => {}
            Intent::Run(dir) if !maze.can_step(dir) => table.bumped(dir),
            Intent::Run(dir) => self.set_off(maze.corridor(dir), table),
            Intent::Choose(target) => self.set_off(maze.way_to(target), table),
            Intent::Solve if table.transport.is_some() => self.take_over(table),
            Intent::Solve | Intent::Hint => self.show_way(maze, table, intent == Intent::Solve),
            _ => {}
        }
    }

    pub fn step_by_hand(&mut self, maze: &mut Maze, table: &mut Table, dir: Dir) {
        if maze.outcome().is_none() {
            self.take_over(table);
            self.step(maze, table, dir);
        }
    }

    pub fn advance(&mut self, maze: &mut Maze, table: &mut Table) {
        if table.phase != Phase::Playing {
            self.run.clear();
            return;
        }
        for _ in 0..table.steps_due(self.pace) {
            let Some(dir) = self.route.last().and_then(|&next| maze.focus().dir_to(next)) else { break };
            self.step(maze, table, dir);
        }
        while self.run_due <= table.now
            && let Some(dir) = self.run.pop().and_then(|next| maze.focus().dir_to(next))
        {
            self.run_due += RUN_STEP;
            self.step(maze, table, dir);
        }
    }

    fn set_off(&mut self, mut tiles: Vec<Pos>, table: &mut Table) {
        if !tiles.is_empty() {
            self.take_over(table);
            tiles.reverse();
            (self.run, self.run_due, table.phase) = (tiles, table.now, Phase::Playing);
        }
    }

    fn show_way(&mut self, maze: &Maze, table: &mut Table, walks_it: bool) {
        self.take_over(table);
        let Some(mut way) = maze.way_out() else {
            table.notice = Notice::NoRoute;
            return;
        };
        table.assist();
        if walks_it {
            table.notice = Notice::Route(way.len() as u32);
            table.transport = Some(Transport::new(table.now));
            self.pace = SOLVER_PACE.max(way.len() as u32 / SOLVER_SECONDS);
        } else {
            table.notice = Notice::NextStretch;
            way.truncate(HINT_TILES);
        }
        way.reverse();
        self.on_route = Mask::of(maze.size(), way.iter().copied());
        self.route = way;
    }

    /// Ends any run, and the computer's walk.
    fn take_over(&mut self, table: &mut Table) {
        self.run.clear();
        if table.transport.take().is_some() {
            self.hide_route(table);
        }
    }

    fn hide_route(&mut self, table: &mut Table) {
        (self.route, self.on_route, table.notice) = (Vec::new(), Mask::default(), Notice::Goal);
    }

    fn step(&mut self, maze: &mut Maze, table: &mut Table, dir: Dir) {
        let from = maze.focus();
        if maze.step(dir) == Step::Blocked {
            return table.bumped(dir);
        }
        table.moved_from(from);
        self.on_route.set(maze.focus(), false);
        if self.route.pop() != Some(maze.focus()) || self.route.is_empty() {
            self.hide_route(table);
        }
    }
}
