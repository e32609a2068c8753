//! Leaves no cell with more ways out than there are arrows.

use super::Carver;
use crate::grid::{Dir, Pos};

impl Carver<'_> {
    pub fn has_arrow_to_spare(&self, room: Pos) -> bool {
        self.passages(room).len() < Dir::ALL.len()
    }

    /// Among five ways out of a cell, two always lead to cells that touch. One of those is joined to the other in the
    /// place of the crowded cell, which keeps the maze perfect. If that crowds the other, its turn comes next.
    pub fn limit_ways(&mut self) {
        let mut unchecked: Vec<Pos> = self.rooms().collect();
        while let Some(room) = unchecked.pop() {
            let ways = self.passages(room);
            if ways.len() > Dir::ALL.len() {
                let touching = |&moved: &Pos| {
                    self.beside(moved, |other| ways.contains(&other))
                        .into_iter()
                        .map(move |other| (moved, other))
                };
                let pairs: Vec<(Pos, Pos)> = ways.iter().flat_map(touching).collect();
                let Some((moved, other)) = self.rng.pick(&pairs) else {
                    continue;
                };
                self.set(self.door(room, moved), false);
                self.set(self.door(other, moved), true);
                unchecked.extend([room, other]);
            }
        }
    }
}
