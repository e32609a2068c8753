//! The names that players give to the shapes of reasoning.

use super::claims::{Pair, Settled};
use crate::engine::link::{Param, Route};
use crate::games::mines::words;
use crate::grid::Pos;
use crate::text::keywords;

/// A number that frees this many cells at once looks into a hole, or round a corner.
const CELLS_OF_A_HOLE: usize = 3;

keywords! {
    /// A shape of reasoning. The words name drills in links and in stored progress.
    Pattern {
        /// A number has only as many closed cells as it shows.
        Full = "full",
        Finished = "finished",
        OneOne = "1-1",
        OneTwo = "1-2",
        OneTwoOne = "1-2-1",
        OneTwoTwoOne = "1-2-2-1",
        /// Two numbers, of which known mines must first be taken off.
        Reduced = "reduce",
        Hole = "hole",
        /// Any other two numbers.
        Overlap = "overlap",
        /// Three numbers or more.
        Chain = "chain",
        MineCount = "count",
    }
}

impl Pattern {
    /// The page on which a pattern is practised, and the value that names the pattern there.
    pub const DRILL: Route = Route("learn/drill");
    pub const PARAM: Param<Pattern> = Param::word("pattern", words::PATTERN, Pattern::OneOne);

    pub fn drill_address(self) -> String {
        Pattern::DRILL.with(&Pattern::PARAM.set_to(self))
    }
    pub(super) fn of_pair(pair: &Pair, settled: &Settled) -> Pattern {
        let Pair { higher, lower } = pair;
        // What the numbers further along the row or column of the two show, where known mines do not change that.
        let beyond = |steps: usize| {
            let dir = lower.at.dir_to(higher.at)?;
            let at = (0..steps).fold(higher.at, |at: Pos, _| at.step(dir));
            settled
                .number(at)
                .filter(|number| !number.is_reduced() && !number.cells.is_empty())
                .map(|number| number.shows)
        };
        match (lower.shows, higher.shows) {
            _ if higher.is_reduced() || lower.is_reduced() => Pattern::Reduced,
            _ if pair.needy_only().is_empty() && pair.content_only().len() >= CELLS_OF_A_HOLE => {
                Pattern::Hole
            }
            (1, 1) => Pattern::OneOne,
            (1, 2) if higher.cells.len() == 3 && beyond(1) == Some(1) => Pattern::OneTwoOne,
            (1, 2) if higher.cells.len() == 3 && (beyond(1), beyond(2)) == (Some(2), Some(1)) => {
                Pattern::OneTwoTwoOne
            }
            (1, 2) => Pattern::OneTwo,
            _ => Pattern::Overlap,
        }
    }
}
