//! Sets of rooms that are quick to look around in.

use super::{next_room, tile_between};
use crate::games::maze::plan::Neighbours;
use crate::games::maze::tiling::Tiling;
use crate::grid::{Dirs, Mask, Pos, Rng, Size};

/// What the growing algorithms need of a set of rooms.
pub trait RoomSet {
    fn set(&mut self, room: Pos, member: bool);

    /// The members that touch `room`.
    fn beside(&self, room: Pos) -> impl Iterator<Item = Pos> + use<Self>;

    /// One of those, at random.
    fn pick_beside(&self, room: Pos, rng: &mut Rng) -> Option<Pos>;

    /// The door between two rooms that touch.
    fn door(&self, a: Pos, b: Pos) -> Pos;
}

/// Some of the cells of a tiling.
pub struct TiledRooms<'a> {
    pub tiling: &'a Tiling,
    pub members: Mask,
}

impl<'a> TiledRooms<'a> {
    fn members_beside(&self, room: Pos) -> Neighbours {
        self.tiling.beside(room, |next| self.members.has(next))
    }
}

impl<'a> RoomSet for TiledRooms<'a> {
    fn set(&mut self, room: Pos, member: bool) {
        self.members.set(room, member);
    }

    fn beside(&self, room: Pos) -> impl Iterator<Item = Pos> + use<'a> {
        self.members_beside(room).into_iter()
    }

    fn pick_beside(&self, room: Pos, rng: &mut Rng) -> Option<Pos> {
        rng.pick(&self.members_beside(room))
    }

    fn door(&self, a: Pos, b: Pos) -> Pos {
        self.tiling.door(a, b)
    }
}

impl RoomSet for Rooms {
    #[inline]
    fn set(&mut self, room: Pos, member: bool) {
        let index = self.index(room);
        self.members[index] = member;
    }

    #[inline]
    fn beside(&self, room: Pos) -> impl Iterator<Item = Pos> + use<> {
        self.sides(room).map(move |dir| next_room(room, dir))
    }

    #[inline]
    fn pick_beside(&self, room: Pos, rng: &mut Rng) -> Option<Pos> {
        self.sides(room).pick(rng).map(|dir| next_room(room, dir))
    }

    #[inline]
    fn door(&self, a: Pos, b: Pos) -> Pos {
        tile_between(a, b)
    }
}

/// Some of the rooms of a square maze.
///
/// A ring of rooms that are never members lies round the maze, so a look beside a room needs no test for the edge.
pub struct Rooms {
    members: Vec<bool>,
    stride: usize,
}

impl Rooms {
    pub fn none(lattice: Size) -> Rooms {
        let stride = usize::from(lattice.w) + 2;
        Rooms {
            members: vec![false; stride * (usize::from(lattice.h) + 2)],
            stride,
        }
    }

    pub fn all(lattice: Size) -> Rooms {
        let mut rooms = Rooms::none(lattice);
        for row in rooms
            .members
            .chunks_mut(rooms.stride)
            .skip(1)
            .take(lattice.h.into())
        {
            row[1..=lattice.w.into()].fill(true);
        }
        rooms
    }

    /// The sides of `room` on which a member lies.
    #[inline]
    fn sides(&self, room: Pos) -> Dirs {
        let (at, members) = (self.index(room), &self.members);
        Dirs::of([
            members[at - self.stride],
            members[at + 1],
            members[at + self.stride],
            members[at - 1],
        ])
    }

    #[inline]
    fn index(&self, room: Pos) -> usize {
        (usize::from(room.y) / 2 + 1) * self.stride + usize::from(room.x) / 2 + 1
    }
}
