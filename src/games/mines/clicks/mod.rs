//! The fewest clicks that clear a minefield, for a player who knows where the mines are.
//!
//! A way to clear a board is settled by the set of numbers that it chords. It costs those chords, a flag for each mine
//! beside them, one click for each connected group of chords and openings, and one for each number that nothing else
//! opens. The search adds or removes one chord at a time, and takes a worse set less and less often (annealing).

mod chords;

use self::chords::Chords;
use super::field::Minefield;
use super::moves::Move;
use crate::games::mines::Pos;
use crate::grid::{Mask, Rng, Seed};

/// The work allowed for each number on the board, and for the largest boards in all. It is counted and not timed, so
/// the same board always gives the same way.
const WORK_PER_NUMBER: usize = 11_000;
const MOST_WORK: usize = 30_000_000;

/// The chance of taking one more click, out of `CERTAIN`. It falls by a tenth at each stage.
const CERTAIN: usize = 1 << 20;
const FIRST_CHANCE: usize = CERTAIN / 9;
const STAGES: usize = 40;

/// The shortest way found, from a closed board.
pub fn fewest(field: &Minefield) -> Vec<Move> {
    let mut chords = Chords::none(field);
    let mut best = (chords.clicks(), chords.chosen());
    let mut rng = Rng::new(Seed(0));
    let numbers = chords.number_count();
    let work_per_stage = (numbers * WORK_PER_NUMBER).min(MOST_WORK) / STAGES;
    let mut chance = FIRST_CHANCE;
    for stage in 1..=STAGES {
        while chords.work() < stage * work_per_stage {
            let mut extra_clicks = 0;
            while rng.below(CERTAIN) < chance {
                extra_clicks += 1;
            }
            chords.try_switch(rng.below(numbers), extra_clicks);
            if chords.clicks() < best.0 {
                best = (chords.clicks(), chords.chosen());
            }
        }
        chance -= chance / 10;
    }
    moves(field, &chords.cells(&best.1))
}

/// Clears the board with these chords, each as soon as its number is open.
fn moves(field: &Minefield, chorded: &Mask) -> Vec<Move> {
    let size = chorded.size();
    let (mut open, mut flags) = (Mask::empty(size), Mask::empty(size));
    let mut moves = Vec::new();
    let safe = || size.cells().filter(|&cell| !field.mines().has(cell));
    let openings = safe().filter(|&cell| field.number(cell) == 0);
    for first in openings.chain(chorded.iter()).chain(safe()) {
        let mut opened = Vec::new();
        field.flood(first, &Mask::default(), &mut open, &mut opened);
        moves.extend((!opened.is_empty()).then_some(Move::Open(first)));
        while let Some(number) = opened.pop() {
            let is_closed = |near: &Pos| !open.has(*near) && !field.mines().has(*near);
            if !chorded.has(number) || !size.around(number).any(|near| is_closed(&near)) {
                continue;
            }
            for near in size.around(number) {
                if !field.mines().has(near) {
                    field.flood(near, &Mask::default(), &mut open, &mut opened);
                } else if !flags.has(near) {
                    flags.set(near, true);
                    moves.push(Move::Mark {
                        cell: near,
                        questions: false,
                    });
                }
            }
            moves.push(Move::Chord(number));
        }
    }
    moves
}

#[cfg(test)]
mod tests;
