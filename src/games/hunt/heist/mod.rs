//! Heist: a hunt with nothing left to chance. Every guard shows its next move, and the player wins by thinking.

mod commentary;
mod controls;
mod draw;
mod draw_guards;
mod files;
mod generate;
mod guards;
mod hint;
mod review;
mod rules;
mod snapshot;
mod solve;
pub mod stages;
pub mod text;
mod worker;

pub use rules::{Heist, Move};
pub use worker::{answer, deal};

use super::Hunt;
use crate::engine::game::Playable;
use crate::engine::session::{AnyPlay, Play};

impl Playable for Heist {
    type Main = Hunt;

    fn with_controls(self) -> Box<dyn AnyPlay> {
        Play::new(self, controls::HeistControls::default())
    }
}

#[cfg(test)]
mod tests;
