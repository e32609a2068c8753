//! Randomized Prim: join a random room of the frontier to the maze, again and again.

use super::rooms::Rooms;
use super::{Carver, next_room};
use crate::grid::{Change, Pos};

pub fn carve(carver: &mut Carver, first: Pos) {
    let (mut joined, mut unreached) = (Rooms::none(carver.lattice()), Rooms::all(carver.lattice()));
    unreached.set(first, false);

    let mut frontier = vec![first];
    while let Some(room) = carver.rng.draw(&mut frontier) {
        match joined.beside(room).pick(carver.rng) {
            Some(dir) => carver.tunnel(next_room(room, dir), room),
            None => carver.set(room, true),
        }
        joined.set(room, true);
        for next in unreached.beside(room).map(|dir| next_room(room, dir)) {
            unreached.set(next, false);
            frontier.push(next);
            carver.trace.note(next, Change::Queued);
        }
    }
}
