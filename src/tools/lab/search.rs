//! Five searches that share one loop, and differ only in which cell they take from the open list next.
//!
//! The loop keeps every entry that it ever puts on the list, and which one it took on each turn. The lab
//! shows nothing but this record.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f64::consts::SQRT_2;

use super::map::Map;
use crate::grid::Grid;
use crate::grid::Mask;
use crate::grid::Pos;
use crate::text::keywords;

keywords! {
    /// Which cell a search takes next.
    Strategy { AStar = "astar", Dijkstra = "dijkstra", BreadthFirst = "bfs", DepthFirst = "dfs", Greedy = "greedy" }
}

keywords! {
    /// How the cost that is left is judged.
    Estimate { Manhattan = "manhattan", Octile = "octile", Euclidean = "euclidean", None = "none" }
}

/// Everything that decides how a map is searched.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Method {
    pub strategy: Strategy,
    pub estimate: Estimate,
    pub weight: f64,
    pub diagonal: bool,
}

impl Strategy {
    pub fn uses_estimate(self) -> bool {
        matches!(self, Strategy::AStar | Strategy::Greedy)
    }
}

impl Method {
    /// With the closest estimate that is never too high.
    pub fn plain(strategy: Strategy, diagonal: bool) -> Method {
        Method {
            strategy,
            estimate: if diagonal {
                Estimate::Octile
            } else {
                Estimate::Manhattan
            },
            weight: 1.0,
            diagonal,
        }
    }

    fn estimate(&self, from: Pos, to: Pos) -> f64 {
        let (across, down) = (
            f64::from(from.x.abs_diff(to.x)),
            f64::from(from.y.abs_diff(to.y)),
        );
        self.weight
            * match self.estimate {
                _ if !self.strategy.uses_estimate() => 0.0,
                Estimate::Manhattan => across + down,
                Estimate::Octile => across.max(down) + (SQRT_2 - 1.0) * across.min(down),
                Estimate::Euclidean => across.hypot(down),
                Estimate::None => 0.0,
            }
    }
}

/// A cell as it was put on the open list.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub cell: Pos,
    /// The start is its own parent.
    pub parent: Pos,
    /// The cost so far, and the estimate of the rest with its weight.
    pub g: f64,
    pub h: f64,
    pub steps: u32,
    /// How many cells had been explored when it was added.
    pub turn: u32,
    /// It takes the place of an earlier entry for its cell.
    pub is_update: bool,
}

/// Where an entry stands on the open list, lowest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    /// What the strategy goes by. Entries that are equal in this are tied.
    pub key: i64,
    tie_break: i64,
    order: i64,
}

/// Sums of square roots that should be equal may differ in their last digits, so costs are compared in millionths.
pub fn millionths(cost: f64) -> i64 {
    (cost * 1e6).round() as i64
}

/// A finished search.
pub struct Search {
    pub method: Method,
    /// In the order in which they were added.
    pub entries: Vec<Entry>,
    /// The entry that was taken on each turn.
    pub taken: Vec<u32>,
    /// From the start to the goal. Empty if there is no route.
    pub route: Vec<Pos>,
}

