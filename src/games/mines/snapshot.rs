//! A Minesweeper game as it is stored.

use serde::{Deserialize, Serialize};

use super::{Field, Layout, Mines};
use crate::games::{Flaw, Kind};
use crate::grid::{Mask, Pos};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    total: u32,
    mines: Option<Mask>,
    start: Option<Pos>,
    open: Mask,
    flags: Mask,
    questions: Mask,
    fatal: Option<Pos>,
    cursor: Pos,
    clicks: u32,
}

impl Mines {
    /// A board with these very mines and nothing open.
    pub fn from_mask(mines: Mask) -> Result<Mines, Flaw> {
        Mines::restore(Mines::closed(mines.size(), mines.count(), Some(Field::new(mines))).snapshot())
    }

    pub fn snapshot(&self) -> Snapshot {
        let Mines { total, field, start, open, flags, questions, fatal, cursor, clicks, .. } = self.clone();
        let mines = field.map(|field| field.mines().clone());
        Snapshot { total, mines, start, open, flags, questions, fatal, cursor, clicks }
    }

    pub fn restore(snapshot: Snapshot) -> Result<Mines, Flaw> {
        let Snapshot { total, mines, start, open, flags, questions, fatal, cursor, clicks } = snapshot;
        let (size, opened) = (open.size(), open.count());
        Flaw::Size.unless(Kind::Mines.admits(size))?;
        Flaw::Size.unless([&flags, &questions].into_iter().chain(&mines).all(|mask| mask.size() == size))?;
        Flaw::Misplaced.unless(size.contains(cursor) && start.is_none_or(|start| open.has(start)))?;
        Flaw::Inconsistent.unless(Layout::Classic.mine_counts(size).contains(&total) && !open.overlaps(&flags))?;
        Flaw::Inconsistent.unless(match &mines {
            Some(mines) => mines.count() == total && !mines.overlaps(&open) && fatal.is_none_or(|cell| mines.has(cell)),
            None => opened == 0 && fatal.is_none(),
        })?;
        Ok(Mines { total, field: mines.map(Field::new), start, open, flags, questions, fatal, cursor, clicks, opened })
    }
}
