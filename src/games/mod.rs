//! The rules, generators and solvers of the three games.

mod board;
pub mod hunt;
mod keyword;
pub mod maze;
pub mod mines;
mod recipe;

use std::ops::RangeInclusive;

pub use board::{Board, Snapshot};
pub use keyword::Keyword;
pub(crate) use keyword::keywords;
pub use recipe::Recipe;

use crate::grid::{Pos, Seed, Size};

keywords! {
    /// Which of the games.
    Kind { Maze = "maze", Hunt = "hunt", Mines = "mines" }
}

impl Kind {
    /// How long a side of a generated board may be.
    pub fn sides(self) -> RangeInclusive<u16> {
        match self {
            Kind::Maze => 5..=1025,
            Kind::Hunt => 5..=50,
            Kind::Mines => 2..=255,
        }
    }

    /// Whether the game can be played at `size`. A board from a file may be smaller than a generated one.
    pub fn admits(self, size: Size) -> bool {
        size.area() > 1 && size.w.max(size.h) <= *self.sides().end()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
}

/// Why outside data does not describe a legal game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Size,
    /// The player, a goal or an enemy is off the board or inside a wall.
    Misplaced,
    /// Parts of the data disagree with each other.
    Inconsistent,
}

impl Flaw {
    fn unless(self, sound: bool) -> Result<(), Flaw> {
        if sound { Ok(()) } else { Err(self) }
    }
}

/// What the shared machinery needs to know of any game.
pub trait Game {
    fn size(&self) -> Size;

    fn outcome(&self) -> Option<Outcome>;

    /// The cell that the view follows: the player, or the cursor.
    fn focus(&self) -> Pos;

    /// Steps, moves or clicks made so far.
    fn moves(&self) -> u32;

    /// The fewest moves that win from the opening position. `None` if that is impossible, or still undecided.
    fn par(&self) -> Option<u32>;

    /// Tells this board from any other, however far it has been played. `None` while the board is undecided.
    fn fingerprint(&self) -> Option<Seed>;

    /// Returns to the opening position of the same board.
    fn restart(&mut self);
}
