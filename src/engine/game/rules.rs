//! A position, and the moves that change it.

use std::cell::Cell;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::engine::Fingerprint;
use crate::grid::{Pos, Size};

/// How a board ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
}

/// Why a move was not made. A refused move changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    OffBoard,
    /// A wall is in the way.
    Blocked,
    /// The move belongs to another stage or mode of the game.
    NotNow,
}

/// A position that changes by moves alone, so that a start and a list of moves make a game.
pub trait Rules {
    /// Whatever changes the position, whoever does it: the player, the computer or the clock.
    type Move: Serialize + DeserializeOwned
    where
        Self: Sized;
    /// What a move did, for the controls to show.
    type Event
    where
        Self: Sized;

    /// Makes the move or refuses it. The same position and move always give the same result.
    fn apply(&mut self, action: &Self::Move) -> Result<Self::Event, Refusal>
    where
        Self: Sized;

    fn size(&self) -> Size;

    fn outcome(&self) -> Option<Outcome>;

    /// Whether nothing is left to play. A game of several rounds outlasts the outcome of one.
    fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// The cell that the view follows: the player, or the cursor.
    fn focus(&self) -> Pos;

    /// Steps, moves or clicks made so far.
    fn moves(&self) -> u32;

    /// Whether the position holds anything that dealing the board again would lose.
    fn is_begun(&self) -> bool {
        self.moves() > 0
    }

    /// The fewest moves that win from the opening position. `None` if that is impossible, or still undecided.
    fn par(&self) -> Option<u32>;

    /// How much of par has been done, in a game where a loss can be measured by that.
    fn par_done(&self) -> Option<u32> {
        None
    }

    /// The points so far, in a game that is played for points and not against the clock.
    fn score(&self) -> Option<u32> {
        None
    }

    /// How far a race has come, in thousandths. It follows from what the player can see, so it gives nothing away.
    fn share_done(&self) -> Option<u16> {
        None
    }

    /// Where the player shows to someone who races this run. `None` in a game of several maps, since they may be on another.
    fn place_in_race(&self) -> Option<Pos> {
        Some(self.focus())
    }

    /// Whether the player has been on this cell, so that seeing a rival there tells nothing new.
    fn has_covered(&self, _cell: Pos) -> bool {
        false
    }

    /// Tells this board from any other, however far it has been played. `None` while the board is undecided.
    fn fingerprint(&self) -> Option<Fingerprint>;

    /// Whether part of the board is hidden from the player, so that a copy of it gives something away.
    fn has_secret(&self) -> bool {
        false
    }

    /// Returns to the opening position of the same board.
    fn restart(&mut self);

    /// Stops the game from moving by the clock, so that a line of play can be tried at leisure.
    fn take_turns(&mut self) {}
}

/// A value that is saved with a position but is no part of it, such as a cursor. It changes without a move, no move
/// depends on it, and positions are equal whatever it holds.
#[derive(Clone, Debug, Default)]
pub struct Unlogged<T: Copy>(Cell<T>);

impl<T: Copy> Unlogged<T> {
    pub fn new(value: T) -> Self {
        Unlogged(Cell::new(value))
    }

    pub fn get(&self) -> T {
        self.0.get()
    }

    pub fn set(&self, value: T) {
        self.0.set(value);
    }
}

impl<T: Copy> PartialEq for Unlogged<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
