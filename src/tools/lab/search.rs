//! Seven searches that share one loop. They differ in which entry they take next, and in what they add.
//!
//! The loop keeps every entry that it ever puts on the list, and which one it took on each turn. The lab shows nothing
//! but this record.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::jump;
use super::map::Map;
use super::method::{Heuristic, Method, way_between};
use crate::grid::{Grid, Mask, Pos};
use crate::tools::lab::{Strategy, Ties};

/// A cell as it was put on the open list.
#[derive(Clone, Copy, Debug)]
pub struct Reached {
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
    pub end: End,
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

/// The end that a list grows from. Only a bidirectional search has one from the goal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Start,
    Goal,
}

/// A finished search.
pub struct Search {
    pub method: Method,
    /// In the order in which they were added.
    pub entries: Vec<Reached>,
    /// The entry that was taken on each turn.
    pub taken: Vec<u32>,
    /// From the start to the goal. Empty if there is no route.
    pub route: Vec<Pos>,
    pub cost: Option<f64>,
    /// How many of the picks that it was given were fair.
    pub fair_picks: usize,
}

/// The cells that wait to be explored from one end. An entry that has been replaced stays in the heap, and is passed over.
struct OpenList {
    heap: BinaryHeap<Reverse<(Rank, u32)>>,
    latest: Grid<Option<u32>>,
    closed: Mask,
}

/// A search that is running.
pub struct Run {
    search: Search,
    lists: Vec<OpenList>,
    /// The cheapest route that is known: its cost, and the cell at which it reaches the goal or its two halves meet.
    best: Option<(f64, Pos)>,
}

impl Search {
    /// It takes `picks` first, in their order, for as long as each is tied for the next turn.
    pub fn run(map: &Map, method: Method, picks: &[Pos]) -> Search {
        let mut run = Run::new(map, method);
        while run.take_turn(map, picks) {}
        run.finish()
    }

    /// Whether the entry may be taken in the place of `first`. Where a rule for ties is stated, none may.
    pub fn is_as_good(&self, entry: u32, first: u32) -> bool {
        entry == first
            || self.method.ties == Ties::Usual && self.rank(entry).key == self.rank(first).key
    }

    pub fn rank(&self, index: u32) -> Rank {
        let Reached {
            g, h, steps, turn, ..
        } = self.entries[index as usize];
        let (oldest, newest) = (i64::from(index), -i64::from(index));
        let (key, tie_break, order) = match self.method.strategy {
            // Among equals, the one that is nearest to the goal ends the search soonest.
            Strategy::AStar | Strategy::JumpPoint => (millionths(g + h), millionths(h), newest),
            Strategy::Dijkstra | Strategy::Bidirectional => (millionths(g), 0, oldest),
            Strategy::BreadthFirst => (steps.into(), 0, oldest),
            Strategy::DepthFirst => (-i64::from(turn), 0, newest),
            Strategy::Greedy => (millionths(h), 0, newest),
        };
        match self.method.ties {
            Ties::Usual => Rank {
                key,
                tie_break,
                order,
            },
            Ties::Oldest => Rank {
                key,
                tie_break: 0,
                order: oldest,
            },
            Ties::Newest => Rank {
                key,
                tie_break: 0,
                order: newest,
            },
        }
    }

    /// The entries that were taken, in order.
    pub fn expanded(&self) -> impl Iterator<Item = &Reached> {
        self.taken
            .iter()
            .map(|&index| &self.entries[index as usize])
    }
}

impl Run {
    pub fn new(map: &Map, method: Method) -> Run {
        let search = Search {
            method,
            entries: Vec::new(),
            taken: Vec::new(),
            route: Vec::new(),
            cost: None,
            fair_picks: 0,
        };
        let mut run = Run {
            search,
            lists: Vec::new(),
            best: None,
        };
        let ends = [(End::Start, map.start), (End::Goal, map.goal)];
        let ends = &ends[..if method.strategy == Strategy::Bidirectional {
            2
        } else {
            1
        }];
        run.lists.resize_with(ends.len(), || OpenList {
            heap: BinaryHeap::new(),
            latest: Grid::filled(map.size(), None),
            closed: Mask::empty(map.size()),
        });
        for &(end, cell) in ends {
            run.add(Reached {
                cell,
                parent: cell,
                g: 0.0,
                h: method.estimate(cell, map.goal),
                steps: 0,
                turn: 0,
                is_update: false,
                end,
            });
        }
        run
    }

    /// Explores one cell, and returns whether there is more to do.
    pub fn take_turn(&mut self, map: &Map, picks: &[Pos]) -> bool {
        let end = [End::Start, End::Goal][self.search.taken.len() % self.lists.len()];
        let Some(from) = self.take(end, picks) else {
            return false;
        };
        if self.lists.len() == 1 && from.cell == map.goal {
            self.best = Some((from.g, from.cell));
            return false;
        }
        self.expand(map, from);
        !self.cannot_do_better()
    }
    fn latest(&self, end: End, cell: Pos) -> Option<Reached> {
        Some(self.search.entries[(*self.lists.get(end as usize)?.latest.get(cell)?)? as usize])
    }

