//! The maze's slow work: large mazes, worksheets and reviews.

use serde::{Deserialize, Serialize};

use super::{Maze, Printed, Spec};
use crate::engine::game::{Answerer, Findings, Jobs, Played, Question, Setup, Snapshot, questions};
use crate::engine::link::{Query, SEED};

questions!(PrintMaze);

/// Asks for a maze for paper. It holds the values of the maze's link.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct PrintMaze(pub String);

impl Question for PrintMaze {
    type Answer = Option<Printed>;

    fn answer(self) -> Option<Printed> {
        let values = Query::parse(&self.0);
        let spec = Spec::read(&values, SEED.read(&values).ok()?).ok()?;
        Printed::of(&Maze::deal(&spec))
    }
}

impl Jobs for Maze {
    const QUESTIONS: &'static [Answerer] = QUESTIONS;
    fn deal(spec: &Spec) -> Option<Snapshot> {
        Some(Snapshot::of(&Maze::deal(spec)))
    }

    fn review(self, played: &Played<Self::Move>) -> Findings {
        super::review::review(&self, played)
    }
}
