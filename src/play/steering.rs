//! Held directions repeat at the game's own pace, whatever the system's key repeat does.

use super::Ms;
use crate::games::Kind;
use crate::grid::Dir;

/// How long a turn that was tapped too early stays wanted.
const TURN_MEMORY: Ms = 450;

/// The wait before the first repeat, which is longer than any tap, and between later ones.
fn pace(kind: Kind) -> (Ms, Ms) {
    match kind {
        Kind::Maze => (170, 83),
        Kind::Hunt => (200, 200),
        Kind::Mines => (250, 60),
    }
}

#[derive(Clone, Debug, Default)]
pub struct Steering {
    /// Oldest first.
    held: Vec<Dir>,
    early_turn: Option<(Dir, Ms)>,
    due: Ms,
}

impl Steering {
    /// Returns whether to step now. A turn that is not yet possible, while another direction is held, is kept instead.
    pub fn press(&mut self, dir: Dir, kind: Kind, now: Ms, can_step: impl Fn(Dir) -> bool) -> bool {
        self.release(dir);
        let is_early = !can_step(dir) && self.held.iter().any(|&held| held != dir.opposite() && can_step(held));
        self.held.push(dir);
        self.early_turn = is_early.then_some((dir, now + TURN_MEMORY));
        if !is_early {
            self.due = now + pace(kind).0;
        }
        !is_early
    }

    pub fn release(&mut self, dir: Dir) {
        self.held.retain(|&held| held != dir);
    }

    pub fn release_all(&mut self) {
        self.held.clear();
    }

    pub fn next_due(&self) -> Option<Ms> {
        self.held.last().map(|_| self.due)
    }

    /// The repeat that has fallen due, if one is possible: the kept turn, or else the newest held direction that is.
    pub fn repeat(&mut self, kind: Kind, now: Ms, can_step: impl Fn(Dir) -> bool) -> Option<Dir> {
        let newest = *self.held.last().filter(|_| self.due <= now)?;
        // Keeping to the schedule evens out late timers, but a stall is never made up in a burst.
        self.due = (self.due + pace(kind).1).max(now + pace(kind).1 / 2);

        if let Some((turn, _)) = self.early_turn.take_if(|&mut (turn, until)| now <= until && can_step(turn)) {
            return Some(turn);
        }
        self.held.iter().rev().copied().find(|&dir| dir != newest.opposite() && can_step(dir))
    }
}
