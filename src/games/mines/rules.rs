//! A Minesweeper game being played.

use super::solver::Position;
use super::{Minefield, Move, Spec};
use crate::engine::Fingerprint;
use crate::engine::game::{Outcome, Refusal, Rules, Unlogged};
use crate::grid::{Grid, Mask, Pos, Size};

/// A cell as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Cell {
    Closed,
    Flag,
    Question,
    Number(u8),
    /// This and the next two show only after a loss.
    Mine,
    FatalMine,
    WrongFlag,
}

/// What a move uncovered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reveal {
    Nothing,
    Opened(Vec<Pos>),
    Exploded,
}

/// A minefield, and what the player has done to it.
#[derive(Clone, Debug, PartialEq)]
pub struct Mines {
    pub(super) total: u32,
    /// `None` until the first cell is chosen.
    pub(super) field: Option<Minefield>,
    /// The cell that the mines were laid around. A restart opens it again.
    pub(super) start: Option<Pos>,
    pub(super) open: Mask,
    pub(super) flags: Mask,
    pub(super) questions: Mask,
    /// A losing move changes nothing else, so the position that led to it can be judged and taken back.
    pub(super) fatal: Option<Pos>,
    pub(super) cursor: Unlogged<Pos>,
    pub(super) clicks: u32,
    pub(super) opened: u32,
    /// No cell has ever been marked. A save from before this was kept does not say, and counts as marked.
    pub(super) is_unmarked: bool,
    /// An opening leaves flagged cells closed, as it does in the programs whose replays are read.
    pub(super) spares_flags: bool,
    /// Flags have been placed by a click on a number.
    pub(super) has_auto_flags: bool,
}

impl Mines {
    pub fn unlaid(spec: &Spec) -> Mines {
        Mines::closed(spec.size, spec.mines, None)
    }

    pub fn started(spec: &Spec, start: Pos, mines: Mask) -> Mines {
        let mut game = Mines::unlaid(spec);
        game.lay(start, mines);
        game
    }

    pub(super) fn closed(size: Size, total: u32, field: Option<Minefield>) -> Mines {
        Mines {
            total,
            field,
            start: None,
            open: Mask::empty(size),
            flags: Mask::empty(size),
            questions: Mask::empty(size),
            fatal: None,
            cursor: Unlogged::new(size.centre()),
            clicks: 0,
            opened: 0,
            is_unmarked: true,
            spares_flags: false,
            has_auto_flags: false,
        }
    }

    /// Lays the mines and opens the first cell.
    fn lay(&mut self, start: Pos, mines: Mask) -> Reveal {
        self.field = Some(Minefield::new(mines));
        self.start = Some(start);
        self.flags.set(start, false);
        self.open(start)
    }

    pub fn field(&self) -> Option<&Minefield> {
        self.field.as_ref()
    }

    pub fn total(&self) -> u32 {
        self.total
    }

    pub fn open_cells(&self) -> &Mask {
        &self.open
    }

    pub fn flags(&self) -> &Mask {
        &self.flags
    }

    pub fn fatal(&self) -> Option<Pos> {
        self.fatal
    }

    pub fn percent_cleared(&self) -> u32 {
        self.opened * 100 / self.safe_count()
    }

    pub fn cell(&self, at: Pos) -> Cell {
        let is_exposed_mine = self.fatal.is_some() && self.is_mine(at);
        match &self.field {
            Some(field) if self.open.has(at) => Cell::Number(field.number(at)),
            _ if self.fatal == Some(at) => Cell::FatalMine,
            _ if self.flags.has(at) && self.fatal.is_some() && !is_exposed_mine => Cell::WrongFlag,
            _ if self.flags.has(at) => Cell::Flag,
            _ if is_exposed_mine => Cell::Mine,
            _ if self.questions.has(at) => Cell::Question,
            _ => Cell::Closed,
        }
    }

