//! Odds, explanations and best play. Everything here sees a [`Position`]: the open numbers and the mine total.

mod advice;
mod autoplay;
mod certain;
mod claims;
mod conflict;
mod count;
mod counting;
mod endgame;
mod grade;
mod groups;
mod guess;
mod odds;
mod pattern;
mod position;
mod prove;
mod puzzle;
mod verdict;
mod weight;

pub use advice::{Advice, advise, advise_opening};
#[cfg(any(test, feature = "bench"))]
pub use autoplay::play_out;
pub use autoplay::{Moves, moves};
pub use certain::{certain_by_numbers, learn_by_counting};
pub use claims::{Claim, Number, Pair};
pub use conflict::{conflict, is_possible};
pub use counting::Counting;
pub use grade::{Grade, Grader};
pub use odds::{odds, thousandths};
pub use pattern::Pattern;
pub use position::Position;
pub use prove::{Proof, Rule, prove};
pub use verdict::{Verdict, judge};

/// No way of laying the mines fits the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction;

#[cfg(test)]
mod tests;
pub use odds::{Odds, odds_without_total};
pub use prove::prove_without_total;
