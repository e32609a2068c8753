//! A search's priority queue.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

/// Yields the lowest rank and, among equals, the newest.
pub struct Frontier<T> {
    /// Along a corridor the newest is nearly always the next, and then it never enters the heap.
    newest: Option<Queued<T>>,
    #[expect(
        clippy::box_collection,
        reason = "it lets `newest` stay in registers, which speeds A* by a quarter"
    )]
    rest: Box<BinaryHeap<Queued<T>>>,
    added: u32,
}

impl<T> Frontier<T> {
    pub fn new() -> Self {
        Frontier {
            newest: None,
            rest: Box::default(),
            added: 0,
        }
    }

    #[inline]
    pub fn add(&mut self, rank: u32, item: T) {
        self.added += 1;
        let priority = u64::from(u32::MAX - rank) << 32 | u64::from(self.added);
        if let Some(older) = self.newest.replace(Queued { priority, item }) {
            self.rest.push(older);
        }
    }

    #[inline]
    pub fn take(&mut self) -> Option<T> {
        let Some(mut best) = self.newest.take() else {
            return self.rest.pop().map(|entry| entry.item);
        };
        if let Some(mut better) = self
            .rest
            .peek_mut()
            .filter(|top| top.priority > best.priority)
        {
            std::mem::swap(&mut *better, &mut best);
        }
        Some(best.item)
    }
}

/// Ordered by its priority alone.
struct Queued<T> {
    priority: u64,
    item: T,
}

impl<T> Ord for Queued<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.priority.cmp(&other.priority)
    }
}

impl<T> PartialOrd for Queued<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> PartialEq for Queued<T> {
    fn eq(&self, other: &Self) -> bool {
        self.priority == other.priority
    }
}

impl<T> Eq for Queued<T> {}