    /// The 3BV of the open cells alone. It follows from what shows, so it gives nothing away, and ends at the whole 3BV.
    pub fn bv3_seen(&self) -> u32 {
        self.field.as_ref().map_or(0, |field| {
            field.clicks_to_open(&|cell| self.open.has(cell), &|_| true)
        })
    }

    /// All that the solver may know.
    pub fn position(&self) -> Position {
        let number = |at: Pos| match &self.field {
            Some(field) if self.open.has(at) => Some(field.number(at)),
            _ => None,
        };
        Position {
            numbers: Grid::from_fn(self.size(), number),
            mines: self.total,
        }
    }

    pub fn point_at(&self, at: Pos) {
        if self.size().contains(at) {
            self.cursor.set(at);
        }
    }

    /// Whether opening the cell needs the mines to be laid first.
    pub fn would_be_first(&self, at: Pos) -> bool {
        self.field.is_none() && self.size().contains(at) && !self.flags.has(at)
    }

    /// Opens a closed cell, or chords an open one.
    pub fn open(&mut self, at: Pos) -> Reveal {
        if self.open.has(at) {
            self.chord(at)
        } else if self.click(at) && !self.flags.has(at) {
            self.reveal(&[at])
        } else {
            Reveal::Nothing
        }
    }

    /// Opens the unflagged neighbours of a number that has as many flags around it as it shows.
    pub fn chord(&mut self, at: Pos) -> Reveal {
        if self.click(at) && self.can_chord(at) {
            self.reveal(&self.openable_around(at))
        } else {
            Reveal::Nothing
        }
    }

    fn can_chord(&self, at: Pos) -> bool {
        let flags = self
            .size()
            .around(at)
            .filter(|&near| self.flags.has(near))
            .count();
        self.cell(at) == Cell::Number(flags as u8)
    }

    /// The cells that a move would open directly, before any spreading from an empty one.
    pub fn opened_by(&self, action: &Move) -> Vec<Pos> {
        match *action {
            Move::Open(at) | Move::Chord(at) if self.open.has(at) && self.can_chord(at) => {
                self.openable_around(at)
            }
            Move::Open(at)
                if self.size().contains(at) && !self.open.has(at) && !self.flags.has(at) =>
            {
                vec![at]
            }
            _ => Vec::new(),
        }
    }

    pub fn openable_around(&self, at: Pos) -> Vec<Pos> {
        self.size()
            .around(at)
            .filter(|&near| !self.open.has(near) && !self.flags.has(near))
            .collect()
    }

    /// Takes a closed cell from blank to flag and back, by way of a question mark if those are on.
    pub fn mark(&mut self, at: Pos, questions: bool) -> bool {
        let marks = !self.open.has(at) && self.click(at);
        if marks {
            self.is_unmarked = false;
            let before = self.cell(at);
            self.flags.set(at, before == Cell::Closed);
            self.questions.set(at, before == Cell::Flag && questions);
        }
        marks
    }

    /// Whether the closed cells around a number must all be mines, and some of them have no flag.
    pub fn can_flag_around(&self, at: Pos) -> bool {
        let closed = self
            .size()
            .around(at)
            .filter(|&near| !self.open.has(near))
            .count();
        self.cell(at) == Cell::Number(closed as u8) && !self.openable_around(at).is_empty()
    }

    fn flag_around(&mut self, at: Pos) {
        self.click(at);
        self.is_unmarked = false;
        self.has_auto_flags = true;
        for cell in self.openable_around(at) {
            self.flags.set(cell, true);
            self.questions.set(cell, false);
        }
    }

    fn click(&mut self, at: Pos) -> bool {
        let counts = self.outcome().is_none() && self.size().contains(at);
        if counts {
            self.cursor.set(at);
            self.clicks = self.clicks.saturating_add(1);
        }
        counts
    }

