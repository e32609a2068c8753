//! The maze's slow work: large mazes, worksheets and reviews.

use serde::{Deserialize, Serialize};

use super::{Maze, Printed, Spec};
use crate::engine::game::{Answerer, Findings, Jobs, Played, Question, Setup, Snapshot, questions};
use crate::engine::link::{Query, SEED};

use crate::games::rulemaze;

questions!(PrintMaze);

/// Asks for a maze for paper.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct PrintMaze {
    /// Those of its link.
    pub values: String,
    /// Whether a square one is entered at the top and left at the bottom, which leaves it the page's whole width.
    pub is_upright: bool,
}

impl Question for PrintMaze {
    type Answer = Option<Printed>;

    fn answer(self) -> Option<Printed> {
        let values = Query::parse(&self.values);
        let seed = SEED.read(&values).ok()?;
        if rulemaze::RULE.is_in(&values) {
            return Some(rulemaze::paper::printed(
                &rulemaze::Spec::read(&values, seed).ok()?.deal(),
            ));
        }
        let maze = Maze::deal(&Spec::read(&values, seed).ok()?);
        let plan = maze.plan().clone();
        let plan = if self.is_upright && plan.tiling.is_none() && !maze.has_picture {
            plan.with_ends_inside().with_ends_above_and_below()
        } else {
            plan
        };
        Some(Printed {
            has_picture: maze.has_picture,
            level: maze.rating()?.nearest_level(),
            ..Printed::of(
                &plan,
                [vec![plan.start], plan.way_out(plan.start)?].concat(),
            )
        })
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
