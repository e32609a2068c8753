//! The boards that are shown but not played: the home page's samples, thumbnails, previews and lessons.

use super::{App, Dialog};
use crate::games::hunt::{self, Hunt};
use crate::games::maze::{self, Maze};
use crate::games::mines::{self, Layout, Mines};
use crate::games::{Board, Game, Kind};
use crate::grid::{Pos, Seed, Size};
use crate::view::draw::{self, Extras};
use crate::view::{Camera, Point, Scene};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Sample(Kind),
    Slot(usize),
    Import,
    Replay(usize),
}

impl App {
    pub fn picture(&self, subject: Subject, viewport: Point, ratio: f64) -> Option<(Scene<'_>, Camera)> {
        let board = match (subject, &self.dialog) {
            (Subject::Sample(kind), _) => &self.samples[kind as usize],
            (Subject::Slot(index), _) => &self.slots.get(index)?.save.as_ref().ok()?.board,
            (Subject::Import, Some(Dialog::Import(import))) => &import.game.as_ref()?.board,
            (Subject::Import, _) => return None,
            (Subject::Replay(index), _) => {
                let replay = self.lesson.as_ref()?.replays.get(index)?;
                let camera = Camera::fitted(replay.plan.open.size(), viewport, ratio);
                return Some((draw::replay(replay, &camera), camera));
            }
        };
        let camera = Camera::fitted(board.game().size(), viewport, ratio);
        Some((draw::board(board, &camera, &Extras::default()), camera))
    }
}

/// Real games, a little way in.
pub fn samples() -> [Board; 3] {
    let mut maze = Maze::deal(&maze::Spec { size: Size::new(21, 17), seed: Seed(4), ..maze::Spec::STANDARD });
    let way = maze.way_out().unwrap_or_default();
    for &tile in &way[..way.len() * 3 / 4] {
        if let Some(dir) = maze.focus().dir_to(tile) {
            maze.step(dir);
        }
    }

    let hunt = Hunt::deal(&hunt::Spec {
        size: Size::new(10, 8),
        level: hunt::Level::Medium,
        seed: Seed(5),
        ..hunt::Spec::STANDARD
    });

    let spec = mines::Spec { size: Size::new(10, 8), mines: 15, layout: Layout::Opening, seed: Seed(3), start: None };
    let laid = mines::scatter(&spec, Pos::new(4, 4));
    let mut mines = Mines::started(&spec, Pos::new(4, 4), laid.clone());
    for mine in laid.iter() {
        if spec.size.around(mine).filter(|&near| mines.open_cells().has(near)).count() > 2 {
            mines.mark(mine, false);
        }
    }
    [Board::Maze(maze), Board::Hunt(hunt), Board::Mines(mines)]
}
