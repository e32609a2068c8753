//! A maze with rules as it is stored.

use serde::{Deserialize, Serialize};

use super::layout::{Layout, Lock, MOST_LOCKS, MOST_TREATS};
use super::rules::{Move, RuleMaze};
use crate::engine::game::{InvalidSave, Rules};
use crate::games::maze::{Maze, Plan, is_room};
use crate::grid::{Dir, Mask, Pos};

/// The fields of a save, which `docs/storage.md` describes.
#[derive(Serialize, Deserialize)]
pub struct Data {
    open: Mask,
    start: Pos,
    goal: Pos,
    /// The link values of its outline, unless it is square.
    shape: Option<String>,
    bridges: Vec<Pos>,
    locks: Vec<Lock>,
    ice: bool,
    no_left: bool,
    treats: Vec<Pos>,
    /// A letter for each move that stands.
    path: String,
    seen: Option<Mask>,
}

impl From<&RuleMaze> for Data {
    fn from(maze: &RuleMaze) -> Data {
        let Layout {
            plan,
            bridges,
            locks,
            is_icy,
            has_no_left,
            treats,
        } = maze.layout().clone();
        let letters: Vec<char> = maze.moves_back().map(Dir::letter).collect();
        Data {
            shape: plan.shape_values(),
            open: plan.open,
            start: plan.start,
            goal: plan.exits[0],
            bridges: bridges.iter().collect(),
            locks,
            ice: is_icy,
            no_left: has_no_left,
            treats,
            path: letters.into_iter().rev().collect(),
            seen: maze.seen.clone(),
        }
    }
}

impl TryFrom<Data> for RuleMaze {
    type Error = InvalidSave;

    fn try_from(
        Data {
            open,
            start,
            goal,
            shape,
            bridges,
            locks,
            ice,
            no_left,
            treats,
            path,
            seen,
        }: Data,
    ) -> Result<RuleMaze, InvalidSave> {
        let plan = Plan {
            open,
            start,
            exits: vec![goal],
            tiling: Plan::tiling_of(shape)?,
        };
        if plan.size().w.max(plan.size().h) > super::LONGEST_STORED_SIDE
            || seen
                .as_ref()
                .is_some_and(|seen| seen.size() != plan.open.size())
        {
            return Err(InvalidSave::Size);
        }
        Maze::from_plan(plan.clone())?;
        let keys = locks.iter().map(|lock| &lock.key);
        let cells: Vec<Pos> = [&start, &goal]
            .into_iter()
            .chain(&bridges)
            .chain(keys)
            .chain(&treats)
            .copied()
            .collect();
        let is_cell = |&cell: &Pos| {
            plan.open.has(cell)
                && plan
                    .tiling
                    .as_ref()
                    .map_or(is_room(cell), |tiling| tiling.cells.contains(&cell))
        };
        let are_apart =
            Mask::of(plan.size(), cells.iter().copied()).count() as usize == cells.len();
        if !cells.iter().all(is_cell)
            || !are_apart
            || !locks.iter().all(|lock| plan.open.has(lock.door))
        {
            return Err(InvalidSave::Misplaced);
        }
        let layout = Layout {
            bridges: Mask::of(plan.size(), bridges),
            plan,
            locks,
            is_icy: ice,
            has_no_left: no_left,
            treats,
        };
        if layout.locks.len() > MOST_LOCKS
            || layout.treats.len() > MOST_TREATS
            || layout.plan.tiling.is_some() && !layout.rules().is_empty()
        {
            return Err(InvalidSave::Inconsistent);
        }
        let mut maze = RuleMaze::new(layout, false);
        for letter in path.chars() {
            let dir = Dir::of_letter(letter).ok_or(InvalidSave::Malformed)?;
            maze.apply(&Move::Go(dir))
                .map_err(|_| InvalidSave::Inconsistent)?;
        }
        maze.seen = seen;
        Ok(maze)
    }
}
