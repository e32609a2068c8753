//! All that the solver can say of an entered position.

use serde::{Deserialize, Serialize};

use super::solver::{self, Position};
use super::{Explanation, OddsMap, reasons};
use crate::grid::{Mask, Pos};

/// A position worked out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Study {
    Possible {
        odds: OddsMap,
        /// `None` if only mines are left.
        best_move: Option<Explanation>,
        /// Why the cell that was asked about is certain, if it is.
        reason: Option<Explanation>,
    },
    /// These numbers cannot all be right. With none, it is the mine total that does not fit.
    Impossible(Vec<Pos>),
}

impl Study {
    pub fn of(position: &Position, cell: Option<Pos>) -> Study {
        let Ok(odds) = OddsMap::of(position) else {
            return Study::Impossible(solver::conflict(position));
        };
        let best_move = solver::advise_opening(position, position.size().centre())
            .ok()
            .map(|advice| reasons::hint(&advice, &Mask::default()));
        let reason = cell
            .and_then(|cell| solver::prove(position, cell))
            .map(|proof| reasons::explain(&proof, &Mask::default()));
        Study::Possible {
            odds,
            best_move,
            reason,
        }
    }
}

impl Study {
    /// As [`Study::of`], where the mine total is not known. The best move is among the `seen` cells.
    pub fn without_total(position: &Position, seen: &Mask, cell: Option<Pos>) -> Study {
        let Ok(odds) = solver::odds_without_total(position) else {
            return Study::Impossible(solver::conflict(position));
        };
        let explain = |cell| {
            solver::prove_without_total(position, cell)
                .map(|proof| reasons::explain(&proof, &Mask::default()))
        };
        let risks = position
            .closed()
            .filter(|&cell| seen.has(cell))
            .filter_map(|cell| Some((solver::thousandths(odds.chances[cell]?), cell)));
        let best_move = risks.min().and_then(|(risk, cell)| match risk {
            0 => explain(cell),
            1000 => None,
            _ => Some(reasons::hint(
                &solver::Advice::Guess {
                    cell,
                    risk: Some(risk),
                    safest_risk: Some(risk),
                },
                &Mask::default(),
            )),
        });
        Study::Possible {
            odds: OddsMap::showing(position, &odds),
            best_move,
            reason: cell.and_then(explain),
        }
    }
}
