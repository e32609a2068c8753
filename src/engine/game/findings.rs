//! What a game has to say of one of its own logs, as data for the review to show.

use serde::{Deserialize, Serialize};

use crate::engine::scene::Strokes;
use crate::engine::session::Timed;
use crate::grid::Pos;
use crate::text::{Lang, Phrase};

/// A game to be reviewed.
pub struct Played<'a, M> {
    pub began_ms: u32,
    pub moves: &'a [Timed<M>],
    pub lang: Lang,
}

impl<M> Played<'_, M> {
    /// The clock once `step` moves were made.
    pub fn clock_at(&self, step: usize) -> u32 {
        step.checked_sub(1)
            .map_or(self.began_ms, |last| self.moves[last].clock_ms)
    }
}

/// A whole review. Its words are in the language that was asked for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Findings {
    pub counts: Vec<Count>,
    /// Figures of how much work the player did.
    pub effort: Vec<Count>,
    pub other_way: Option<OtherWay>,
    /// Sentences on the game as a whole.
    pub notes: Vec<String>,
    /// In the order of their steps.
    pub moments: Vec<Moment>,
    /// For each position from the first, how much of the way to a win it is, in thousandths.
    pub progress: Vec<u16>,
    /// What is drawn over every position.
    pub marks: Strokes,
}

/// A better way to play the same board, to be watched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OtherWay {
    pub label: String,
    /// The JSON of its first position, and its moves as a log holds them.
    pub start: String,
    pub moves: Vec<u8>,
}

/// A figure of a review.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Count {
    pub label: String,
    pub value: u32,
    pub severity: Severity,
}

impl Count {
    pub fn new(lang: Lang, label: Phrase, value: u32, severity: Severity) -> Count {
        Count {
            label: lang.text(label),
            value,
            severity,
        }
    }
}

/// How much something went against the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Severity {
    Remark,
    Slip,
    Blunder,
}

/// A position at which the game turned, or could have.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// How many moves had been made. The move that it speaks of is the next.
    pub step: u32,
    pub severity: Severity,
    pub title: String,
    pub detail: String,
    /// The reasoning behind it, one step at a time.
    pub steps: Vec<Step>,
    /// The cell to bring into view.
    pub spot: Pos,
    pub marks: Strokes,
    /// The address of a drill for what was missed.
    pub practice: Option<String>,
}

/// One sentence of a moment's reasoning, and what is drawn with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub text: String,
    pub marks: Strokes,
}

impl Findings {
    /// Adds a moment in its place, after any others of the same step.
    pub fn add(&mut self, moment: Moment) {
        let place = self
            .moments
            .partition_point(|other| other.step <= moment.step);
        self.moments.insert(place, moment);
    }
}

/// How much of `whole` is done when `left` remains, in thousandths.
pub fn share_done(left: u32, whole: u32) -> u16 {
    (u64::from(whole.saturating_sub(left)) * 1000 / u64::from(whole.max(1))) as u16
}
