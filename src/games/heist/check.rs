//! What the solver can say of a room that a player is drawing.

use serde::{Deserialize, Serialize};

use super::room::{Piece, Room};
use super::rules::Heist;
use super::solve::{Aim, MOST_STATES, Unsolved, solve_guided};
use crate::engine::Fingerprint;
use crate::engine::game::Rules;
use crate::games::hunt::Level;
use crate::grid::Pos;

/// The solver's verdict on a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verdict {
    Winnable {
        par: u32,
    },
    /// The chest can be reached, but not with both gems.
    ChestOnly,
    Impossible,
    TooLarge,
}

impl Room {
    fn shortest(&self, aim: Aim, budget: &mut usize) -> Result<u32, Unsolved> {
        let (layout, start) = self.opening().map_err(|_| Unsolved::Impossible)?;
        Ok(solve_guided(&layout, &start, aim, budget)?.len() as u32)
    }

    /// `None` if it can't be played.
    pub fn fingerprint(&self) -> Option<Fingerprint> {
        let (layout, start) = self.opening().ok()?;
        Heist::new(layout, start, None, Level::Medium).fingerprint()
    }

    pub fn check(&self) -> Verdict {
        match self.shortest(Aim::ChestAndGems, &mut { MOST_STATES }) {
            Ok(par) => Verdict::Winnable { par },
            Err(Unsolved::GaveUp) => Verdict::TooLarge,
            Err(Unsolved::Impossible)
                if self.shortest(Aim::Chest, &mut { MOST_STATES }).is_ok() =>
            {
                Verdict::ChestOnly
            }
            Err(Unsolved::Impossible) => Verdict::Impossible,
        }
    }

    /// The pieces without which par is the same. Their searches share one budget, so it may miss some.
    pub fn idle_pieces(&self, par: u32) -> Vec<Pos> {
        let mut budget = MOST_STATES;
        let is_idle = |&cell: &Pos| {
            self.0[cell].is_optional()
                && self
                    .with(cell, Piece::Floor)
                    .shortest(Aim::ChestAndGems, &mut budget)
                    == Ok(par)
        };
        self.size().cells().filter(is_idle).collect()
    }

    /// `None` if it can't be won with both gems.
    pub fn deal(&self, level: Level) -> Option<Heist> {
        let (layout, start) = self.opening().ok()?;
        match self.shortest(Aim::ChestAndGems, &mut { MOST_STATES }) {
            Err(Unsolved::Impossible) => None,
            par => Some(Heist::new(layout, start, par.ok(), level)),
        }
    }
}
