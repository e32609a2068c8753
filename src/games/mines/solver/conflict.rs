//! Which numbers make a position impossible.

use super::Position;
use super::count::{Failure, count};
use super::puzzle::Puzzle;
use crate::games::mines::deducer::{Deducer, Fact};
use crate::grid::Pos;

/// Numbers that cannot all be right, none of which can be left out. Empty if only the mine total is at fault.
pub fn conflict(position: &Position) -> Vec<Pos> {
    let mut open = Deducer::new(position.size());
    let mut numbers = Vec::new();
    for cell in position
        .size()
        .cells()
        .filter(|&cell| position.numbers[cell].is_some())
    {
        open.learn(cell, Fact::Safe);
        numbers.push(cell);
    }
    let is_impossible = |numbers: &[Pos]| {
        let mut known = open.clone();
        for &cell in numbers {
            known.reveal(cell, position.numbers[cell].unwrap_or(0));
        }
        contradicts(known)
    };
    if !is_impossible(&numbers) {
        return Vec::new();
    }
    // Dropping long runs first takes few tries, since a conflict is a few numbers among many.
    let mut run = numbers.len();
    while run > 1 {
        run = run.div_ceil(2);
        let mut first = 0;
        while first < numbers.len() {
            let rest = [
                &numbers[..first],
                &numbers[numbers.len().min(first + run)..],
            ]
            .concat();
            if is_impossible(&rest) {
                numbers = rest;
            } else {
                first += run;
            }
        }
    }
    numbers
}

/// Whether the numbers can all be right, for some mine total.
pub fn is_possible(position: &Position) -> bool {
    !contradicts(position.read())
}

fn contradicts(mut known: Deducer) -> bool {
    while known.next_safe().is_some() {}
    // Any total that the clues themselves allow will do here.
    Puzzle::new(&known, known.mines_found()).map_or(true, |puzzle| {
        count(&Puzzle::local(puzzle.clues)).is_err_and(|why| why == Failure::Contradiction)
    })
}
