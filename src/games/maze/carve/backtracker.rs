//! Depth-first: dig on until boxed in, then back up to the last room with an undug neighbour.

use super::Carver;
use crate::grid::{Change, Pos};

pub fn carve(carver: &mut Carver, first: Pos) {
    carver.set(first, true);
    carver.trace.note(first, Change::Queued);
    let mut stack = vec![first];
    while let Some(&room) = stack.last() {
        let undug = carver.beside(room, |next| !carver.open.has(next));
        if undug.is_empty() {
            stack.pop();
            carver.trace.note(room, Change::Dropped);
        } else {
            let next = undug[carver.dice.below(undug.len())];
            carver.tunnel(room, next);
            carver.trace.note(next, Change::Queued);
            stack.push(next);
        }
    }
}
