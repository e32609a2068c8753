//! The hunt's part of the worker: heists and reviews.

use super::{Hunt, Mode, Spec, heist};
use crate::engine::game::{Findings, Jobs, Logged, Played, Snapshot};

impl Jobs for Hunt {
    fn deal(spec: &Spec) -> Option<Snapshot> {
        Some(if spec.mode == Mode::Heist {
            Snapshot::of(&heist::deal(spec)?)
        } else {
            Snapshot::of(&Hunt::deal(spec))
        })
    }

    fn answer(question: &[u8]) -> Option<Vec<u8>> {
        heist::answer(question)
    }

    fn review_other_mode(start: &Snapshot, log: Logged) -> Option<Findings> {
        log.review(start, heist::Heist::review)
    }

    fn review(self, played: &Played<Self::Move>) -> Findings {
        super::review::review(self, played)
    }
}
