//! Where the player has been.

use super::Plan;
use crate::grid::{Mask, Pos};

/// The way from the start to the player, and every edge ever crossed.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    /// From the start to the player, less every dead end and loop walked on the way.
    path: Vec<Pos>,
    on_path: Mask,
    pub walked: Walked,
}

/// All that has ever been walked, dead ends too.
#[derive(Clone, Debug, PartialEq)]
pub enum Walked {
    /// In a square maze: the tiles whose edge to the right has been crossed, and those whose edge below has.
    Edges { right: Mask, down: Mask },
    /// In any other: the cells that have been entered or left.
    Cells(Mask),
}

impl Trail {
    pub fn new(plan: &Plan) -> Trail {
        let size = plan.open.size();
        let walked = match plan.tiling {
            Some(_) => Walked::Cells(Mask::empty(size)),
            None => Walked::Edges {
                right: Mask::empty(size),
                down: Mask::empty(size),
            },
        };
        Trail {
            path: vec![plan.start],
            on_path: Mask::of(size, [plan.start]),
            walked,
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
    pub fn extend(&mut self, next: Pos) {
        let head = self.head();
        match &mut self.walked {
            Walked::Edges { right, .. } if head.y == next.y => right.set(head.min(next), true),
            Walked::Edges { down, .. } => down.set(head.min(next), true),
            Walked::Cells(cells) => {
                cells.set(head, true);
                cells.set(next, true);
            }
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
