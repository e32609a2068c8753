//! Boards that need a chosen amount of thought. Links depend on every step.

use super::needs::Needs;
use super::no_guess::{self, Reach};
use super::{Logic, Minefield, Spec};
use crate::grid::{Mask, Pos, Rng};

/// The work allowed in the search for a grade, in cells of boards played.
const WORK: usize = 4_000_000;

/// Makes a no-guess board into one of the spec's logic, or as near to that as the work allows.
pub fn adjust_to_logic(mines: Mask, spec: &Spec, start: Pos) -> Mask {
    let rng = &mut Rng::new(spec.seed.fork(2));
    let reach = match spec.logic {
        Logic::Any => return mines,
        Logic::Hard => return climb(mines, spec, start, rng),
        Logic::Simple => Reach::OneNumber,
        Logic::Patterns => Reach::TwoNumbers,
    };
    match no_guess::repair(mines.clone(), start, reach, rng) {
        Some(repaired) => climb(repaired, spec, start, rng),
        None => mines,
    }
}

/// Moves one mine at a time, and keeps each move that leaves the board solvable and no further from its grade.
fn climb(mines: Mask, spec: &Spec, start: Pos, rng: &mut Rng) -> Mask {
    let is_movable = |cell: &Pos| *cell != start && !cell.touches(start);
    let (mut laid, mut free): (Vec<Pos>, Vec<Pos>) = spec
        .size
        .cells()
        .filter(is_movable)
        .partition(|&cell| mines.has(cell));
    let mut field = Minefield::new(mines);
    let mut needs = match Needs::of(&field, start) {
        Some(needs) if !free.is_empty() => needs,
        _ => return field.mines().clone(),
    };
    let mut work = 0;
    while !needs.meets(spec) && work < WORK {
        // Each deep step goes over the board again, at a fraction of the cost of playing it.
        work += spec.size.area() * (8 + needs.deep_steps as usize) / 8;
        let (from, to) = (rng.below(laid.len()), rng.below(free.len()));
        field.toggle(laid[from]);
        field.toggle(free[to]);
        let is_no_further = |moved: &Needs| {
            if spec.logic == Logic::Hard {
                moved.deep_steps >= needs.deep_steps
            } else {
                moved.deep_steps == 0
            }
        };
        if let Some(moved) = Needs::of(&field, start).filter(is_no_further) {
            needs = moved;
            std::mem::swap(&mut laid[from], &mut free[to]);
        } else {
            field.toggle(laid[from]);
            field.toggle(free[to]);
        }
    }
    field.mines().clone()
}
