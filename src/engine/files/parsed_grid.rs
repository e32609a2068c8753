//! What every form is read into, before it is any particular game.

use super::{ImportError, Line, text};
use crate::engine::game::Info;
use crate::engine::text::Phrase;
use crate::grid::{LONGEST_SIDE, Mask, Pos, Size};

/// What a symbol in a file stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Open,
    /// A wall, or a mine.
    Blocked,
    Start,
    Goal,
    Enemy,
}

/// The cells that a file marks.
pub struct ParsedGrid {
    /// A sentence on the form that it was read as.
    pub form: Phrase,
    pub blocked: Mask,
    pub start: Option<Pos>,
    pub goals: Vec<Pos>,
    pub enemies: Vec<Pos>,
    /// The word of the level that the file names.
    pub level: Option<&'static str>,
    /// Some row ended early, and was filled out with open tiles.
    pub has_short_row: bool,
}

/// The open cells of a grid, with the places where a walk across them starts and may end.
pub struct Ends {
    pub open: Mask,
    pub start: Pos,
    pub goals: Vec<Pos>,
}

impl ParsedGrid {
    /// `game` is the one that the form suggests. The player may yet choose another, so only what none allows is refused.
    pub fn blank(form: Phrase, game: &Info, w: usize, h: usize) -> Result<ParsedGrid, ImportError> {
        if w.max(h) > usize::from(LONGEST_SIDE) {
            return Err(ImportError::too_large(game));
        }
        let blocked = Mask::empty(Size::new(w as u16, h as u16));
        Ok(ParsedGrid {
            form,
            blocked,
            start: None,
            goals: Vec::new(),
            enemies: Vec::new(),
            level: None,
            has_short_row: false,
        })
    }

    /// Fills in row `y`, which was read from `line`. Tiles past the end of a short row stay open.
    pub fn set_row(
        &mut self,
        y: usize,
        line: &Line,
        tiles: &mut dyn Iterator<Item = Result<Tile, char>>,
    ) -> Result<(), ImportError> {
        for x in 0..self.blocked.size().w {
            let Some(tile) = tiles.next() else {
                self.has_short_row = true;
                break;
            };
            let pos = Pos::new(x, y as u16);
            match tile.map_err(|symbol| ImportError::symbol(symbol).at(line))? {
                Tile::Open => {}
                Tile::Blocked => self.blocked.set(pos, true),
                Tile::Start if self.start.is_some() => return Err(line.error(text::SECOND_START)),
                Tile::Start => self.start = Some(pos),
                Tile::Goal => self.goals.push(pos),
                Tile::Enemy => self.enemies.push(pos),
            }
        }
        Ok(())
    }

    pub fn check_size(&self, game: &Info) -> Result<(), ImportError> {
        match self.blocked.size() {
            size if game.admits(size) => Ok(()),
            size if size.area() > 1 => Err(ImportError::too_large(game)),
            _ => Err(text::NOT_A_BOARD.into()),
        }
    }

    /// Unmarked ends are the two gaps in the border, if there are just two, or else the first and last open tiles.
    pub fn ends(&self, remarks: &mut Vec<Phrase>) -> Result<Ends, ImportError> {
        let size = self.blocked.size();
        let open = Mask::from_fn(size, |tile| !self.blocked.has(tile));
        if self.start.is_none() || self.goals.is_empty() {
            remarks.push(text::ASSUMED_ENDS);
        }

        let marks = Mask::of(size, self.goals.iter().chain(&self.start).copied());
        let is_gap = |tile: &Pos| tile.sides().into_iter().any(|side| !size.contains(side));
        let gaps: Vec<Pos> = open.iter().filter(is_gap).take(3).collect();
        let uses_gaps = gaps.len() == 2 && gaps.iter().any(|&gap| !marks.has(gap));
        let mut unmarked = open
            .iter()
            .filter(|tile| !marks.has(*tile) && (!uses_gaps || gaps.contains(tile)));

        let start = self
            .start
            .or_else(|| unmarked.next())
            .ok_or(text::NO_ROOM)?;
        let goals = if self.goals.is_empty() {
            vec![unmarked.last().ok_or(text::NO_ROOM)?]
        } else {
            self.goals.clone()
        };
        Ok(Ends {
            open: open.clone(),
            start,
            goals,
        })
    }
}
