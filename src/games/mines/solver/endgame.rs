//! Perfect play once few layouts remain: lists them all, and finds the guess that goes on to win in the most.

use std::collections::BTreeMap;

use super::count::Tally;
use super::odds::Analysis;
use super::puzzle::unknown_cells;
use crate::grid::Pos;

const MOST_LAYOUTS: f64 = 1000.0;
/// The work allowed, in cells of layouts looked at.
const WORK: usize = 6_000_000;
/// What a cell shows in a layout that has a mine there.
const MINE: u8 = 9;

/// A set of the unknown cells, by their index.
type Bits = u128;

/// `None` if too much remains to search.
pub fn best_guess(analysis: &Analysis, tally: &Tally) -> Option<Pos> {
    if !tally.layouts.is_at_most(MOST_LAYOUTS) || analysis.puzzle.unknown > Bits::BITS {
        return None;
    }
    // Cells in clues come first, in the order that settles clues soonest.
    let mut cells: Vec<Pos> = tally.cells().map(|(cell, _)| cell).collect();
    let remote: Vec<Pos> = unknown_cells(&analysis.known)
        .filter(|cell| !cells.contains(cell))
        .collect();
    cells.extend(remote);
    let bits = |wanted: &dyn Fn(&Pos) -> bool| {
        cells
            .iter()
            .rev()
            .fold(0, |bits, cell| bits << 1 | Bits::from(wanted(cell)))
    };

    let mut rules: Vec<(Bits, u32)> = analysis
        .puzzle
        .clues
        .iter()
        .map(|clue| (bits(&|cell| clue.cells.contains(cell)), clue.mines))
        .collect();
    rules.push((bits(&|_| true), analysis.puzzle.mines?));
    let layouts = layouts(cells.len(), &rules)?;

    let shown_by = |(index, cell): (usize, &Pos)| {
        let around = bits(&|near| near.touches(*cell));
        layouts
            .iter()
            .map(|layout| {
                if layout >> index & 1 == 1 {
                    MINE
                } else {
                    (layout & around).count_ones() as u8
                }
            })
            .collect()
    };
    let mut search = Search {
        shows: cells.iter().enumerate().map(shown_by).collect(),
        wins: BTreeMap::new(),
        work: 0,
    };
    let all: Vec<u16> = (0..layouts.len() as u16).collect();
    search.best(&all)?.1.map(|index| cells[index])
}

/// Every set of mines that puts the right number in each rule's cells.
fn layouts(cell_count: usize, rules: &[(Bits, u32)]) -> Option<Vec<Bits>> {
    let mut found = Vec::new();
    let mut partial: Vec<(usize, Bits)> = vec![(0, 0)];
    for _ in 0..WORK / rules.len() {
        let Some((decided, mines)) = partial.pop() else {
            return Some(found);
        };
        if decided == cell_count {
            found.push(mines);
            continue;
        }
        let (cell, later) = (1 << decided, Bits::MAX << decided << 1);
        for mines in [mines, mines | cell] {
            let can_hold = |&(cells, needed): &(Bits, u32)| {
                cells & cell == 0
                    || ((cells & mines).count_ones()..=(cells & (mines | later)).count_ones())
                        .contains(&needed)
            };
            if rules.iter().all(can_hold) {
                partial.push((decided + 1, mines));
            }
        }
    }
    None
}

/// A search of the whole game, with its results so far.
struct Search {
    /// By cell, then by layout.
    shows: Vec<Vec<u8>>,
    wins: BTreeMap<Vec<u16>, usize>,
    work: usize,
}

impl Search {
    /// In how many of `layouts` best play wins, and the cell it opens. The depth is at most the 128 cells.
    fn best(&mut self, layouts: &[u16]) -> Option<(usize, Option<usize>)> {
        self.work += layouts.len() * self.shows.len();
        if self.work > WORK {
            return None;
        }
        let mut telling = Vec::new();
        for (cell, shows) in self.shows.iter().enumerate() {
            let numbers = layouts
                .iter()
                .map(|&layout| shows[usize::from(layout)])
                .filter(|&shown| shown != MINE);
            let (safe_in, seen) = numbers.fold((0, 0u16), |(count, seen), number| {
                (count + 1, seen | 1 << number)
            });
            if seen.count_ones() > 1 {
                telling.push((safe_in, cell));
            }
        }
        telling.sort_unstable_by(|a, b| b.cmp(a));

        // If no cell tells anything, all that is left is to bet on one layout.
        let mut best = (1, None);
        for (safe_in, cell) in telling {
            if safe_in <= best.0 {
                break;
            }
            let wins = self.wins_opening(cell, layouts, safe_in, best.0)?;
            if wins > best.0 {
                best = (wins, Some(cell));
            }
            // Opening a safe cell costs nothing, so no other move can beat it.
            if safe_in == layouts.len() {
                break;
            }
        }
        Some(best)
    }

    /// The wins after opening `cell`, or some number up to `to_beat` if they are no more than that.
    fn wins_opening(
        &mut self,
        cell: usize,
        layouts: &[u16],
        safe_in: usize,
        to_beat: usize,
    ) -> Option<usize> {
        let mut outcomes: [Vec<u16>; MINE as usize + 1] = Default::default();
        for &layout in layouts {
            outcomes[usize::from(self.shows[cell][usize::from(layout)])].push(layout);
        }

        let mut at_most = safe_in;
        for outcome in outcomes
            .into_iter()
            .take(MINE.into())
            .filter(|outcome| outcome.len() > 1)
        {
            at_most -= outcome.len();
            at_most += match self.wins.get(&outcome) {
                Some(&wins) => wins,
                None => {
                    let wins = self.best(&outcome)?.0;
                    self.wins.insert(outcome, wins);
                    wins
                }
            };
            if at_most <= to_beat {
                break;
            }
        }
        Some(at_most)
    }
}
