//! Where the player has been.

use crate::grid::{Mask, Pos, Size};

/// The way from the start to the player, and every edge ever crossed.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    /// From the start to the player, less every dead end and loop walked on the way.
    path: Vec<Pos>,
    on_path: Mask,
    /// The tiles whose edge to the right has ever been crossed or, in a tiling, the cells that have been walked.
    pub crossed_right: Mask,
    /// The tiles whose edge below has ever been crossed.
    pub crossed_down: Mask,
}

impl Trail {
    pub fn new(size: Size, start: Pos) -> Trail {
        Trail {
            path: vec![start],
            on_path: Mask::of(size, [start]),
            crossed_right: Mask::empty(size),
            crossed_down: Mask::empty(size),
        }
    }

    pub fn path(&self) -> &[Pos] {
        &self.path
    }

    pub fn on_path(&self) -> &Mask {
        &self.on_path
    }

    pub fn head(&self) -> Pos {
        self.path[self.path.len() - 1]
    }

    /// Moves the head to the place beside it.
    pub fn extend(&mut self, next: Pos, is_tiled: bool) {
        let head = self.head();
        let crossed = if head.y == next.y || is_tiled {
            &mut self.crossed_right
        } else {
            &mut self.crossed_down
        };
        crossed.set(head.min(next), true);
        if is_tiled {
            crossed.set(head.max(next), true);
        }

        if !self.on_path.has(next) {
            self.on_path.set(next, true);
            self.path.push(next);
        }
        while let Some(abandoned) = self.path.pop_if(|last| *last != next) {
            self.on_path.set(abandoned, false);
        }
    }
}
