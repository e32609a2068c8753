//! What the symbols of a grid stand for, and how sure that is.

use serde::{Deserialize, Serialize};

use super::Symbol;
use crate::text::{Phrase, keywords};

keywords! {
    /// What a symbol stands for. Each game has a use for some of these.
    Role {
        Wall = "wall", Floor = "floor", Start = "start", Goal = "goal", Enemy = "enemy",
        Mine = "mine", Safe = "safe",
        /// A cell that shows how many of its neighbours are mined. A symbol that is no digit shows none.
        Count = "count",
        Closed = "closed", Flag = "flag",
    }
}

/// How well a grid suits a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    No,
    /// It can be read so, but only as a guess.
    Possible,
    Likely,
    Sure,
    /// The grid passes a test that hardly any other would.
    Proven,
}

/// One game's reading of a grid.
pub struct Proposal {
    /// One for each symbol. `None` where the game can make nothing of it.
    pub roles: Vec<Option<Role>>,
    pub fit: Fit,
    /// A sentence on each thing that had to be guessed.
    pub doubts: Vec<Phrase>,
}

/// One line of a legend.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LegendEntry {
    pub symbol: Symbol,
    /// What the player knows it by.
    pub label: String,
    pub count: usize,
    pub role: Option<Role>,
}

/// What the player should know of how a file was read.
#[derive(Clone, Debug, Default)]
pub struct Notes {
    pub remarks: Vec<Phrase>,
    /// Each is a point on which the evidence allows another reading.
    pub doubts: Vec<Phrase>,
}
