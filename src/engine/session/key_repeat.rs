//! Held directions repeat at the game's own pace, whatever the system's key repeat does.

use crate::engine::Ms;
use crate::engine::game::KeyPace;
use crate::grid::Dir;

/// How long a turn that was tapped too early stays wanted.
const TURN_MEMORY: Ms = 450;

/// The directions that are held, and when they next repeat.
#[derive(Clone, Debug)]
pub struct KeyRepeat {
    pace: KeyPace,
    /// Oldest first.
    held: Vec<Dir>,
    early_turn: Option<(Dir, Ms)>,
    due: Ms,
    /// The held direction has run into something already, and been told so.
    has_bumped: bool,
}

impl KeyRepeat {
    pub fn new(pace: KeyPace) -> KeyRepeat {
        KeyRepeat {
            pace,
            held: Vec::new(),
            early_turn: None,
            due: 0,
            has_bumped: false,
        }
    }

    /// Returns whether to step now. A turn that is not yet possible, while another direction is held, is kept instead.
    pub fn press(&mut self, dir: Dir, now: Ms, can_step: impl Fn(Dir) -> bool) -> bool {
        self.release(dir);
        let is_early = !can_step(dir)
            && self
                .held
                .iter()
                .any(|&held| held != dir.opposite() && can_step(held));
        self.held.push(dir);
        self.early_turn = is_early.then_some((dir, now + TURN_MEMORY));
        if !is_early {
            self.due = now + self.pace.delay;
        }
        self.has_bumped = !can_step(dir);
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

    /// The repeat that has fallen due: the kept turn, or else the newest held direction that is possible. If none is,
    /// the newest is tried once, so that the game can say what is in the way.
    pub fn repeat(&mut self, now: Ms, can_step: impl Fn(Dir) -> bool) -> Option<Dir> {
        if now < self.due {
            return None;
        }
        let newest = *self.held.last()?;
        // Keeping to the schedule evens out late timers, but a stall is never made up in a burst.
        self.due = (self.due + self.pace.interval).max(now + self.pace.interval / 2);

        if let Some((turn, _)) = self
            .early_turn
            .take_if(|&mut (turn, until)| now <= until && can_step(turn))
        {
            return Some(turn);
        }
        let possible = self
            .held
            .iter()
            .rev()
            .copied()
            .find(|&dir| dir != newest.opposite() && can_step(dir));
        let had_bumped = std::mem::replace(&mut self.has_bumped, possible.is_none());
        possible.or((!had_bumped).then_some(newest))
    }
}
