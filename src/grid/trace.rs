//! What an algorithm did, step by step, so that it can be watched.

use super::Pos;

/// What one step of an algorithm did to a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// A generator turned the tile into floor.
    Opened,
    /// A generator turned the tile into wall.
    Walled,
    /// The tile joined the frontier, stack or random walk.
    Queued,
    /// The tile left it.
    Dropped,
    /// A search took the tile from its frontier and looked around it.
    Explored,
}

/// Algorithms always write to a trace, so what is watched is the very code that runs unwatched.
#[derive(Clone)]
pub struct Trace(Option<Vec<(Pos, Change)>>);

impl Trace {
    pub fn off() -> Trace {
        Trace(None)
    }

    pub fn on() -> Trace {
        Trace(Some(Vec::new()))
    }

    #[inline]
    pub fn note(&mut self, pos: Pos, change: Change) {
        if let Some(steps) = &mut self.0 {
            Trace::record(steps, pos, change);
        }
    }

    /// Only lessons come here, so it is kept out of the algorithms' loops.
    #[cold]
    fn record(steps: &mut Vec<(Pos, Change)>, pos: Pos, change: Change) {
        steps.push((pos, change));
    }

    pub fn into_steps(self) -> Vec<(Pos, Change)> {
        self.0.unwrap_or_default()
    }
}
