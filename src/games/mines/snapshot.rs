//! A Minesweeper game as it is stored.

use serde::{Deserialize, Serialize};

use super::{Field, Layout, Mines};
use crate::engine::game::{Game, InvalidSave, Stored, Unlogged};
use crate::grid::{Mask, Pos};

/// The fields of a save, which `docs/formats.md` describes.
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
}

impl Mines {
    /// A board with these very mines and nothing open.
    pub fn from_mask(mines: Mask) -> Result<Mines, InvalidSave> {
        Mines::from_data(
            Mines::closed(mines.size(), mines.count(), Some(Field::new(mines))).to_data(),
        )
    }
}

impl Stored for Mines {
    type Data = Data;

    fn to_data(&self) -> Data {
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
        } = self.clone();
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
            unflagged: self.is_unmarked,
            spares_flags: self.spares_flags,
        }
    }

    fn from_data(data: Data) -> Result<Mines, InvalidSave> {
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
        } = data;
        let (size, opened) = (open.size(), open.count());
        InvalidSave::Size.unless(Mines::INFO.admits(size))?;
        InvalidSave::Size.unless(
            [&flags, &questions]
                .into_iter()
                .chain(&mines)
                .all(|mask| mask.size() == size),
        )?;
        InvalidSave::Misplaced
            .unless(size.contains(cursor) && start.is_none_or(|start| open.has(start)))?;
        InvalidSave::Inconsistent
            .unless(Layout::Classic.mine_counts(size).contains(&total) && !open.overlaps(&flags))?;
        InvalidSave::Inconsistent.unless(match &mines {
            Some(mines) => {
                mines.count() == total
                    && !mines.overlaps(&open)
                    && fatal.is_none_or(|cell| mines.has(cell))
            }
            None => opened == 0 && fatal.is_none(),
        })?;
        let cursor = Unlogged::new(cursor);
        Ok(Mines {
            total,
            field: mines.map(Field::new),
            start,
            open,
            flags,
            questions,
            fatal,
            cursor,
            clicks,
            opened,
            is_unmarked: unflagged,
            spares_flags,
        })
    }
}
