//! Randomized Kruskal: try the doors in random order, and open each that joins two separate regions.

use super::{Carver, Step, place_of};
use crate::grid::{Grid, Pos};

pub fn carve(carver: &mut Carver) {
    let mut regions = Regions::new(carver);
    let mut pairs = carver.room_pairs();
    while let Some((a, b)) = carver.rng.draw(&mut pairs) {
        if regions.join(a, b) {
            carver.set(a, true);
            carver.tunnel(a, b);
            carver.trace.end(Step::Join, carver.door(a, b));
        } else {
            carver.trace.end(Step::KeepWall, carver.door(a, b));
        }
    }
}

impl Carver<'_> {
    /// As Kruskal's, but every door of a lower rank is tried before any of a higher.
    pub fn join_by_rank(&mut self, rank: impl Fn(Pos, [Pos; 2]) -> u8) {
        let mut regions = Regions::new(self);
        let mut unordered = self.room_pairs();
        let mut pairs: Vec<_> = std::iter::from_fn(|| self.rng.draw(&mut unordered)).collect();
        pairs.sort_by_key(|&(a, b)| rank(self.door(a, b), [a, b]));
        for (a, b) in pairs.into_iter().filter(|&(a, b)| regions.join(a, b)) {
            self.set(a, true);
            self.tunnel(a, b);
        }
    }
}

/// Which rooms are already connected: a union-find forest.
pub struct Regions {
    parents: Grid<Pos>,
    is_square: bool,
}

impl Regions {
    pub fn new(carver: &Carver) -> Regions {
        let size = carver.tiling.map_or(carver.lattice(), |tiling| tiling.size);
        Regions {
            parents: Grid::from_fn(size, |place| place),
            is_square: carver.tiling.is_none(),
        }
    }

    /// The same for all the rooms of a region.
    pub fn label(&mut self, room: Pos) -> Pos {
        let mut place = if self.is_square { place_of(room) } else { room };
        while self.parents[place] != place {
            self.parents[place] = self.parents[self.parents[place]];
            place = self.parents[place];
        }
        place
    }

    /// Returns whether the rooms were apart.
    pub fn join(&mut self, a: Pos, b: Pos) -> bool {
        let (a, b) = (self.label(a), self.label(b));
        self.parents[b] = a;
        a != b
    }
}
