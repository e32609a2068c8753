//! A generator at one of its steps, played back from its own trace.

use crate::games::maze::{self, Change, Plan, Spec, Step};
use crate::grid::{Mask, Pos};

/// A maze, and how it stood after some number of its generator's steps.
pub struct Carving {
    pub finished: Plan,
    pub floor: Mask,
    /// The stack, the frontier or the random walk.
    pub queued: Mask,
    changes: Vec<(Pos, Change)>,
    /// For each step from none, how many changes had been made.
    ends: Vec<usize>,
    step: usize,
}

impl Carving {
    pub fn new(spec: &Spec) -> Carving {
        let (finished, trace) = maze::carve_traced(spec);
        let changes = trace.into_changes();
        let ends = changes
            .iter()
            .zip(1..)
            .filter(|((_, change), _)| matches!(change, Change::Ended(_)));
        let ends = [0].into_iter().chain(ends.map(|(_, made)| made)).collect();
        let nothing = Mask::empty(finished.open.size());
        Carving {
            finished,
            floor: nothing.clone(),
            queued: nothing,
            changes,
            ends,
            step: 0,
        }
    }

    pub fn steps(&self) -> usize {
        self.ends.len() - 1
    }

    /// Going back starts afresh, which is one quick pass over the trace.
    pub fn seek(&mut self, step: usize) {
        let step = step.min(self.steps());
        if step < self.step {
            self.floor = Mask::empty(self.floor.size());
            self.queued = self.floor.clone();
            self.step = 0;
        }
        for &(tile, change) in &self.changes[self.ends[self.step]..self.ends[step]] {
            match change {
                Change::Opened | Change::Walled => {
                    self.floor.set(tile, change == Change::Opened);
                    self.queued.set(tile, false);
                }
                Change::Queued | Change::Ended(Step::Dig) => self.queued.set(tile, true),
                Change::Dropped | Change::Ended(Step::BackUp) => self.queued.set(tile, false),
                Change::Ended(_) => {}
            }
        }
        self.step = step;
    }

    /// The last step, and the tile that it was about.
    pub fn last(&self) -> Option<(Step, Pos)> {
        match self.changes[self.ends[self.step].checked_sub(1)?] {
            (tile, Change::Ended(step)) => Some((step, tile)),
            _ => None,
        }
    }

    pub fn is_finished(&self) -> bool {
        self.step == self.steps()
    }
}
