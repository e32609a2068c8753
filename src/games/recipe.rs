//! Everything that decides a generated board.

use super::hunt::{self, Hunt};
use super::maze::{self, Maze};
use super::mines::{self, Layout, Mines, NoFairBoard};
use super::{Board, Kind};
use crate::grid::{Seed, Size};

/// A maze with more tiles than this may take longer than a frame or two to bring to its level.
const QUICK_MAZE_AREA: usize = 75 * 75;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipe {
    Maze(maze::Spec),
    Hunt(hunt::Spec),
    Mines(mines::Spec),
}

impl Recipe {
    /// The values that a link leaves out. Links rely on them, so they never change.
    pub fn standard(kind: Kind) -> Recipe {
        match kind {
            Kind::Maze => Recipe::Maze(maze::Spec::STANDARD),
            Kind::Hunt => Recipe::Hunt(hunt::Spec::STANDARD),
            Kind::Mines => Recipe::Mines(mines::Spec::STANDARD),
        }
    }

    /// The standard game at a size that fits a phone.
    pub fn pocket(kind: Kind, is_landscape: bool) -> Recipe {
        let held = |short, long| if is_landscape { Size::new(long, short) } else { Size::new(short, long) };
        match Recipe::standard(kind) {
            Recipe::Maze(spec) => Recipe::Maze(maze::Spec { size: held(21, 25), ..spec }),
            Recipe::Hunt(spec) => Recipe::Hunt(hunt::Spec { size: held(13, 15), ..spec }),
            mines @ Recipe::Mines(_) => mines,
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Recipe::Maze(_) => Kind::Maze,
            Recipe::Hunt(_) => Kind::Hunt,
            Recipe::Mines(_) => Kind::Mines,
        }
    }

    pub fn seed(&self) -> Seed {
        match self {
            Recipe::Maze(spec) => spec.seed,
            Recipe::Hunt(spec) => spec.seed,
            Recipe::Mines(spec) => spec.seed,
        }
    }

    /// Another board of the same sort.
    pub fn reseeded(self, seed: Seed) -> Recipe {
        match self {
            Recipe::Maze(spec) => Recipe::Maze(maze::Spec { seed, ..spec }),
            Recipe::Hunt(spec) => Recipe::Hunt(hunt::Spec { seed, ..spec }),
            Recipe::Mines(spec) => Recipe::Mines(mines::Spec { seed, start: None, ..spec }),
        }
    }

    /// Whether `played` is a board that this recipe names. One without a first cell names them all.
    pub fn names(&self, played: &Recipe) -> bool {
        self == played || *self == played.reseeded(played.seed())
    }

    /// The board, if making it is too quick to be worth the worker.
    pub fn deal_quickly(&self) -> Option<Board> {
        match self {
            Recipe::Maze(spec) => (spec.size.area() <= QUICK_MAZE_AREA).then(|| Board::Maze(Maze::deal(spec))),
            Recipe::Hunt(spec) => Some(Board::Hunt(Hunt::deal(spec))),
            Recipe::Mines(spec) => match spec.start {
                None => Some(Board::Mines(Mines::unlaid(spec))),
                Some(_) if spec.layout == Layout::NoGuess => None,
                Some(start) => Some(Board::Mines(Mines::started(spec, start, mines::scatter(spec, start)))),
            },
        }
    }

    pub fn deal(&self) -> Result<Board, NoFairBoard> {
        Ok(match self {
            Recipe::Maze(spec) => Board::Maze(Maze::deal(spec)),
            Recipe::Hunt(spec) => Board::Hunt(Hunt::deal(spec)),
            Recipe::Mines(spec) => Board::Mines(match spec.start {
                None => Mines::unlaid(spec),
                Some(start) => Mines::started(spec, start, mines::lay(spec, start)?),
            }),
        })
    }
}
