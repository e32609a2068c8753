//! The hunt's part of the worker.

use super::Hunt;
use super::Move;
use super::Snapshot;
use super::Spec;
use crate::engine::game::Findings;
use crate::engine::game::Jobs;
use crate::engine::game::Played;

impl Jobs for Hunt {
    fn deal(spec: &Spec) -> Option<Snapshot> {
        Some(Snapshot::of(&Hunt::deal(spec)))
    }

    fn review(self, played: &Played<Move>) -> Findings {
        super::review::review(self, played)
    }
}
