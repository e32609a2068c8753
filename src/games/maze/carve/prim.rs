//! Randomized Prim: join a random room of the frontier to the maze, again and again.

use super::Carver;
use crate::grid::{Change, Mask, Pos};

pub fn carve(carver: &mut Carver, first: Pos) {
    let mut reached = Mask::of(carver.open.size(), [first]);
    let mut frontier = vec![first];
    while let Some(room) = carver.dice.draw(&mut frontier) {
        let joined = carver.beside(room, |next| carver.open.has(next));
        match carver.dice.pick(&joined) {
            Some(from) => carver.tunnel(from, room),
            None => carver.set(room, true),
        }
        for next in carver.beside(room, |next| !reached.has(next)) {
            reached.set(next, true);
            frontier.push(next);
            carver.trace.note(next, Change::Queued);
        }
    }
}
