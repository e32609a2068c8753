//! What the solver can say of a room that a player is drawing.

use serde::{Deserialize, Serialize};

use super::room::{Piece, Room};
use super::rules::Heist;
use super::solve::{Aim, MOST_STATES, Unsolved, solve};
use crate::games::hunt::Level;
use crate::grid::Pos;

/// Each piece costs a search of its own, so those are cut shorter.
const MOST_STATES_WITHOUT_A_PIECE: usize = 60_000;

/// The solver's verdict on a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    /// `idle` are the pieces without which par is the same.
    Winnable {
        par: u32,
        idle: Vec<Pos>,
    },
    /// The chest can be reached, but not with both gems.
    ChestOnly,
    Impossible,
    TooLarge,
}

impl Room {
    fn shortest(&self, aim: Aim, most_states: usize) -> Result<u32, Unsolved> {
        let (layout, start) = self.opening().map_err(|_| Unsolved::Impossible)?;
        Ok(solve(&layout, &start, aim, most_states)?.len() as u32)
    }

    pub fn check(&self) -> Verdict {
        match self.shortest(Aim::ChestAndGems, MOST_STATES) {
            Ok(par) => {
                let is_idle = |&cell: &Pos| {
                    self.0[cell].is_optional()
                        && self
                            .with(cell, Piece::Floor)
                            .shortest(Aim::ChestAndGems, MOST_STATES_WITHOUT_A_PIECE)
                            == Ok(par)
                };
                Verdict::Winnable {
                    par,
                    idle: self.size().cells().filter(is_idle).collect(),
                }
            }
            Err(Unsolved::GaveUp) => Verdict::TooLarge,
            Err(Unsolved::Impossible) if self.shortest(Aim::Chest, MOST_STATES).is_ok() => {
                Verdict::ChestOnly
            }
            Err(Unsolved::Impossible) => Verdict::Impossible,
        }
    }

    /// `None` unless it can be won with both gems.
    pub fn deal(&self, level: Level) -> Option<Heist> {
        let (layout, start) = self.opening().ok()?;
        Some(Heist::new(
            layout,
            start,
            self.shortest(Aim::ChestAndGems, MOST_STATES).ok()?,
            level,
        ))
    }
}