    fn reveal(&mut self, cells: &[Pos]) -> Reveal {
        self.fatal = cells.iter().copied().find(|&cell| self.is_mine(cell));
        let (Some(field), None) = (&self.field, self.fatal) else {
            return Reveal::Exploded;
        };

        let mut opened = Vec::new();
        let spared = if self.spares_flags {
            &self.flags
        } else {
            &Mask::default()
        };
        for &cell in cells {
            field.flood(cell, spared, &mut self.open, &mut opened);
        }
        for &cell in &opened {
            self.flags.set(cell, false);
            self.questions.set(cell, false);
        }
        self.opened += opened.len() as u32;
        if self.opened == self.safe_count() {
            self.flags = field.mines().clone();
        }
        if opened.is_empty() {
            Reveal::Nothing
        } else {
            Reveal::Opened(opened)
        }
    }

    fn is_mine(&self, at: Pos) -> bool {
        self.field
            .as_ref()
            .is_some_and(|field| field.mines().has(at))
    }

    fn safe_count(&self) -> u32 {
        self.size().area() as u32 - self.total
    }
}

impl Rules for Mines {
    type Move = Move;
    type Event = Reveal;

    /// A click that opens nothing is still a move, since it counts against efficiency.
    fn apply(&mut self, action: &Move) -> Result<Reveal, Refusal> {
        match *action {
            Move::UndoLoss => match self.fatal.take() {
                Some(_) => Ok(Reveal::Nothing),
                None => Err(Refusal::NotNow),
            },
            _ if self.outcome().is_some() => Err(Refusal::GameOver),
            _ if action
                .cell()
                .is_some_and(|cell| !self.size().contains(cell)) =>
            {
                Err(Refusal::OffBoard)
            }
            Move::FlagAround(cell) if !self.can_flag_around(cell) => Err(Refusal::NotNow),
            Move::FlagAround(cell) => {
                self.flag_around(cell);
                Ok(Reveal::Nothing)
            }
            Move::Open(cell) if self.would_be_first(cell) => Err(Refusal::NotNow),
            Move::Open(cell) => Ok(self.open(cell)),
            Move::Chord(cell) => Ok(self.chord(cell)),
            Move::Miss(cell) => {
                self.click(cell);
                Ok(Reveal::Nothing)
            }
            Move::Mark { cell, questions } => {
                if !self.mark(cell, questions) {
                    return Err(Refusal::NotNow);
                }
                Ok(Reveal::Nothing)
            }
            Move::Lay { start, ref mines } => {
                let fits =
                    mines.size() == self.size() && mines.count() == self.total && !mines.has(start);
                if self.field.is_some() || !fits {
                    return Err(Refusal::NotNow);
                }
                Ok(self.lay(start, mines.clone()))
            }
        }
    }

    fn size(&self) -> Size {
        self.open.size()
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.fatal.is_some() {
            Some(Outcome::Lost)
        } else {
            (self.opened == self.safe_count()).then_some(Outcome::Won)
        }
    }

    fn focus(&self) -> Pos {
        self.cursor.get()
    }

    fn moves(&self) -> u32 {
        self.clicks
    }

    fn par_done(&self) -> Option<u32> {
        Some(self.field()?.bv3_of(|cell| self.open.has(cell)))
    }

    fn par(&self) -> Option<u32> {
        self.field.as_ref().map(Minefield::bv3)
    }

    fn fingerprint(&self) -> Option<Fingerprint> {
        self.field
            .as_ref()
            .map(|field| Fingerprint(field.mines().fingerprint()))
    }

    fn share_done(&self) -> Option<u16> {
        Some((self.opened * 1000 / self.safe_count().max(1)) as u16)
    }

    fn has_covered(&self, cell: Pos) -> bool {
        self.open.has(cell)
    }

    fn has_secret(&self) -> bool {
        true
    }

    fn restart(&mut self) {
        *self = Mines {
            start: self.start,
            spares_flags: self.spares_flags,
            ..Mines::closed(self.size(), self.total, self.field.take())
        };
        if let Some(start) = self.start {
            self.open(start);
        }
    }
}
