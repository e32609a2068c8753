//! The names that players give to the shapes of reasoning.

use super::Position;
use super::claims::{Pair, Settled};
use crate::engine::link::{Param, Route};
use crate::games::mines::words;
use crate::grid::{Dir, Mask, Pos};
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
    /// The cells that this pattern settles wherever it shows on a board with these right `flags`, for the patterns that can
    /// be told by their numbers alone.
    pub fn settled_cells(self, position: &Position, flags: &Mask) -> Vec<Pos> {
        let size = position.size();
        let shows = |at: Pos| position.numbers.get(at).copied().flatten();
        let flagged = |at: Pos| size.around(at).filter(|&near| flags.has(near)).count();
        let closed = |at: Pos| -> Vec<Pos> {
            size.around(at)
                .filter(|&near| shows(near).is_none() && !flags.has(near))
                .collect()
        };
        let row: &[u8] = match self {
            Pattern::Full | Pattern::Finished => {
                let settles = |&at: &Pos| {
                    let needed = flagged(at)
                        + if self == Pattern::Full {
                            closed(at).len()
                        } else {
                            0
                        };
                    shows(at).map(usize::from) == Some(needed)
                };
                return size.cells().filter(settles).flat_map(closed).collect();
            }
            Pattern::OneOne => &[1, 1],
            Pattern::OneTwo => &[1, 2],
            Pattern::OneTwoOne => &[1, 2, 1],
            Pattern::OneTwoTwoOne => &[1, 2, 2, 1],
            _ => return Vec::new(),
        };
        let mut cells = Vec::new();
        for (first, dir) in size
            .cells()
            .flat_map(|first| Dir::ALL.map(|dir| (first, dir)))
        {
            let numbers: Vec<Pos> = std::iter::successors(Some(first), |at| Some(at.step(dir)))
                .take(row.len())
                .collect();
            if !numbers
                .iter()
                .zip(row)
                .all(|(&at, &number)| shows(at) == Some(number) && flagged(at) == 0)
            {
                continue;
            }
            let around: Vec<Vec<Pos>> = numbers.into_iter().map(closed).collect();
            let only_of = |own: usize, other: usize| -> Vec<Pos> {
                around[own]
                    .iter()
                    .copied()
                    .filter(|cell| !around[other].contains(cell))
                    .collect()
            };
            match self {
                Pattern::OneOne if only_of(0, 1).is_empty() => cells.extend(only_of(1, 0)),
                Pattern::OneTwo if only_of(1, 0).len() == 1 => {
                    cells.extend([only_of(1, 0), only_of(0, 1)].concat());
                }
                Pattern::OneTwoOne | Pattern::OneTwoTwoOne
                    if is_in_line(&around.concat()) && around[1].len() == 3 =>
                {
                    cells.extend(around.concat());
                }
                _ => {}
            }
        }
        cells
    }

    pub(super) fn of_pair(pair: &Pair, settled: &Settled) -> Pattern {
        let Pair { higher, lower } = pair;
        // What the numbers further along the row or column of the two show, where known mines do not change that.
        let beyond = |steps: usize| {
            let dir = lower.at.dir_to(higher.at)?;
            let at = (0..steps).fold(higher.at, |at: Pos, _| at.step(dir));
            settled
                .number(at)
                .filter(|number| {
                    !number.is_reduced()
                        && !number.cells.is_empty()
                        && is_in_line(
                            &[&lower.cells[..], &higher.cells[..], &number.cells[..]].concat(),
                        )
                })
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

/// Whether the cells lie in one row or one column, as along a straight wall.
fn is_in_line(cells: &[Pos]) -> bool {
    cells.iter().all(|cell| cell.x == cells[0].x) || cells.iter().all(|cell| cell.y == cells[0].y)
}
