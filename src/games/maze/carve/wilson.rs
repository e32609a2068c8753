//! Wilson: walk at random from each undug room until the maze is met, erasing loops, then dig what is left of the walk.
//! Every possible maze is equally likely.

use super::{Carver, Change, Step, room_at};
use crate::grid::Mask;

pub fn carve(carver: &mut Carver) {
    // The first random walk must reach this one room, and the centre is the quickest to find.
    let middle = carver
        .tiling
        .map_or(room_at(carver.lattice().centre()), |tiling| {
            tiling.cells[tiling.cells.len() / 2]
        });
    carver.set(middle, true);
    carver.trace.end(Step::Begin, middle);
    let mut on_walk = Mask::empty(carver.open.size());

    for first in carver.rooms() {
        let mut walk = Vec::new();
        let mut room = first;
        while !carver.open.has(room) {
            let choices = carver.beside(room, |_| true);
            let next = choices[carver.rng.below(choices.len())];
            walk.push((room, next));
            on_walk.set(room, true);
            carver.trace.note(room, Change::Queued);
            carver.trace.note(carver.door(room, next), Change::Queued);

            carver.trace.end(Step::Walk, next);
            let has_looped = on_walk.has(next);
            while on_walk.has(next)
                && let Some((from, to)) = walk.pop()
            {
                on_walk.set(from, false);
                carver.trace.note(carver.door(from, to), Change::Dropped);
                carver.trace.note(from, Change::Dropped);
            }
            if has_looped {
                carver.trace.end(Step::EraseLoop, next);
            }
            room = next;
        }
        for (from, to) in walk.into_iter().rev() {
            on_walk.set(from, false);
            carver.tunnel(to, from);
        }
        if room != first {
            carver.trace.end(Step::DigWalk, room);
        }
    }
}
