//! The six ways to carve a perfect maze.
//!
//! A *room* is a tile with two odd coordinates, and a *door* is the tile between two rooms. In a tiling the rooms are
//! its cells. Each algorithm opens every room and just enough doors to join them into a tree.

mod backtracker;
mod division;
mod eller;
mod four_ways;
mod kruskal;
mod prim;
mod rooms;
mod trace;
mod wilson;

use rooms::{Rooms, TiledRooms};
pub use trace::{Change, Step, Trace};

use super::Algorithm;
use super::plan::Neighbours;
use super::tiling::Tiling;
use crate::grid::{Dir, Mask, Pos, Rng, Size};

/// A maze being carved, with the random numbers and the trace that the algorithms use.
pub struct Carver<'a> {
    pub open: Mask,
    /// `None` for a square maze.
    pub tiling: Option<&'a Tiling>,
    pub rng: &'a mut Rng,
    trace: &'a mut Trace,
}

impl<'a> Carver<'a> {
    pub fn new(
        open: Mask,
        tiling: Option<&'a Tiling>,
        rng: &'a mut Rng,
        trace: &'a mut Trace,
    ) -> Self {
        Carver {
            open,
            tiling,
            rng,
            trace,
        }
    }

    /// The algorithms that grow from one room begin at `first`.
    pub fn carve(&mut self, algorithm: Algorithm, first: Pos) {
        let lattice = self.lattice();
        let tiled = |tiling: &'a Tiling, cells: &[Pos]| TiledRooms {
            tiling,
            members: Mask::of(tiling.size, cells.iter().copied()),
        };
        match algorithm {
            Algorithm::Backtracker => match self.tiling {
                Some(tiling) => backtracker::carve(self, first, tiled(tiling, &tiling.cells)),
                None => backtracker::carve(self, first, Rooms::all(lattice)),
            },
            Algorithm::Prim => match self.tiling {
                Some(tiling) => prim::carve(
                    self,
                    first,
                    tiled(tiling, &[]),
                    tiled(tiling, &tiling.cells),
                ),
                None => prim::carve(self, first, Rooms::none(lattice), Rooms::all(lattice)),
            },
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

    /// Makes a square maze's ends, which are gaps in its border.
    pub fn open_ends(&mut self, start: Pos, exit: Pos) {
        self.set(start, true);
        self.set(exit, true);
        self.trace.end(Step::OpenEnds, exit);
    }

    /// How many rooms there are across and down.
    pub fn lattice(&self) -> Size {
        Size::new(self.open.size().w / 2, self.open.size().h / 2)
    }

    pub fn rooms(&self) -> impl Iterator<Item = Pos> + use<'a> {
        let square = if self.tiling.is_some() {
            Size::default()
        } else {
            self.lattice()
        };
        square.cells().map(room_at).chain(
            self.tiling
                .into_iter()
                .flat_map(|tiling| tiling.cells.iter().copied()),
        )
    }

    /// Each pair of neighbouring rooms, once.
    pub fn room_pairs(&self) -> Vec<(Pos, Pos)> {
        if let Some(tiling) = self.tiling {
            return tiling
                .walls
                .iter()
                .filter_map(|wall| Some((tiling.cells[wall.cell], tiling.cells[wall.across?])))
                .collect();
        }
        let pairs = self
            .rooms()
            .flat_map(|room| [(room, room.shifted(2, 0)), (room, room.shifted(0, 2))]);
        pairs
            .filter(|&(_, next)| self.open.size().contains(next))
            .collect()
    }

    /// The neighbouring rooms that are `wanted`.
    #[inline]
    pub fn beside(&self, room: Pos, wanted: impl Fn(Pos) -> bool) -> Neighbours {
        if let Some(tiling) = self.tiling {
            return tiling.beside(room, wanted);
        }
        let mut rooms = Neighbours::new();
        for next in Dir::ALL.map(|dir| next_room(room, dir)) {
            if self.open.size().contains(next) && wanted(next) {
                rooms.push(next);
            }
        }
        rooms
    }

    /// The rooms to which this one has an open door.
    pub fn passages(&self, room: Pos) -> Neighbours {
        self.beside(room, |next| self.open.has(self.door(room, next)))
    }

    #[inline]
    pub fn door(&self, a: Pos, b: Pos) -> Pos {
        match self.tiling {
            None => tile_between(a, b),
            Some(tiling) => tiling.door(a, b),
        }
    }

    /// Opens the door out of `from`, and the room behind it.
    #[inline]
    fn tunnel(&mut self, from: Pos, to: Pos) {
        self.enter(self.door(from, to), to);
    }

    /// As [`Carver::tunnel`], where the door is known.
    #[inline]
    fn enter(&mut self, door: Pos, to: Pos) {
        self.set(door, true);
        self.set(to, true);
    }
}

#[inline]
fn next_room(room: Pos, dir: Dir) -> Pos {
    room.step(dir).step(dir)
}

#[inline]
fn tile_between(a: Pos, b: Pos) -> Pos {
    Pos::new(a.x.midpoint(b.x), a.y.midpoint(b.y))
}

fn room_at(place: Pos) -> Pos {
    Pos::new(place.x * 2 + 1, place.y * 2 + 1)
}

fn place_of(room: Pos) -> Pos {
    Pos::new(room.x / 2, room.y / 2)
}
