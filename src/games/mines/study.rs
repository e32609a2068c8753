//! All that the solver can say of an entered position.

use serde::{Deserialize, Serialize};

use super::solver::{
    Position, {self},
};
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
