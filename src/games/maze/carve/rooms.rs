//! A set of rooms that is quick to look around in.

use crate::grid::{Dirs, Pos, Size};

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

    #[inline]
    pub fn set(&mut self, room: Pos, member: bool) {
        let index = self.index(room);
        self.members[index] = member;
    }

    /// The sides of `room` on which a member lies.
    #[inline]
    pub fn beside(&self, room: Pos) -> Dirs {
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
