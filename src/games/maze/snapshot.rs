//! A maze as it is stored.

use serde::{Deserialize, Serialize};

use super::{Maze, Plan};
use crate::engine::game::{Game, InvalidSave, Stored};
use crate::grid::{Dir, Mask, Pos};

/// The fields of a save, which `docs/formats.md` describes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Data {
    open: Mask,
    start: Pos,
    exits: Vec<Pos>,
    /// A letter for each step of the trail, from the start to the player.
    path: String,
    crossed_right: Mask,
    crossed_down: Mask,
    steps: u32,
    seen: Option<Mask>,
}

impl Maze {
    pub fn from_plan(plan: Plan) -> Result<Maze, InvalidSave> {
        InvalidSave::Size.unless(Maze::INFO.admits(plan.open.size()))?;
        InvalidSave::Misplaced.unless(
            plan.open.has(plan.start) && plan.exits.iter().all(|&exit| plan.open.has(exit)),
        )?;
        InvalidSave::Inconsistent
            .unless(!plan.exits.is_empty() && !plan.exits.contains(&plan.start))?;
        Ok(Maze::new(plan, false))
    }
}

impl Stored for Maze {
    type Data = Data;

    fn to_data(&self) -> Data {
        let Plan { open, start, exits } = self.plan.clone();
        let dirs = self
            .trail
            .path()
            .windows(2)
            .filter_map(|pair| pair[0].dir_to(pair[1]));
        Data {
            open,
            start,
            exits,
            path: dirs.map(Dir::letter).collect(),
            crossed_right: self.trail.crossed_right.clone(),
            crossed_down: self.trail.crossed_down.clone(),
            steps: self.steps,
            seen: self.seen.clone(),
        }
    }

    fn from_data(data: Data) -> Result<Maze, InvalidSave> {
        let Data {
            open,
            start,
            exits,
            path,
            crossed_right,
            crossed_down,
            steps,
            seen,
        } = data;
        let size = open.size();
        InvalidSave::Size.unless(
            [&crossed_right, &crossed_down]
                .into_iter()
                .chain(&seen)
                .all(|mask| mask.size() == size),
        )?;

        let mut maze = Maze::from_plan(Plan { open, start, exits })?;
        for letter in path.chars() {
            let dir = Dir::ALL
                .into_iter()
                .find(|dir| dir.letter() == letter)
                .ok_or(InvalidSave::Inconsistent)?;
            InvalidSave::Misplaced.unless(maze.can_step(dir))?;
            maze.trail.extend(maze.trail.head().step(dir));
        }
        maze.trail.crossed_right = crossed_right;
        maze.trail.crossed_down = crossed_down;
        maze.steps = steps;
        maze.seen = seen;
        Ok(maze)
    }
}
