//! Randomized Kruskal: try the doors in random order, and open each that joins two separate regions.

use super::{Carver, place_of};
use crate::grid::{Grid, Pos, Size};

pub fn carve(carver: &mut Carver) {
    let mut regions = Regions::new(carver.lattice());
    let mut pairs: Vec<_> = carver.room_pairs().collect();
    while let Some((a, b)) = carver.rng.draw(&mut pairs) {
        if regions.join(a, b) {
            carver.set(a, true);
            carver.tunnel(a, b);
        }
    }
}

/// Which rooms are already connected: a union-find forest.
pub struct Regions(Grid<Pos>);

impl Regions {
    pub fn new(lattice: Size) -> Regions {
        Regions(Grid::from_fn(lattice, |place| place))
    }

    /// The same for all the rooms of a region.
    pub fn label(&mut self, room: Pos) -> Pos {
        let mut place = place_of(room);
        while self.0[place] != place {
            self.0[place] = self.0[self.0[place]];
            place = self.0[place];
        }
        place
    }

    /// Returns whether the rooms were apart.
    pub fn join(&mut self, a: Pos, b: Pos) -> bool {
        let (a, b) = (self.label(a), self.label(b));
        self.0[b] = a;
        a != b
    }
}
