//! The hunt's part of the worker.

use super::{Hunt, Move, Snapshot, Spec};
use crate::engine::game::{Answerer, Findings, Jobs, Played};

impl Jobs for Hunt {
    const QUESTIONS: &'static [Answerer] = &[];
    fn deal(spec: &Spec) -> Option<Snapshot> {
        Some(Snapshot::of(&Hunt::deal(spec)))
    }

    fn review(self, played: &Played<Move>) -> Findings {
        super::review::review(self, played)
    }
}
