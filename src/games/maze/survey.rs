//! How hard a maze is.

use super::{Level, Plan};
use crate::grid::{Grid, Mask, Pos};

const EASY_AT_MOST: f64 = 0.45;
const MEDIUM: (f64, f64) = (0.60, 0.80);
const HARD_AT_LEAST: f64 = 1.0;
const HARD_DETOUR: f64 = 2.0;

/// The measures of how hard a maze is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// The steps of the shortest route.
    pub length: u32,
    /// The expected steps of a depth-first walker who prefers branches that head for the exit.
    pub expected_steps: u32,
    /// Those steps per open tile.
    pub difficulty: f64,
    /// The route's length over the Manhattan distance between its ends. A narrow shape may have no room for one.
    pub detour: Option<f64>,
}

impl Rating {
    /// How far outside the level's band the maze is. Zero inside it.
    pub fn gap_to(&self, level: Level) -> f64 {
        let excess = |value: f64, bound: f64| (value - bound).max(0.0);
        match level {
            Level::Easy => excess(self.difficulty, EASY_AT_MOST),
            Level::Medium => excess(MEDIUM.0, self.difficulty) + excess(self.difficulty, MEDIUM.1),
            Level::Hard => {
                excess(HARD_AT_LEAST, self.difficulty)
                    + self
                        .detour
                        .map_or(0.0, |detour| excess(HARD_DETOUR, detour))
            }
            Level::Natural => 0.0,
        }
    }

    pub fn nearest_level(&self) -> Level {
        let nearer = |a: Level, b: Level| {
            if self.gap_to(b) < self.gap_to(a) {
                b
            } else {
                a
            }
        };
        nearer(nearer(Level::Easy, Level::Medium), Level::Hard)
    }
}

/// A maze seen as its solution and the wrong branches that hang from it. With loops, each tile belongs to the branch
/// that reaches it soonest.
pub struct Survey {
    /// From the start to the exit, both included.
    pub solution: Vec<Pos>,
    pub rating: Rating,
    branches: Grid<Branch>,
}

/// Where a tile's branch leaves the solution and how often it is walked, packed into one word.
#[derive(Clone, Copy, Default)]
struct Branch(u32);

impl Branch {
    /// `walks` is how often, on average, the walker crosses each of the branch's tiles: 0, 1 or 2.
    fn new(fork: usize, walks: u32) -> Branch {
        Branch((fork as u32) << 2 | walks)
    }

    fn fork(self) -> usize {
        (self.0 >> 2) as usize
    }

    fn walks(self) -> u32 {
        self.0 & 3
    }
}

impl Survey {
    /// `None` if no exit can be reached.
    pub fn new(plan: &Plan) -> Option<Survey> {
        let (size, start) = (plan.size(), plan.start);
        let (order, before) = plan.flood(&[start]);
        let is_exit = Mask::of(size, plan.exits.iter().copied());
        let exit = order.iter().copied().find(|&tile| is_exit.has(tile))?;
        let mut solution: Vec<Pos> =
            std::iter::successors(Some(exit), |&tile| (tile != start).then(|| before[tile]))
                .collect();
        solution.reverse();

        let mut branches = Grid::filled(size, Branch::default());
        for (fork, &tile) in solution.iter().enumerate() {
            branches[tile] = Branch::new(fork, 0);
        }
        let on_solution = Mask::of(size, solution.iter().copied());
        let mut wasted = 0;
        for &tile in order.iter().filter(|&&tile| !on_solution.has(tile)) {
            let parent = before[tile];
            let mut branch = branches[parent];
            if on_solution.has(parent)
                && let Some(right) = solution.get(branch.fork() + 1)
            {
                let preference = plan.distance(*right, exit).cmp(&plan.distance(tile, exit));
                branch = Branch::new(branch.fork(), (1 + preference as i32) as u32);
            }
            branches[tile] = branch;
            wasted += branch.walks();
        }

        let length = solution.len() as u32 - 1;
        let rating = Rating {
            length,
            expected_steps: length + wasted,
            difficulty: f64::from(length + wasted) / order.len() as f64,
            detour: plan
                .tiling
                .is_none()
                .then(|| f64::from(length) / f64::from(start.distance(exit).max(1))),
        };
        Some(Survey {
            solution,
            rating,
            branches,
        })
    }

    /// The index in the solution at which the way to `tile` leaves it.
    pub fn fork_of(&self, tile: Pos) -> usize {
        self.branches[tile].fork()
    }
}
