//! A maze as it is stored.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::tiling::Tiling;
use super::trail::Walked;
use super::{Maze, Outline, Plan};
use crate::engine::game::{Game, InvalidSave};
use crate::engine::link::Query;
use crate::grid::{Dir, Mask, Pos};

/// The fields of a save, which `docs/storage.md` describes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Data {
    open: Mask,
    start: Pos,
    exits: Vec<Pos>,
    /// A letter for each step of the trail, from the start to the player.
    path: String,
    /// A square maze has these two, and any other has `walked`.
    #[serde(skip_serializing_if = "Option::is_none")]
    crossed_right: Option<Mask>,
    #[serde(skip_serializing_if = "Option::is_none")]
    crossed_down: Option<Mask>,
    #[serde(skip_serializing_if = "Option::is_none")]
    walked: Option<Mask>,
    steps: u32,
    seen: Option<Mask>,
    /// The link values of its outline, unless it is square.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shape: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    picture: bool,
}

impl Maze {
    pub fn from_plan(plan: Plan) -> Result<Maze, InvalidSave> {
        if !Maze::INFO.admits(plan.open.size()) {
            return Err(InvalidSave::Size);
        }
        if !plan.open.has(plan.start) || !plan.exits.iter().all(|&exit| plan.open.has(exit)) {
            return Err(InvalidSave::Misplaced);
        }
        if plan.exits.is_empty() || plan.exits.contains(&plan.start) {
            return Err(InvalidSave::Inconsistent);
        }
        if !plan
            .tiling
            .as_ref()
            .is_none_or(|tiling| fits(&plan, tiling))
        {
            return Err(InvalidSave::Inconsistent);
        }
        Ok(Maze::new(plan, false))
    }
}

impl Plan {
    /// The link values of its outline, unless it is square.
    pub fn shape_values(&self) -> Option<String> {
        self.tiling
            .as_ref()
            .map(|tiling| tiling.outline.values().to_string())
    }

    /// The way back from [`Plan::shape_values`].
    pub fn tiling_of(shape: Option<String>) -> Result<Option<Rc<Tiling>>, InvalidSave> {
        let outline = Outline::read(&Query::parse(&shape.unwrap_or_default()))
            .map_err(|_| InvalidSave::Malformed)?;
        Ok(outline.map(|outline| Rc::new(Tiling::new(&outline))))
    }
}

/// Whether the plan is one for this tiling, with an arrow for every way.
fn fits(plan: &Plan, tiling: &Tiling) -> bool {
    plan.open.size() == tiling.size_with_doors()
        && (plan.start, plan.exits.as_slice()) == (tiling.start(), &[tiling.exit()][..])
        && tiling
            .cells
            .iter()
            .all(|&cell| plan.open.has(cell) && plan.ways(cell).len() <= Dir::ALL.len())
}

impl From<&Maze> for Data {
    fn from(maze: &Maze) -> Data {
        let Plan {
            open, start, exits, ..
        } = maze.plan.clone();
        let dirs = maze
            .trail
            .path()
            .windows(2)
            .filter_map(|pair| maze.plan.dir_to(pair[0], pair[1]));
        let (crossed_right, crossed_down, walked) = match maze.trail.walked.clone() {
            Walked::Edges { right, down } => (Some(right), Some(down), None),
            Walked::Cells(cells) => (None, None, Some(cells)),
        };
        Data {
            open,
            start,
            exits,
            path: dirs.map(Dir::letter).collect(),
            crossed_right,
            crossed_down,
            walked,
            steps: maze.steps,
            picture: maze.has_picture,
            seen: maze.seen.clone(),
            shape: maze.plan.shape_values(),
        }
    }
}

impl TryFrom<Data> for Maze {
    type Error = InvalidSave;

    fn try_from(data: Data) -> Result<Maze, InvalidSave> {
        let Data {
            open,
            start,
            exits,
            path,
            crossed_right,
            crossed_down,
            walked,
            steps,
            seen,
            shape,
            picture,
        } = data;
        let tiling = Plan::tiling_of(shape)?;
        let size = open.size();
        if ![&crossed_right, &crossed_down, &walked, &seen]
            .into_iter()
            .flatten()
            .all(|mask| mask.size() == size)
        {
            return Err(InvalidSave::Size);
        }

        let mut maze = Maze::from_plan(Plan {
            open,
            start,
            exits,
            tiling,
        })?;
        for letter in path.chars() {
            let dir = Dir::of_letter(letter).ok_or(InvalidSave::Inconsistent)?;
            let next = maze
                .plan
                .step(maze.trail.head(), dir)
                .ok_or(InvalidSave::Misplaced)?;
            maze.trail.extend(next);
        }
        maze.trail.walked = match (&maze.plan.tiling, walked, crossed_right.zip(crossed_down)) {
            (Some(_), Some(cells), _) => Walked::Cells(cells),
            (None, _, Some((right, down))) => Walked::Edges { right, down },
            _ => return Err(InvalidSave::Malformed),
        };
        maze.steps = steps;
        maze.has_picture = picture;
        maze.seen = seen;
        Ok(maze)
    }
}
