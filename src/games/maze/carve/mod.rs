//! The six ways to carve a perfect maze.
//!
//! A *room* is a tile with two odd coordinates, and a *door* is the tile between two rooms. Each algorithm opens every
//! room and just enough doors to join them into a tree.

mod backtracker;
mod division;
mod eller;
mod kruskal;
mod prim;
mod rooms;
mod wilson;

use arrayvec::ArrayVec;

use super::Algorithm;
use crate::grid::{Change, Dir, Mask, Pos, Rng, Size, Trace};

/// A maze being carved, with the chance and the trace that the algorithms use.
pub struct Carver<'a> {
    pub open: Mask,
    pub rng: &'a mut Rng,
    trace: &'a mut Trace,
}

impl<'a> Carver<'a> {
    pub fn new(open: Mask, rng: &'a mut Rng, trace: &'a mut Trace) -> Self {
        Carver { open, rng, trace }
    }

    /// The algorithms that grow from one room begin at `first`.
    pub fn carve(&mut self, algorithm: Algorithm, first: Pos) {
        match algorithm {
            Algorithm::Backtracker => backtracker::carve(self, first),
            Algorithm::Prim => prim::carve(self, first),
            Algorithm::Kruskal => kruskal::carve(self),
            Algorithm::Wilson => wilson::carve(self),
            Algorithm::Eller => eller::carve(self),
            Algorithm::Division => division::carve(self),
        }
    }

    #[inline]
    pub fn set(&mut self, tile: Pos, open: bool) {
        self.open.set(tile, open);
        self.trace
            .note(tile, if open { Change::Opened } else { Change::Walled });
    }

    /// How many rooms there are across and down.
    pub fn lattice(&self) -> Size {
        Size::new(self.open.size().w / 2, self.open.size().h / 2)
    }

    pub fn rooms(&self) -> impl Iterator<Item = Pos> + use<> {
        self.lattice().cells().map(room_at)
    }

    /// Each pair of neighbouring rooms, once.
    pub fn room_pairs(&self) -> impl Iterator<Item = (Pos, Pos)> + use<> {
        let size = self.open.size();
        let pairs = self
            .rooms()
            .flat_map(|room| [(room, room.shifted(2, 0)), (room, room.shifted(0, 2))]);
        pairs.filter(move |&(_, next)| size.contains(next))
    }

    /// The neighbouring rooms that are `wanted`.
    #[inline]
    pub fn beside(&self, room: Pos, wanted: impl Fn(Pos) -> bool) -> ArrayVec<Pos, 4> {
        let mut rooms = ArrayVec::new();
        for next in Dir::ALL.map(|dir| next_room(room, dir)) {
            if self.open.size().contains(next) && wanted(next) {
                rooms.push(next);
            }
        }
        rooms
    }

    /// Opens the door out of `from`, and the room behind it.
    #[inline]
    fn tunnel(&mut self, from: Pos, to: Pos) {
        self.set(door(from, to), true);
        self.set(to, true);
    }
}

#[inline]
pub fn door(a: Pos, b: Pos) -> Pos {
    Pos::new(a.x.midpoint(b.x), a.y.midpoint(b.y))
}

#[inline]
fn next_room(room: Pos, dir: Dir) -> Pos {
    room.step(dir).step(dir)
}

fn room_at(place: Pos) -> Pos {
    Pos::new(place.x * 2 + 1, place.y * 2 + 1)
}

fn place_of(room: Pos) -> Pos {
    Pos::new(room.x / 2, room.y / 2)
}
