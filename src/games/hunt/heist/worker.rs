//! A heist's slow work: making a board, and finding a hint.

use super::{Heist, generate, stages};
use crate::engine::game::Snapshot;
use crate::games::hunt::Spec;

pub fn deal(spec: &Spec) -> Option<Heist> {
    spec.stage.map_or_else(
        || Some(generate::generate(spec.level, spec.seed)),
        stages::deal,
    )
}

/// A question is the heist's snapshot, as JSON.
pub fn answer(question: &[u8]) -> Option<Vec<u8>> {
    let snapshot: Snapshot = serde_json::from_str(str::from_utf8(question).ok()?).ok()?;
    postcard::to_allocvec(&snapshot.restore::<Heist>().ok()?.hint()).ok()
}
