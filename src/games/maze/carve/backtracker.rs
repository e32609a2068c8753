//! Depth-first: dig on until boxed in, then back up to the last room with an undug neighbour.

use super::rooms::RoomSet;
use super::{Carver, Change, Step};
use crate::grid::Pos;

pub fn carve(carver: &mut Carver, first: Pos, mut undug: impl RoomSet) {
    undug.set(first, false);
    carver.set(first, true);
    carver.trace.note(first, Change::Queued);
    carver.trace.end(Step::Begin, first);

    let (mut room, mut behind) = (first, Vec::new());
    loop {
        while let Some(next) = undug.pick_beside(room, carver.rng) {
            undug.set(next, false);
            carver.enter(undug.door(room, next), next);
            carver.trace.end(Step::Dig, next);
            behind.push(std::mem::replace(&mut room, next));
        }
        carver.trace.end(Step::BackUp, room);
        let Some(last) = behind.pop() else { return };
        room = last;
    }
}
