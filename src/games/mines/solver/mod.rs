//! Odds, explanations and best play. Everything here sees a [`Position`]: the open numbers and the mine total.

mod advice;
mod autoplay;
mod certain;
mod claims;
mod conflict;
mod count;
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

pub use advice::Advice;
pub use advice::advise;
pub use advice::advise_opening;
pub use autoplay::Moves;
pub use autoplay::moves;
#[cfg(any(test, feature = "bench"))]
pub use autoplay::play_out;
pub use certain::certain_by_numbers;
pub use certain::learn_by_counting;
pub use claims::Claim;
pub use claims::Number;
pub use claims::Pair;
pub use conflict::conflict;
pub use conflict::is_possible;
pub use grade::Grade;
pub use grade::Grader;
pub use odds::odds;
pub use odds::thousandths;
pub use pattern::Pattern;
pub use position::Position;
pub use prove::Proof;
pub use prove::Rule;
pub use prove::prove;
pub use verdict::Verdict;
pub use verdict::judge;

/// No way of laying the mines fits the numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contradiction;

#[cfg(test)]
mod tests;
pub use odds::Odds;
pub use odds::odds_without_total;
pub use prove::prove_without_total;
