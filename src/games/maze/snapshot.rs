//! A maze as it is stored.

use serde::{Deserialize, Serialize};

use super::{Maze, Plan};
use crate::games::{Flaw, Kind};
use crate::grid::{Dir, Mask, Pos};

/// In the order of [`Dir::ALL`].
const LETTERS: [char; 4] = ['U', 'R', 'D', 'L'];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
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
    pub fn from_plan(plan: Plan) -> Result<Maze, Flaw> {
        Flaw::Size.unless(Kind::Maze.admits(plan.open.size()))?;
        Flaw::Misplaced.unless(plan.open.has(plan.start) && plan.exits.iter().all(|&exit| plan.open.has(exit)))?;
        Flaw::Inconsistent.unless(!plan.exits.is_empty() && !plan.exits.contains(&plan.start))?;
        Ok(Maze::new(plan, false))
    }

    pub fn snapshot(&self) -> Snapshot {
        let Plan { open, start, exits } = self.plan.clone();
        let dirs = self.trail.path().windows(2).filter_map(|pair| pair[0].dir_to(pair[1]));
        Snapshot {
            open,
            start,
            exits,
            path: dirs.map(|dir| LETTERS[dir as usize]).collect(),
            crossed_right: self.trail.crossed_right.clone(),
            crossed_down: self.trail.crossed_down.clone(),
            steps: self.steps,
            seen: self.seen.clone(),
        }
    }

    pub fn restore(snapshot: Snapshot) -> Result<Maze, Flaw> {
        let Snapshot { open, start, exits, path, crossed_right, crossed_down, steps, seen } = snapshot;
        let size = open.size();
        Flaw::Size.unless([&crossed_right, &crossed_down].into_iter().chain(&seen).all(|mask| mask.size() == size))?;

        let mut maze = Maze::from_plan(Plan { open, start, exits })?;
        for letter in path.chars() {
            let dir = Dir::ALL[LETTERS.iter().position(|&known| known == letter).ok_or(Flaw::Inconsistent)?];
            Flaw::Misplaced.unless(maze.can_step(dir))?;
            maze.trail.extend(maze.trail.head().step(dir));
        }
        maze.trail.crossed_right = crossed_right;
        maze.trail.crossed_down = crossed_down;
        maze.steps = steps;
        maze.seen = seen;
        Ok(maze)
    }
}
