//! Something that the solver has to say: a sentence, and the marks on the board that it speaks of.

use serde::{Deserialize, Serialize};

use super::solver::Pattern;
use crate::engine::session::Steps;
use crate::grid::Pos;
use crate::text::chips::Chip;
use crate::text::{Named, Sentence, words};

/// A hint, a verdict or a reason, as steps of one sentence each. There is at least one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    pub pattern: Option<Pattern>,
    pub steps: Vec<Remark>,
    shown: usize,
}

impl Explanation {
    pub fn new(pattern: Option<Pattern>, steps: Vec<Remark>) -> Explanation {
        Explanation {
            pattern,
            steps,
            shown: 0,
        }
    }

    pub fn remark(&self) -> &Remark {
        &self.steps[self.shown]
    }

    pub fn last(&self) -> &Remark {
        &self.steps[self.steps.len() - 1]
    }

    /// Goes on to the next step, or from the last to the first. Returns whether there was a next.
    pub fn advance(&mut self) -> bool {
        self.shown = (self.shown + 1) % self.steps.len();
        self.shown > 0
    }

    /// Puts a sentence before the steps, with the marks of the answer.
    pub fn after(mut self, sentence: Sentence) -> Explanation {
        let marks = Marks {
            target: self.last().marks.target,
            ..Marks::default()
        };
        self.steps.insert(0, Remark { sentence, marks });
        self
    }

    pub fn progress(&self) -> Steps {
        Steps {
            title: self.pattern.map_or(words::HINT, Named::name),
            shown: self.shown,
            count: self.steps.len(),
            practice: self.pattern.map(Pattern::drill_address),
        }
    }
}

impl From<Remark> for Explanation {
    fn from(remark: Remark) -> Explanation {
        Explanation::new(None, vec![remark])
    }
}

/// One sentence, and the marks that it speaks of.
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

impl Target {
    pub fn chip(self) -> Chip {
        match self {
            Target::Safe => Chip::Safe,
            Target::Mine => Chip::Danger,
            Target::Guess => Chip::Guess,
        }
    }
}
