//! The cells that counting layouts settles.

use super::Position;
use super::count::count;
use super::puzzle::{Puzzle, unknown_cells};
use crate::games::mines::deducer::{Deducer, Fact};
use crate::grid::{Grid, Pos};

/// Adds every certain cell to what is known, and returns whether any of them is safe.
pub fn learn_by_counting(known: &mut Deducer, total: u32) -> bool {
    let Some(tally) = Puzzle::new(known, total)
        .ok()
        .and_then(|puzzle| count(&puzzle).ok())
    else {
        return false;
    };
    let mut certain: Vec<(Pos, f64)> = tally.cells().collect();
    if tally.remote > 0 && tally.remote_chance % 1.0 == 0.0 {
        let is_remote = |&cell: &Pos| {
            known
                .size()
                .around(cell)
                .all(|near| known.missing(near).is_none())
        };
        certain.extend(
            unknown_cells(known)
                .filter(is_remote)
                .map(|cell| (cell, tally.remote_chance)),
        );
    }
    certain.retain(|(_, chance)| chance % 1.0 == 0.0);
    for &(cell, chance) in &certain {
        known.learn(
            cell,
            if chance == 0.0 {
                Fact::Safe
            } else {
                Fact::Mine
            },
        );
    }
    certain.iter().any(|&(_, chance)| chance == 0.0)
}

/// For each closed cell that the numbers settle without the mine total, whether it is a mine.
pub fn certain_by_numbers(position: &Position) -> Grid<Option<bool>> {
    let mut certain = Grid::filled(position.size(), None);
    let puzzle = Puzzle::new(&position.read(), 0).ok();
    if let Some(tally) = puzzle.and_then(|puzzle| count(&Puzzle::local(puzzle.clues)).ok()) {
        for (cell, chance) in tally.cells().filter(|(_, chance)| chance % 1.0 == 0.0) {
            certain[cell] = Some(chance == 1.0);
        }
    }
    certain
}
