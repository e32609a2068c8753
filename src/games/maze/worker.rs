//! The maze's slow work: large mazes, and mazes from files.

use super::Printed;
use super::{Maze, Plan, Spec, files};
use crate::engine::files::{
    self as shared, Ends, ImportError, Notes, ParsedGrid, Proposal, Role, SymbolGrid, TextForm,
};
use crate::engine::game::{Findings, Jobs, Played, Progress, Snapshot};
use crate::engine::link::{Link, Query};
use crate::engine::text::{Lang, words};
use crate::grid::Seed;

impl Jobs for Maze {
    const TEXT_FORMS: &'static [TextForm] = files::FORMS;
    const ROLES: &'static [Role] = &[Role::Wall, Role::Floor, Role::Start, Role::Goal];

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

    fn propose(grid: &SymbolGrid) -> Proposal {
        shared::walls::propose(grid)
    }

    fn from_grid(grid: &ParsedGrid, notes: &mut Notes) -> Result<Maze, ImportError> {
        grid.symbols.refuse_lone_digit()?;
        let Ends { open, start, goals } = grid.ends(notes)?;
        Maze::from_plan(Plan {
            open,
            start,
            exits: goals,
            tiling: None,
        })
        .map_err(|_| shared::text::MISPLACED.into())
    }

    fn summary(&self, lang: Lang) -> Vec<String> {
        self.par()
            .map(|steps| lang.fill(words::SHORTEST_ROUTE, &[&steps]))
            .into_iter()
            .collect()
    }
}
