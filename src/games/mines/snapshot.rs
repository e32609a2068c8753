//! A Minesweeper game as it is stored.

use serde::{Deserialize, Serialize};

use super::{Layout, Minefield, Mines};
use crate::engine::game::{Game, InvalidSave, Unlogged};
use crate::grid::{Mask, Pos};

/// The fields of a save, which `docs/storage.md` describes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Data {
    total: u32,
    mines: Option<Mask>,
    start: Option<Pos>,
    open: Mask,
    flags: Mask,
    questions: Mask,
    fatal: Option<Pos>,
    cursor: Pos,
    clicks: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    unflagged: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    spares_flags: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    auto_flags: bool,
}

impl Mines {
    /// A board with these very mines and nothing open.
    pub fn from_mask(mines: Mask) -> Result<Mines, InvalidSave> {
        let closed = Mines::closed(mines.size(), mines.count(), Some(Minefield::new(mines)));
        Mines::try_from(Data::from(&closed))
    }
}

impl From<&Mines> for Data {
    fn from(game: &Mines) -> Data {
        let Mines {
            total,
            field,
            start,
            open,
            flags,
            questions,
            fatal,
            cursor,
            clicks,
            ..
        } = game.clone();
        let mines = field.map(|field| field.mines().clone());
        Data {
            total,
            mines,
            start,
            open,
            flags,
            questions,
            fatal,
            cursor: cursor.get(),
            clicks,
            unflagged: game.is_unmarked,
            spares_flags: game.spares_flags,
            auto_flags: game.has_auto_flags,
        }
    }
}

impl TryFrom<Data> for Mines {
    type Error = InvalidSave;

    fn try_from(data: Data) -> Result<Mines, InvalidSave> {
        let Data {
            total,
            mines,
            start,
            open,
            flags,
            questions,
            fatal,
            cursor,
            clicks,
            unflagged,
            spares_flags,
            auto_flags,
        } = data;
        let (size, opened) = (open.size(), open.count());
        if !Mines::INFO.admits(size) {
            return Err(InvalidSave::Size);
        }
        if ![&flags, &questions]
            .into_iter()
            .chain(&mines)
            .all(|mask| mask.size() == size)
        {
            return Err(InvalidSave::Size);
        }
        if !size.contains(cursor) || !start.is_none_or(|start| open.has(start)) {
            return Err(InvalidSave::Misplaced);
        }
        if !Layout::Classic.mine_counts(size).contains(&total) || open.overlaps(&flags) {
            return Err(InvalidSave::Inconsistent);
        }
        let is_sound = match &mines {
            Some(mines) => {
                mines.count() == total
                    && !mines.overlaps(&open)
                    && fatal.is_none_or(|cell| mines.has(cell))
            }
            None => opened == 0 && fatal.is_none(),
        };
        if !is_sound {
            return Err(InvalidSave::Inconsistent);
        }
        let cursor = Unlogged::new(cursor);
        Ok(Mines {
            total,
            field: mines.map(Minefield::new),
            start,
            open,
            flags,
            questions,
            fatal,
            cursor,
            clicks,
            opened,
            is_unmarked: unflagged,
            has_auto_flags: auto_flags,
            spares_flags,
        })
    }
}
