//! What every form is read into, and how it becomes a game.

use super::block::Line;
use super::{Cause, Fault, Form, Reading, Remark};
use crate::games::hunt::{self, Enemy, Hunt, Map};
use crate::games::maze::{Maze, Plan};
use crate::games::mines::Mines;
use crate::games::{Board, Kind};
use crate::grid::{Mask, Pos, Seed, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Open,
    /// A wall, or a mine.
    Blocked,
    Start,
    Goal,
    Enemy,
}

pub struct Sketch {
    pub form: Form,
    pub game: Kind,
    pub blocked: Mask,
    pub start: Option<Pos>,
    pub goals: Vec<Pos>,
    pub enemies: Vec<Pos>,
    pub level: Option<hunt::Level>,
}

impl Sketch {
    pub fn blank(form: Form, game: Kind, w: usize, h: usize) -> Result<Sketch, Fault> {
        if w.max(h) > usize::from(*Kind::Maze.sides().end()) {
            return Err(Cause::BoardTooLarge(game).into());
        }
        let blocked = Mask::empty(Size::new(w as u16, h as u16));
        Ok(Sketch { form, game, blocked, start: None, goals: Vec::new(), enemies: Vec::new(), level: None })
    }

    /// Fills in row `y`, which was read from `line`. Tiles past the end of a short row stay open.
    pub fn set_row(
        &mut self,
        y: usize,
        line: &Line,
        tiles: &mut dyn Iterator<Item = Result<Tile, char>>,
    ) -> Result<(), Fault> {
        for (x, tile) in (0..self.blocked.size().w).zip(tiles) {
            let pos = Pos::new(x, y as u16);
            match tile.map_err(|symbol| Cause::Symbol(symbol).at(line))? {
                Tile::Open => {}
                Tile::Blocked => self.blocked.set(pos, true),
                Tile::Start if self.start.is_some() => return Err(Cause::SecondStart.at(line)),
                Tile::Start => self.start = Some(pos),
                Tile::Goal if self.game == Kind::Hunt && !self.goals.is_empty() => {
                    return Err(Cause::SecondTreasure.at(line));
                }
                Tile::Goal => self.goals.push(pos),
                Tile::Enemy => self.enemies.push(pos),
            }
        }
        Ok(())
    }

    pub fn build(self, game: Option<Kind>) -> Result<Reading, Fault> {
        let (game, size) = (game.unwrap_or(self.game), self.blocked.size());
        if !game.admits(size) {
            return Err(if size.area() > 1 { Cause::BoardTooLarge(game) } else { Cause::NotABoard }.into());
        }
        let mut remarks = Vec::new();
        let board = match game {
            Kind::Mines => Board::Mines(Mines::from_mask(self.blocked).map_err(|_| Cause::MineCount)?),
            Kind::Maze => Board::Maze(Maze::from_plan(self.plan(&mut remarks)?).map_err(|_| Cause::Misplaced)?),
            Kind::Hunt => Board::Hunt(self.hunt(&mut remarks)?),
        };
        remarks.extend(board.game().par().is_none().then_some(Remark::Unreachable));
        Ok(Reading { board, form: self.form, remarks })
    }

    fn hunt(&self, remarks: &mut Vec<Remark>) -> Result<Hunt, Fault> {
        let Plan { open, start, exits } = self.plan(remarks)?;
        let &[treasure] = exits.as_slice() else { return Err(Cause::SecondTreasure.into()) };
        remarks.extend(self.level.is_none().then_some(Remark::AssumedLevel));
        let seed = Seed(open.fingerprint());
        let map = Map { open, treasure, player: start, enemies: self.enemies.iter().copied().map(Enemy::at).collect() };
        Ok(Hunt::from_map(map, self.level.unwrap_or(hunt::Level::Medium), seed).map_err(|_| Cause::Misplaced)?)
    }

    /// Unmarked ends are the two gaps in the border, if there are just two, or else the first and last open tiles.
    fn plan(&self, remarks: &mut Vec<Remark>) -> Result<Plan, Fault> {
        let size = self.blocked.size();
        let open = Mask::from_fn(size, |tile| !self.blocked.has(tile));
        remarks.extend((self.start.is_none() || self.goals.is_empty()).then_some(Remark::AssumedEnds));

        let marks = Mask::of(size, self.goals.iter().chain(&self.start).copied());
        let is_gap = |tile: &Pos| tile.sides().into_iter().any(|side| !size.contains(side));
        let gaps: Vec<Pos> = open.iter().filter(is_gap).take(3).collect();
        let uses_gaps = gaps.len() == 2 && gaps.iter().any(|&gap| !marks.has(gap));
        let mut unmarked = open.iter().filter(|tile| !marks.has(*tile) && (!uses_gaps || gaps.contains(tile)));

        let start = self.start.or_else(|| unmarked.next()).ok_or(Cause::NoRoom)?;
        let exits =
            if self.goals.is_empty() { vec![unmarked.last().ok_or(Cause::NoRoom)?] } else { self.goals.clone() };
        Ok(Plan { open: open.clone(), start, exits })
    }
}
