//! Randomized Prim: join a random room of the frontier to the maze, again and again.

use super::rooms::RoomSet;
use super::{Carver, Change, Step};
use crate::grid::Pos;

/// `joined` begins empty, and `unreached` with every room.
pub fn carve<R: RoomSet>(carver: &mut Carver, first: Pos, mut joined: R, mut unreached: R) {
    unreached.set(first, false);

    let mut frontier = vec![first];
    while let Some(room) = carver.rng.draw(&mut frontier) {
        match joined.pick_beside(room, carver.rng) {
            Some(from) => carver.enter(joined.door(from, room), room),
            None => carver.set(room, true),
        }
        joined.set(room, true);
        for next in unreached.beside(room) {
            unreached.set(next, false);
            frontier.push(next);
            carver.trace.note(next, Change::Queued);
        }
        carver.trace.end(
            if room == first {
                Step::Begin
            } else {
                Step::Grow
            },
            room,
        );
    }
}
