//! Hints: the simplest step that is left, or else the best guess.

use super::guess::best_guess;
use super::odds::{Analysis, thousandths};
use super::prove::{Proof, Prover};
use super::{Contradiction, Position};
use crate::grid::{Mask, Pos};

/// A hint. Risks are in thousandths, and are `None` if the position is too large to count.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    Certain(Proof),
    Guess {
        cell: Pos,
        risk: Option<u16>,
        safest_risk: Option<u16>,
    },
}

/// The simplest step, near `near`, that the player has not yet taken. `marked` cells count as mines only where the
/// numbers prove them so. Among equally simple steps, one that shows a mark to be wrong comes first.
pub fn advise(position: &Position, marked: &Mask, near: Pos) -> Result<Advice, Contradiction> {
    let analysis = Analysis::new(position, position.deduce())?;
    let is_news =
        |&cell: &Pos| analysis.is_safe(cell) || (analysis.is_mine(cell) && !marked.has(cell));
    let mut targets: Vec<Pos> = position.closed().filter(is_news).collect();
    targets.sort_by_key(|&cell| {
        (
            !marked.has(cell),
            cell.distance(near) + 3 * u32::from(analysis.is_mine(cell)),
        )
    });

    if let Some(proof) = Prover::new(position, &analysis, marked)?.simplest(&targets) {
        return Ok(Advice::Certain(proof));
    }
    guess(position, &analysis)
}

/// As [`advise`], but always a cell to open, whatever has been flagged.
pub fn advise_opening(position: &Position, near: Pos) -> Result<Advice, Contradiction> {
    let analysis = Analysis::new(position, position.deduce())?;
    let mut targets: Vec<Pos> = position
        .closed()
        .filter(|&cell| analysis.is_safe(cell))
        .collect();
    targets.sort_by_key(|cell| cell.distance(near));
    let proof = Prover::for_safe_cells(position, &analysis, &targets);
    proof.map_or_else(
        || guess(position, &analysis),
        |proof| Ok(Advice::Certain(proof)),
    )
}

fn guess(position: &Position, analysis: &Analysis) -> Result<Advice, Contradiction> {
    let cell = best_guess(analysis).ok_or(Contradiction)?;
    let risk = |cell: Pos| analysis.odds.chances[cell].map(thousandths);
    Ok(Advice::Guess {
        cell,
        risk: risk(cell),
        safest_risk: position.closed().filter_map(risk).min(),
    })
}
