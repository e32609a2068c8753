//! Odds, explanations and best play. Everything here sees a [`Position`]: the open numbers and the mine total.

mod autoplay;
mod count;
mod endgame;
mod explain;
mod groups;
mod guess;
mod odds;
mod position;
mod puzzle;
mod weight;

#[cfg(any(test, feature = "bench"))]
pub use autoplay::play_out;
pub use autoplay::{Moves, moves};
pub use explain::{Advice, Proof, Rule, Verdict, advise, judge, thousandths};
pub use odds::odds;
pub use position::Position;

/// No way of laying the mines fits the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction;

#[cfg(test)]
mod tests;
