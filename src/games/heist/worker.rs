//! A heist's slow work: making a board, finding a hint, and the review.

use super::Heist;
use super::Move;
use super::Spec;
use super::generate;
use super::snapshot::Data;
use super::stages;
use crate::engine::encode;
use crate::engine::game::Findings;
use crate::engine::game::Jobs;
use crate::engine::game::Played;
use crate::engine::game::Snapshot;

impl Jobs for Heist {
    fn deal(spec: &Spec) -> Option<Snapshot> {
        let heist = match *spec {
            Spec::Stage(number) => stages::deal(number)?,
            Spec::Endless { level, seed } => generate::generate(level, seed),
        };
        Some(Snapshot::of(&heist))
    }

    /// The question is the position, and the answer its hint.
    fn answer(question: &[u8]) -> Option<Vec<u8>> {
        let data: Data = postcard::from_bytes(question).ok()?;
        Some(encode(&Heist::try_from(data).ok()?.hint()))
    }

    fn review(self, played: &Played<Move>) -> Findings {
        self.go_over(played)
    }
}
