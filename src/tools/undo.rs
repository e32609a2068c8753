//! The earlier states of something that is being edited.

use std::collections::VecDeque;

const MOST_STATES: usize = 500;

/// A stack that forgets its oldest state once it is full.
pub struct UndoStack<T>(VecDeque<T>);

impl<T> Default for UndoStack<T> {
    fn default() -> Self {
        UndoStack(VecDeque::new())
    }
}

impl<T> UndoStack<T> {
    pub fn push(&mut self, state: T) {
        if self.0.len() == MOST_STATES {
            self.0.pop_front();
        }
        self.0.push_back(state);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn pop(&mut self) -> Option<T> {
        self.0.pop_back()
    }
}

#[test]
fn it_gives_back_the_latest_states_newest_first() {
    let mut stack = UndoStack::default();
    for state in 0..=MOST_STATES {
        stack.push(state);
    }
    assert!(std::iter::from_fn(|| stack.pop()).eq((1..=MOST_STATES).rev()));
}
