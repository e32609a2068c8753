//! Something that the solver has to say: a sentence, and the marks on the board that it speaks of.

use serde::{Deserialize, Serialize};

use crate::grid::Pos;
use crate::text::Sentence;

/// A verdict, or one step of a hint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark {
    pub sentence: Sentence,
    pub marks: Marks,
}

/// What is drawn with a sentence.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub ringed: Vec<Pos>,
    /// The second of two numbers, which may show the same digit as the first.
    pub boxed: Option<Pos>,
    pub shaded: Vec<Pos>,
    /// Proven mines that the reasoning takes as known.
    pub given: Vec<Pos>,
    /// What would follow from a supposition.
    pub supposed_mines: Vec<Pos>,
    pub supposed_safe: Vec<Pos>,
    pub target: Option<(Pos, Target)>,
}

/// What the marked cell is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    Safe,
    Mine,
    Guess,
}

impl Marks {
    /// The cell to bring into view.
    pub fn spot(&self) -> Option<Pos> {
        self.target
            .map(|(cell, _)| cell)
            .or(self.ringed.first().copied())
    }
}
