//! A search at one of its steps. Each turn is two steps: a cell is taken, and then its neighbours are added.

use super::map::Map;
use super::search::Entry;
use super::search::Search;
use crate::grid::Grid;
use crate::grid::Mask;
use crate::grid::Pos;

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
    pub explored: Mask,
    pub open: Mask,
    latest: Grid<Option<u32>>,
    step: usize,
    /// How many of the search's entries had been added.
    added: usize,
}

impl SearchAtStep {
    pub fn new(map: &Map, search: Search) -> SearchAtStep {
        let nothing = Mask::empty(map.size());
        let mut searching = SearchAtStep {
            search,
            explored: nothing.clone(),
            open: nothing,
            latest: Grid::filled(map.size(), None),
            step: 0,
            added: 0,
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
            let size = self.open.size();
            (self.explored, self.open, self.latest) = (
                Mask::empty(size),
                Mask::empty(size),
                Grid::filled(size, None),
            );
            (self.step, self.added) = (0, 0);
        }
        let Search { entries, taken, .. } = &self.search;
        for entry in entries[self.added..]
            .iter()
            .take_while(|entry| entry.turn as usize <= step / 2)
        {
            self.latest[entry.cell] = Some(self.added as u32);
            self.open.set(entry.cell, true);
            self.added += 1;
        }
        for &index in &taken[self.step / 2..step / 2] {
            self.open.set(entries[index as usize].cell, false);
            self.explored.set(entries[index as usize].cell, true);
        }
        self.step = step;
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
    pub fn current(&self) -> Option<&Entry> {
        let index = self.search.taken.get(self.step.checked_sub(1)? / 2)?;
        self.search.entries.get(*index as usize)
    }

    /// What is known of the cell by now, if it has been reached.
    pub fn entry(&self, cell: Pos) -> Option<&Entry> {
        self.search.entries.get((*self.latest.get(cell)?)? as usize)
    }

    /// The entries that the last turn added.
    pub fn just_added(&self) -> impl Iterator<Item = &Entry> {
        self.search.entries[..self.added]
            .iter()
            .rev()
            .take_while(|entry| entry.turn as usize == self.turns())
    }

    /// The open list, in the order in which it would be taken.
    pub fn open_list(&self) -> Vec<&Entry> {
        let next = self.search.taken.get(self.turns());
        let mut indices: Vec<u32> = self
            .open
            .iter()
            .filter_map(|cell| self.latest[cell])
            .collect();
        indices.sort_by_cached_key(|index| (Some(index) != next, self.search.rank(*index)));
        indices
            .into_iter()
            .map(|index| &self.search.entries[index as usize])
            .collect()
    }

    /// Whether the cell is on the open list, and as good a choice for the next turn as any there.
    pub fn may_come_next(&self, cell: Pos) -> bool {
        let key = |index: u32| self.search.rank(index).key;
        let next = self.search.taken.get(self.turns());
        self.open.has(cell) && self.latest[cell].map(key) == next.copied().map(key)
    }

    pub fn route(&self) -> &[Pos] {
        if self.stage() == Stage::Arrived {
            &self.search.route
        } else {
            &[]
        }
    }
}
