//! One game in progress: the reducer, its clock, and the helpers that play alongside.
//!
//! Nothing here reads a clock, storage or entropy. Time arrives as an argument, and effects leave as [`Signal`]s.

mod coach;
mod hunt;
mod lesson;
mod mines;
mod question;
mod session;
mod steering;
mod table;
mod transport;
mod walker;

pub use lesson::{Lesson, Replay, Topic};
pub use question::{Answer, OddsMap, Question};
pub use session::Session;
pub use table::{Attempt, Cue, Motion, Notice, Phase, Signal};
pub use transport::{Control, Speed, Transport};

use crate::grid::{Dir, Pos};

/// Milliseconds on a clock that never runs backwards.
pub type Ms = u64;

/// What the player wants, whichever device said so.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Press(Dir),
    Release(Dir),
    ReleaseAll,
    /// A swipe, or a direction with Shift.
    Run(Dir),
    /// A click or tap: walk there, or open or chord the cell.
    Choose(Pos),
    Chord(Pos),
    /// Flag the cell, going by way of a question mark if `questions`.
    Mark {
        cell: Pos,
        questions: bool,
    },
    /// Space: open the cell at the cursor, wait a turn, or start the next round.
    Confirm,
    Hint,
    /// Hand the game to the computer, or take it back.
    Solve,
    Control(Control),
    ToggleOdds,
    Undo,
    /// Give up on whatever the solver is working on.
    Cancel,
    Pause,
    Resume,
}

#[cfg(test)]
mod tests;
