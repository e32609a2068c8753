//! Any one of the games, and its stored form.

use serde::{Deserialize, Serialize};

use super::hunt::{self, Hunt};
use super::maze::{self, Maze};
use super::mines::{self, Mines};
use super::{Flaw, Game, Kind};

#[derive(Clone, Debug, PartialEq)]
pub enum Board {
    Maze(Maze),
    Hunt(Hunt),
    Mines(Mines),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Snapshot {
    Maze(maze::Snapshot),
    Hunt(hunt::Snapshot),
    Mines(mines::Snapshot),
}

impl Board {
    pub fn kind(&self) -> Kind {
        match self {
            Board::Maze(_) => Kind::Maze,
            Board::Hunt(_) => Kind::Hunt,
            Board::Mines(_) => Kind::Mines,
        }
    }

    pub fn game(&self) -> &dyn Game {
        match self {
            Board::Maze(maze) => maze,
            Board::Hunt(hunt) => hunt,
            Board::Mines(mines) => mines,
        }
    }

    pub fn restart(&mut self) {
        match self {
            Board::Maze(maze) => maze.restart(),
            Board::Hunt(hunt) => hunt.restart(),
            Board::Mines(mines) => mines.restart(),
        }
    }

    /// Whether nothing is left to play. An expedition outlasts the outcome of its rounds.
    pub fn is_over(&self) -> bool {
        self.game().outcome().is_some() && !matches!(self, Board::Hunt(hunt) if hunt.has_next_round())
    }

    pub fn snapshot(&self) -> Snapshot {
        match self {
            Board::Maze(maze) => Snapshot::Maze(maze.snapshot()),
            Board::Hunt(hunt) => Snapshot::Hunt(hunt.snapshot()),
            Board::Mines(mines) => Snapshot::Mines(mines.snapshot()),
        }
    }

    /// The one way from outside data to a game.
    pub fn restore(snapshot: Snapshot) -> Result<Board, Flaw> {
        match snapshot {
            Snapshot::Maze(snapshot) => Maze::restore(snapshot).map(Board::Maze),
            Snapshot::Hunt(snapshot) => Hunt::restore(snapshot).map(Board::Hunt),
            Snapshot::Mines(snapshot) => Mines::restore(snapshot).map(Board::Mines),
        }
    }
}
