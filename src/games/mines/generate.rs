//! Laying the mines once the first cell is known.

use super::no_guess::Reach;
use super::{Layout, Mines, Spec, no_guess};
use crate::grid::{Mask, Pos, Rng};

/// No board that logic alone can clear was found within the work allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoFairBoard;

impl Mines {
    /// `None` if no fair board was found.
    pub(super) fn deal(spec: &Spec) -> Option<Mines> {
        Some(match spec.start {
            None => Mines::unlaid(spec),
            Some(start) => Mines::started(spec, start, lay(spec, start).ok()?),
        })
    }
}

pub fn lay(spec: &Spec, start: Pos) -> Result<Mask, NoFairBoard> {
    let mines = scatter(spec, start);
    match spec.layout {
        Layout::Classic | Layout::Opening => Ok(mines),
        Layout::NoGuess => {
            let fair = no_guess::repair(
                mines,
                start,
                Reach::WithLastMines,
                &mut Rng::new(spec.seed.fork(1)),
            );
            Ok(super::graded::adjust_to_logic(
                fair.ok_or(NoFairBoard)?,
                spec,
                start,
            ))
        }
    }
}

/// Mines spread uniformly over every cell that the layout does not keep clear.
pub fn scatter(spec: &Spec, start: Pos) -> Mask {
    let kept_clear =
        |cell: Pos| cell == start || (spec.layout != Layout::Classic && cell.touches(start));
    let mut cells: Vec<Pos> = spec
        .size
        .cells()
        .filter(|&cell| !kept_clear(cell))
        .collect();
    let mut rng = Rng::new(spec.seed);
    Mask::of(
        spec.size,
        (0..spec.mines).filter_map(|_| rng.draw(&mut cells)),
    )
}
