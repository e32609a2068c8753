//! The maze's slow work: large mazes, worksheets and reviews.

use super::Maze;
use super::Printed;
use super::Spec;
use crate::engine::game::Findings;
use crate::engine::game::Jobs;
use crate::engine::game::Played;
use crate::engine::game::Setup;
use crate::engine::game::Snapshot;
use crate::engine::link::Query;
use crate::grid::Seed;
use crate::text::Lang;

impl Jobs for Maze {
    fn deal(spec: &Spec) -> Option<Snapshot> {
        Some(Snapshot::of(&Maze::deal(spec)))
    }

    /// A maze for a worksheet, from its link values and the language of its labels.
    fn answer(question: &[u8]) -> Option<Vec<u8>> {
        let (values, lang): (&str, Lang) = postcard::from_bytes(question).ok()?;
        let values = Query::parse(values);
        let spec = Spec::read(&values, values.seed(Seed(0)).ok()?).ok()?;
        postcard::to_allocvec(&Printed::of(&Maze::deal(&spec), lang)?).ok()
    }

    fn review(self, played: &Played<Self::Move>) -> Findings {
        super::review::review(&self, played)
    }
}
