//! Every position of a game, reached quickly from copies kept along the way.

use crate::engine::game::{Board, InvalidSave};
use crate::engine::session::{Log, LogCursor};

/// The copies hold about this many cells in all, within the limits on their number.
const CELLS_KEPT: usize = 4_000_000;
const FEWEST_COPIES: usize = 32;
const MOST_COPIES: usize = 1024;

/// A log, and a place in it.
pub struct Timeline {
    log: Log,
    /// The position at every `interval` steps.
    copies: Vec<(Board, LogCursor)>,
    interval: u32,
    /// For each step from 0, the clock.
    clocks: Vec<u32>,
    /// For each step from 0, how many of the moves so far were the player's, and not the clock's.
    own_moves: Vec<u32>,
    board: Board,
    cursor: LogCursor,
}

impl Timeline {
    /// Checks the log against the position that it should lead to, and stands at its start.
    pub fn new(log: Log, end: &Board) -> Result<Timeline, InvalidSave> {
        let count = (CELLS_KEPT / end.size().area()).clamp(FEWEST_COPIES, MOST_COPIES);
        let interval = log.count.div_ceil(count as u32).max(1);
        let mut copies = Vec::new();
        let mut clocks = Vec::new();
        let (mut own_moves, mut counted) = (Vec::new(), None);
        log.replay(&**end, &mut |board, cursor| {
            let is_own = counted
                .replace(board.moves())
                .is_some_and(|before| before != board.moves());
            own_moves.push(own_moves.last().unwrap_or(&0) + u32::from(is_own));
            clocks.push(cursor.clock_ms);
            if cursor.step.is_multiple_of(interval) {
                copies.push((board.clone(), cursor));
            }
        })?;
        let (board, cursor) = copies[0].clone();
        Ok(Timeline {
            log,
            copies,
            interval,
            clocks,
            own_moves,
            board,
            cursor,
        })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn step(&self) -> u32 {
        self.cursor.step
    }

    pub fn steps(&self) -> u32 {
        self.log.count
    }

    pub fn own_moves_at(&self, step: u32) -> u32 {
        self.own_moves[step.min(self.steps()) as usize]
    }

    pub fn clock_at(&self, step: u32) -> u32 {
        self.clocks[step.min(self.steps()) as usize]
    }

    /// How many moves had been made by this time.
    pub fn step_at(&self, clock_ms: u32) -> u32 {
        self.clocks[1..].partition_point(|&made_ms| made_ms <= clock_ms) as u32
    }

    pub fn seek(&mut self, step: u32) {
        let step = step.min(self.steps());
        let nearest = &self.copies[(step / self.interval) as usize];
        if !(nearest.1.step..=step).contains(&self.cursor.step) {
            (self.board, self.cursor) = nearest.clone();
        }
        while self.cursor.step < step && self.log.advance(&mut self.board, &mut self.cursor).is_ok()
        {
        }
    }
}
