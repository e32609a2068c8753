//! The maze's slow work: large mazes, worksheets and reviews.

use super::{Maze, Printed, Spec};
use crate::engine::game::{Findings, Jobs, Played, Setup, Snapshot};
use crate::engine::link::Query;
use crate::grid::Seed;

impl Jobs for Maze {
    fn deal(spec: &Spec) -> Option<Snapshot> {
        Some(Snapshot::of(&Maze::deal(spec)))
    }

    /// A maze for a worksheet, from its link values .
    fn answer(question: &[u8]) -> Option<Vec<u8>> {
        let values = Query::parse(str::from_utf8(question).ok()?);
        let spec = Spec::read(&values, values.seed(Seed(0)).ok()?).ok()?;
        postcard::to_allocvec(&Printed::of(&Maze::deal(&spec))?).ok()
    }

    fn review(self, played: &Played<Self::Move>) -> Findings {
        super::review::review(&self, played)
    }
}
