//! Seven searches that share one loop. They differ in which entry they take next, and in what they add.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::jump;
use super::map::Map;
use super::method::{Heuristic, Method, Strategy, way_between};
use super::search::{End, Entry, Rank, Reached, Search, millionths};
use crate::grid::{Grid, Mask, Pos};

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

impl Run {
    pub fn new(map: &Map, method: Method) -> Run {
        let search = Search {
            method,
            goal: map.goal,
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
            run.add(Entry {
                cell,
                g: 0.0,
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
        let index = (*self.lists.get(end as usize)?.latest.get(cell)?)?;
        Some(self.search.reached(index))
    }

    fn add(&mut self, entry: Entry) {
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
        let entry = search.reached(fair.unwrap_or(first));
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
                self.add(Entry {
                    cell,
                    g,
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

    pub fn finish(mut self) -> Search {
        self.search.entries.shrink_to_fit();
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
