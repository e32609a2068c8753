//! What a generator did, step by step, so that it can be watched.

use crate::grid::Pos;

/// Something that happened to a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Opened,
    Walled,
    /// The tile joined the frontier, stack or random walk.
    Queued,
    /// The tile left it.
    Dropped,
    /// A step is over, and this is the tile that it was about.
    Ended(Step),
}

/// One step of a generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Begin,
    /// The backtracker digs to the room, which goes on its stack.
    Dig,
    /// The room leaves that stack.
    BackUp,
    /// Prim joins a room of its frontier to the maze.
    Grow,
    /// A door between two regions is opened, or left shut.
    Join,
    KeepWall,
    /// These three are Wilson's.
    Walk,
    EraseLoop,
    DigWalk,
    /// Eller opens a door to the next row.
    Descend,
    /// Division builds a wall, and this is its door.
    Split,
    OpenEnds,
}

/// Generators always write to a trace, so what is watched is the very code that runs unwatched.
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
        if let Some(changes) = &mut self.0 {
            Trace::record(changes, pos, change);
        }
    }

    #[inline]
    pub fn end(&mut self, step: Step, pos: Pos) {
        self.note(pos, Change::Ended(step));
    }

    /// Only the lab comes here, so it is kept out of the generators' loops.
    #[cold]
    fn record(changes: &mut Vec<(Pos, Change)>, pos: Pos, change: Change) {
        changes.push((pos, change));
    }

    pub fn into_changes(self) -> Vec<(Pos, Change)> {
        self.0.unwrap_or_default()
    }
}
