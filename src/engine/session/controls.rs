//! What the player wants, and the part of a game that reads it as moves.

use super::{PlaybackControl, SessionState};
use crate::engine::Ms;
use crate::engine::game::{Answer, Game, Refusal, Rules};
use crate::grid::{Dir, Pos};

/// What the player wants, whichever device said so. A game ignores what it has no use for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// A direction went down. The session turns that into steps.
    Press(Dir),
    Release(Dir),
    ReleaseAll,
    Step(Dir),
    /// A swipe, or a direction with Shift.
    Run(Dir),
    /// A click or tap.
    Choose(Pos),
    /// The piece is being dragged, and the pointer is on this cell.
    Lead(Pos),
    /// A pointer that draws has moved from one cell to the same or another. [`Input::ReleaseAll`] comes before a new stroke.
    Drag {
        from: Pos,
        to: Pos,
    },
    /// Both mouse buttons, or the middle one.
    Chord(Pos),
    /// A right click or long press.
    Mark(Pos),
    /// The Dig and Flag switch.
    TapsMark(bool),
    /// One of the game's [picks](super::Pick), by its index.
    Pick(usize),
    /// Space or Enter.
    Confirm,
    Hint,
    /// Put the hint away.
    Dismiss,
    /// Hand the game to the computer, or take it back.
    Solve,
    Playback(PlaybackControl),
    /// Show or hide what the solver makes of every cell.
    ToggleAnalysis,
    Undo,
    Redo,
    /// Undo every move, in a game that can redo them.
    Restart,
    /// Give up on whatever the worker is doing for this game.
    Cancel,
    Pause,
    Resume,
}

/// What a step in some direction would do, which decides what a held direction does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Open,
    Blocked,
    /// The step would end the game, so it takes a press of its own.
    Final,
}

impl Way {
    pub fn open_if(is_open: bool) -> Way {
        if is_open { Way::Open } else { Way::Blocked }
    }
}

/// Reads input as moves, and keeps what a game shows beyond its position: hints, routes, the last message.
///
/// Controls only ever see the position. They change it by returning a move, so none can escape the log.
pub trait Controls: 'static {
    type Game: Game;

    /// Learns of the position that play begins or goes on from.
    fn begin(&mut self, _game: &Self::Game, _state: &mut SessionState) {}

    /// The move that the input stands for, if any.
    fn interpret(
        &mut self,
        game: &Self::Game,
        input: Input,
        state: &mut SessionState,
    ) -> Option<<Self::Game as Rules>::Move>;

    /// Learns what came of a move. `game` is the position after it.
    fn observe(
        &mut self,
        game: &Self::Game,
        action: &<Self::Game as Rules>::Move,
        result: Result<<Self::Game as Rules>::Event, Refusal>,
        state: &mut SessionState,
    );

    /// The next move that has fallen due with no input, such as the computer's or the enemies'.
    fn due_move(
        &mut self,
        _game: &Self::Game,
        _state: &mut SessionState,
    ) -> Option<<Self::Game as Rules>::Move> {
        None
    }

    /// When a move will next fall due.
    fn next_due(&self, _game: &Self::Game, _state: &SessionState) -> Option<Ms> {
        None
    }

    /// Learns that the clock has run for `ms`.
    fn pass_time(&mut self, _game: &Self::Game, _ms: u32) {}

    /// Where a step in this direction leads.
    fn way(&self, _game: &Self::Game, _dir: Dir) -> Way {
        Way::Open
    }

    /// Whether a tap that would mark this cell does so. If not, it chooses the cell.
    fn can_mark(&self, _game: &Self::Game, _cell: Pos) -> bool {
        false
    }

    /// Takes the answer to a question that it [asked](SessionState::ask), and returns the move that follows from it, if any.
    fn receive(
        &mut self,
        _game: &Self::Game,
        _answer: &Answer,
        _state: &mut SessionState,
    ) -> Option<<Self::Game as Rules>::Move> {
        None
    }
}