impl Search {
    /// `picks` are turns on which a given cell is taken, in the place of another that it is tied with.
    pub fn run(map: &Map, method: Method, picks: &[(usize, Pos)]) -> Search {
        let mut search = Search {
            method,
            entries: Vec::new(),
            taken: Vec::new(),
            route: Vec::new(),
        };
        let mut open = OpenList {
            heap: BinaryHeap::new(),
            latest: Grid::filled(map.size(), None),
            closed: Mask::empty(map.size()),
        };
        let first = Entry {
            cell: map.start,
            parent: map.start,
            g: 0.0,
            h: method.estimate(map.start, map.goal),
            steps: 0,
            turn: 0,
            is_update: false,
        };
        search.add(&mut open, first);

        while let Some(index) = open.take(
            &search.entries,
            picks.iter().find(|&&(turn, _)| turn == search.taken.len()),
        ) {
            search.taken.push(index);
            let from = search.entries[index as usize];
            if from.cell == map.goal {
                let parent = |&cell: &Pos| {
                    Some(search.entries[open.latest[cell]? as usize].parent)
                        .filter(|&parent| parent != cell)
                };
                search.route = std::iter::successors(Some(map.goal), parent).collect();
                search.route.reverse();
                break;
            }
            for (cell, cost) in moves(map, from.cell, method.diagonal) {
                let earlier = open.latest[cell].map(|index| search.entries[index as usize]);
                let g = from.g + cost;
                let is_wanted = earlier.is_none_or(|earlier| match method.strategy {
                    Strategy::AStar | Strategy::Dijkstra => millionths(g) < millionths(earlier.g),
                    Strategy::DepthFirst => true,
                    Strategy::BreadthFirst | Strategy::Greedy => false,
                });
                if is_wanted && !open.closed.has(cell) {
                    let (h, turn) = (method.estimate(cell, map.goal), search.taken.len() as u32);
                    search.add(
                        &mut open,
                        Entry {
                            cell,
                            parent: from.cell,
                            g,
                            h,
                            steps: from.steps + 1,
                            turn,
                            is_update: earlier.is_some(),
                        },
                    );
                }
            }
        }
        search
    }

    fn add(&mut self, open: &mut OpenList, entry: Entry) {
        let index = self.entries.len() as u32;
        self.entries.push(entry);
        open.latest[entry.cell] = Some(index);
        open.heap.push(Reverse((self.rank(index), index)));
    }

    pub fn rank(&self, index: u32) -> Rank {
        let Entry {
            g, h, steps, turn, ..
        } = self.entries[index as usize];
        let (oldest, newest) = (i64::from(index), -i64::from(index));
        let (key, tie_break, order) = match self.method.strategy {
            // Among equals, the one that is nearest to the goal ends the search soonest.
            Strategy::AStar => (millionths(g + h), millionths(h), newest),
            Strategy::Dijkstra => (millionths(g), 0, oldest),
            Strategy::BreadthFirst => (steps.into(), 0, oldest),
            Strategy::DepthFirst => (-i64::from(turn), 0, newest),
            Strategy::Greedy => (millionths(h), 0, newest),
        };
        Rank {
            key,
            tie_break,
            order,
        }
    }

    pub fn cost(&self) -> Option<f64> {
        let last = self.taken.last().filter(|_| !self.route.is_empty())?;
        Some(self.entries[*last as usize].g)
    }
}

/// The cells that wait to be explored. An entry that has been replaced stays in the heap, and is passed over.
struct OpenList {
    heap: BinaryHeap<Reverse<(Rank, u32)>>,
    latest: Grid<Option<u32>>,
    closed: Mask,
}

impl OpenList {
    fn take(&mut self, entries: &[Entry], pick: Option<&(usize, Pos)>) -> Option<u32> {
        let is_live = |&index: &u32| {
            let cell = entries[index as usize].cell;
            self.latest[cell] == Some(index) && !self.closed.has(cell)
        };
        let picked = pick
            .and_then(|&(_, cell)| self.latest[cell])
            .filter(is_live);
        let index = picked.or_else(|| {
            std::iter::from_fn(|| self.heap.pop())
                .map(|Reverse((_, index))| index)
                .find(is_live)
        })?;
        self.closed.set(entries[index as usize].cell, true);
        Some(index)
    }
}

/// The cells that are one move away, with the cost of each move. A diagonal cuts no corner.
pub fn moves(map: &Map, from: Pos, diagonal: bool) -> impl Iterator<Item = (Pos, f64)> {
    let straight = from.sides().into_iter().map(|cell| (cell, 1.0));
    let corners = [(1, -1), (1, 1), (-1, 1), (-1, -1)]
        .into_iter()
        .filter(move |&(dx, dy)| {
            diagonal && map.is_open(from.shifted(dx, 0)) && map.is_open(from.shifted(0, dy))
        });
    let all = straight.chain(corners.map(move |(dx, dy)| (from.shifted(dx, dy), SQRT_2)));
    all.filter(|&(cell, _)| map.is_open(cell))
        .map(|(cell, length)| (cell, length * map.cost(cell)))
}
