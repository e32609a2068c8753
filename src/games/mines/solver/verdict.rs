//! What a losing move was worth.

use super::guess::best_guess;
use super::odds::{Analysis, thousandths};
use super::prove::{Proof, Prover};
use super::{Contradiction, Position};
use crate::grid::{Mask, Pos};

/// What a losing move was worth. Risks are in thousandths.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    ProvablyMine(Proof),
    /// A guess, though some cell was safe. A chord of several cells has no single risk.
    Needless {
        risk: Option<u16>,
        safe: Pos,
    },
    /// Nothing was safe.
    Forced {
        risk: Option<u16>,
        safest: Pos,
        safest_risk: u16,
        /// It was the guess that a hint would have given.
        is_best: bool,
    },
    TooLarge,
}

/// Judges a losing move from the position before it. A click risks one cell, and a chord may risk several.
pub fn judge(position: &Position, flags: &Mask, risked: &[Pos]) -> Result<Verdict, Contradiction> {
    let analysis = Analysis::new(position, position.deduce())?;
    let provable: Vec<Pos> = risked
        .iter()
        .copied()
        .filter(|&cell| analysis.is_mine(cell))
        .collect();
    if !provable.is_empty()
        && let Some(proof) = Prover::new(position, &analysis, flags)?.simplest(&provable)
    {
        return Ok(Verdict::ProvablyMine(proof));
    }
    let chance = |cell: Pos| analysis.odds.chances[cell].map(thousandths);
    let near = *risked.first().ok_or(Contradiction)?;
    let risk = if risked.len() == 1 {
        chance(near)
    } else {
        None
    };
    Ok(
        match position
            .closed()
            .filter_map(|cell| Some((chance(cell)?, cell.distance(near), cell)))
            .min()
        {
            Some((0, _, safe)) => Verdict::Needless { risk, safe },
            Some((safest_risk, _, safest)) if analysis.odds.exact => Verdict::Forced {
                risk,
                safest,
                safest_risk,
                is_best: risk.is_some() && best_guess(&analysis) == Some(near),
            },
            _ => Verdict::TooLarge,
        },
    )
}