    fn add(&mut self, entry: Reached) {
        let index = self.search.entries.len() as u32;
        self.search.entries.push(entry);
        let list = &mut self.lists[entry.end as usize];
        list.latest[entry.cell] = Some(index);
        list.heap.push(Reverse((self.search.rank(index), index)));
        if let [Some(ahead), Some(behind)] =
            [End::Start, End::Goal].map(|end| self.latest(end, entry.cell))
            && self
                .best
                .is_none_or(|(cost, _)| millionths(ahead.g + behind.g) < millionths(cost))
        {
            self.best = Some((ahead.g + behind.g, entry.cell));
        }
    }

    /// The entry that the search itself would take next.
    fn first(&mut self, end: End) -> Option<u32> {
        let list = self.lists.get_mut(end as usize)?;
        loop {
            let &Reverse((_, index)) = list.heap.peek()?;
            let cell = self.search.entries[index as usize].cell;
            if list.latest[cell] == Some(index) && !list.closed.has(cell) {
                return Some(index);
            }
            list.heap.pop();
        }
    }

    fn take(&mut self, end: End, picks: &[Pos]) -> Option<Reached> {
        let first = self.first(end)?;
        let (search, list) = (&mut self.search, &mut self.lists[end as usize]);
        let pick = picks
            .get(search.taken.len())
            .filter(|&&cell| search.fair_picks == search.taken.len() && !list.closed.has(cell));
        let fair = pick
            .and_then(|&cell| *list.latest.get(cell)?)
            .filter(|&index| search.is_as_good(index, first));
        search.fair_picks += usize::from(fair.is_some());
        search.taken.push(fair.unwrap_or(first));
        let entry = search.entries[fair.unwrap_or(first) as usize];
        list.closed.set(entry.cell, true);
        Some(entry)
    }

    fn expand(&mut self, map: &Map, from: Reached) {
        let method = self.search.method;
        // A step costs what the cell that it enters does, and the search from the goal walks each step backward.
        let costed = |(cell, length): (Pos, f64)| {
            (
                cell,
                length
                    * map.cost(if from.end == End::Start {
                        cell
                    } else {
                        from.cell
                    }),
            )
        };
        let successors = if method.strategy == Strategy::JumpPoint {
            jump::jumps(map, &method, from.cell, from.parent)
        } else {
            method.moves(map, from.cell).map(costed).collect()
        };
        for (cell, cost) in successors {
            let (earlier, g) = (self.latest(from.end, cell), from.g + cost);
            let is_wanted = earlier.is_none_or(|earlier| match method.strategy {
                Strategy::DepthFirst => true,
                Strategy::BreadthFirst | Strategy::Greedy => false,
                _ => millionths(g) < millionths(earlier.g),
            });
            if is_wanted && !self.lists[from.end as usize].closed.has(cell) {
                self.add(Reached {
                    cell,
                    parent: from.cell,
                    g,
                    h: method.estimate(cell, map.goal),
                    steps: from.steps + 1,
                    turn: self.search.taken.len() as u32,
                    is_update: earlier.is_some(),
                    end: from.end,
                });
            }
        }
    }

    /// Any route that is still unknown passes through an entry of each list, so it costs at least their two lowest.
    fn cannot_do_better(&mut self) -> bool {
        let Some((cost, _)) = self.best else {
            return false;
        };
        let lowest = [End::Start, End::Goal].map(|end| {
            self.first(end)
                .map_or(cost, |index| self.search.entries[index as usize].g)
        });
        millionths(lowest[0] + lowest[1]) >= millionths(cost)
    }

    pub fn finish(self) -> Search {
        let Some((cost, meeting)) = self.best else {
            return self.search;
        };
        let back_to = |end: End| {
            let mut cells = vec![meeting];
            while let Some(Reached {
                mut cell, parent, ..
            }) = self
                .latest(end, cells[cells.len() - 1])
                .filter(|entry| entry.parent != entry.cell)
            {
                // A jump passes over the cells between.
                let (dx, dy) = way_between(cell, parent);
                while cell != parent {
                    cell = cell.shifted(dx, dy);
                    cells.push(cell);
                }
            }
            cells
        };
        let route = back_to(End::Start)
            .into_iter()
            .rev()
            .chain(back_to(End::Goal).into_iter().skip(1))
            .collect();
        Search {
            route,
            cost: Some(cost),
            ..self.search
        }
    }
}

/// The cell at which the heuristic most exceeds the true cost to the goal, and those two.
pub fn overestimate(map: &Map, method: Method) -> Option<(Pos, f64, f64)> {
    if !method.strategy.uses_heuristic()
        || method.weight <= 1.0 && !(method.diagonal && method.heuristic == Heuristic::Manhattan)
    {
        return None;
    }
    let mut unreached = Mask::from_fn(map.size(), |_| true);
    let mut heap = BinaryHeap::from([Reverse((0, map.goal))]);
    let mut worst = None;
    // Whole millionths drift a little over many diagonals, so an excess must be more than that.
    let mut most = 0.001;
    while let Some(Reverse((cost, cell))) = heap.pop() {
        if !unreached.has(cell) {
            continue;
        }
        unreached.set(cell, false);
        let (estimate, truth) = (method.estimate(cell, map.goal), cost as f64 / 1e6);
        if estimate - truth > most {
            (worst, most) = (Some((cell, estimate, truth)), estimate - truth);
        }
        heap.extend(
            method
                .moves(map, cell)
                .map(|(next, length)| Reverse((cost + millionths(length * map.cost(cell)), next))),
        );
    }
    worst
}
