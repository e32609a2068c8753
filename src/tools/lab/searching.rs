//! A search at one of its steps. Each turn is two steps: a cell is taken, and then its neighbours are added.

use std::cell::OnceCell;

use super::map::Map;
use super::search::{End, Entry, Reached, Search};
use crate::grid::{Mask, Pos, Size};

/// What a step of a search did.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Began,
    Took,
    Added,
    Arrived,
    RanOut,
}

/// A search, and how things stood after some number of its steps.
pub struct SearchAtStep {
    pub search: Search,
    /// From the start, and from the goal.
    pub fronts: [Front; 2],
    step: usize,
    /// How many of the search's entries had been added.
    added: usize,
    /// The search's entries, sorted by cell and then by age. A comparison of a large map never asks for this.
    by_cell: OnceCell<Vec<u32>>,
}

/// How far a search has come from one end.
#[derive(Clone, Debug, PartialEq)]
pub struct Front {
    pub explored: Mask,
    pub open: Mask,
}

impl Front {
    fn pair(size: Size) -> [Front; 2] {
        [(); 2].map(|()| Front {
            explored: Mask::empty(size),
            open: Mask::empty(size),
        })
    }
}

impl SearchAtStep {
    pub fn new(map: &Map, search: Search) -> SearchAtStep {
        let mut searching = SearchAtStep {
            search,
            fronts: Front::pair(map.size()),
            step: 0,
            added: 0,
            by_cell: OnceCell::new(),
        };
        searching.seek(0);
        searching
    }

    pub fn steps(&self) -> usize {
        2 * self.search.taken.len() + usize::from(self.search.route.is_empty())
    }

    /// Going back starts afresh, which is one quick pass over the record.
    pub fn seek(&mut self, step: usize) {
        let step = step.min(self.steps());
        if step < self.step {
            (self.fronts, self.step, self.added) = (Front::pair(self.fronts[0].open.size()), 0, 0);
        }
        let Search { entries, taken, .. } = &self.search;
        for entry in entries[self.added..]
            .iter()
            .take_while(|entry| entry.turn as usize <= step / 2)
        {
            self.fronts[entry.end as usize].open.set(entry.cell, true);
            self.added += 1;
        }
        for entry in taken[self.step / 2..step / 2]
            .iter()
            .map(|&index| &entries[index as usize])
        {
            let front = &mut self.fronts[entry.end as usize];
            front.open.set(entry.cell, false);
            front.explored.set(entry.cell, true);
        }
        self.step = step;
    }

    /// The end whose turn is next.
    pub fn end(&self) -> End {
        self.search
            .taken
            .get(self.turns())
            .map_or(End::Start, |&index| self.search.entries[index as usize].end)
    }

    pub fn front(&self) -> &Front {
        &self.fronts[self.end() as usize]
    }

    pub fn stage(&self) -> Stage {
        match self.step {
            0 => Stage::Began,
            step if step == self.steps() && self.search.route.is_empty() => Stage::RanOut,
            step if step == self.steps() => Stage::Arrived,
            step if step % 2 == 1 => Stage::Took,
            _ => Stage::Added,
        }
    }

    /// How many cells have been explored.
    pub fn turns(&self) -> usize {
        self.step / 2
    }

    /// The entry that was taken last.
    pub fn current(&self) -> Option<Reached> {
        let index = self.search.taken.get(self.step.checked_sub(1)? / 2)?;
        Some(self.search.reached(*index))
    }

    /// What is known of the cell by now, if it has been reached.
    pub fn entry(&self, cell: Pos) -> Option<Reached> {
        let mut ends = [self.end(), End::Start, End::Goal].into_iter();
        let index = ends.find_map(|end| self.latest(end, cell))?;
        Some(self.search.reached(index))
    }

    /// The last entry for the cell that has been added from this end.
    fn latest(&self, end: End, cell: Pos) -> Option<u32> {
        let entry = |index: u32| &self.search.entries[index as usize];
        let by_cell = self.by_cell.get_or_init(|| {
            let mut indices: Vec<u32> = (0..self.search.entries.len() as u32).collect();
            indices.sort_by_key(|&index| entry(index).cell);
            indices
        });
        let first = by_cell.partition_point(|&index| entry(index).cell < cell);
        by_cell[first..]
            .iter()
            .copied()
            .take_while(|&index| entry(index).cell == cell && (index as usize) < self.added)
            .filter(|&index| entry(index).end == end)
            .last()
    }

    /// Whether the cell has been reached by now.
    pub fn has_reached(&self, cell: Pos) -> bool {
        self.fronts
            .iter()
            .any(|front| front.explored.has(cell) || front.open.has(cell))
    }

    /// The entries that the last turn added.
    pub fn just_added(&self) -> impl Iterator<Item = &Entry> {
        self.search.entries[..self.added]
            .iter()
            .rev()
            .take_while(|entry| entry.turn as usize == self.turns())
    }

    /// The open list, in the order in which it would be taken.
    pub fn open_list(&self) -> Vec<Reached> {
        let next = self.search.taken.get(self.turns());
        let mut indices: Vec<u32> = self
            .front()
            .open
            .iter()
            .filter_map(|cell| self.latest(self.end(), cell))
            .collect();
        indices.sort_by_cached_key(|index| (Some(index) != next, self.search.rank(*index)));
        indices
            .into_iter()
            .map(|index| self.search.reached(index))
            .collect()
    }

    /// Whether the cell is on the open list, and as good a choice for the next turn as any there.
    pub fn may_come_next(&self, cell: Pos) -> bool {
        let next = self.search.taken.get(self.turns());
        self.front().open.has(cell)
            && self
                .latest(self.end(), cell)
                .zip(next)
                .is_some_and(|(entry, &next)| self.search.is_as_good(entry, next))
    }

    pub fn is_waiting(&self, entry: &Reached) -> bool {
        self.fronts[entry.end as usize].open.has(entry.cell)
    }

    pub fn route(&self) -> &[Pos] {
        if self.stage() == Stage::Arrived {
            &self.search.route
        } else {
            &[]
        }
    }
}
