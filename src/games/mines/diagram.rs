//! A position from any Minesweeper, with no mines under it: what its player can see.

use super::link::MINES;
use super::solver::Position;
use super::{Cell, Mines};
use crate::engine::game::{CellCounts, Game};
use crate::engine::import::Screenshot;
use crate::engine::link::{Param, Query, Route};
use crate::files::write_grid;
use crate::grid::{Dir, Grid, Mask, Pos, Size};
use crate::text::words;

/// The page on which a position is studied.
pub const ANALYSIS: Route = Route("analyse");
/// The rows, joined by hyphens.
const ROWS: Param<String> = Param::text("rows", words::SIZE);

/// Numbers, flags and a mine total, which need not be possible.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Diagram {
    pub position: Position,
    pub flags: Mask,
}

impl Diagram {
    pub fn closed(size: Size, mines: u32) -> Diagram {
        Diagram {
            position: Position {
                numbers: Grid::filled(size, None),
                mines,
            },
            flags: Mask::empty(size),
        }
    }

    pub fn of(game: &Mines) -> Diagram {
        Diagram {
            position: game.position(),
            flags: game.flags().clone(),
        }
    }

    /// A picture doesn't show the mine total, so that is 0.
    pub fn of_screenshot(screenshot: &Screenshot) -> Diagram {
        Diagram {
            position: Position {
                numbers: screenshot.numbers.clone(),
                mines: 0,
            },
            flags: screenshot.flags.clone(),
        }
    }

    pub fn counts(&self) -> CellCounts {
        CellCounts {
            open: (self.size().area() - self.position.closed().count()) as u32,
            marked: self.flags.count(),
        }
    }

    /// The cell that a symbol of a `.mine` file stands for.
    pub fn cell_of(symbol: char) -> Option<Cell> {
        match symbol.to_ascii_uppercase() {
            'H' | '.' | '?' => Some(Cell::Closed),
            'F' => Some(Cell::Flag),
            digit => digit.to_digit(9).map(|number| Cell::Number(number as u8)),
        }
    }

    /// `None` unless the rows are equally long, and make a board of a size that the game allows.
    pub fn from_rows(rows: &[Vec<Cell>], mines: u32) -> Option<Diagram> {
        let width = rows.first()?.len();
        let size = Size::new(width.try_into().ok()?, rows.len().try_into().ok()?);
        if !Mines::INFO.admits(size) || rows.iter().any(|row| row.len() != width) {
            return None;
        }
        let mut diagram = Diagram::closed(size, mines);
        for (at, &cell) in size.cells().zip(rows.iter().flatten()) {
            diagram.set(at, cell);
        }
        Some(diagram)
    }

    pub fn size(&self) -> Size {
        self.position.size()
    }

    pub fn cell(&self, at: Pos) -> Cell {
        match self.position.numbers[at] {
            Some(number) => Cell::Number(number),
            None if self.flags.has(at) => Cell::Flag,
            None => Cell::Closed,
        }
    }

    pub fn set(&mut self, at: Pos, cell: Cell) {
        self.position.numbers[at] = if let Cell::Number(number) = cell {
            Some(number)
        } else {
            None
        };
        self.flags.set(at, cell == Cell::Flag);
    }

    /// The same cells from the top left, on a board of another size.
    pub fn resized(&self, size: Size) -> Diagram {
        let mut diagram = Diagram::closed(size, self.position.mines);
        for at in size.cells().filter(|&at| self.size().contains(at)) {
            diagram.set(at, self.cell(at));
        }
        diagram
    }

    /// With a line of closed cells beyond each of some sides, for the neighbours that a picture does not show.
    /// It comes with the place of the old first cell.
    pub fn padded(&self, sides: &[Dir]) -> (Diagram, Pos) {
        let [up, right, down, left] = Dir::ALL.map(|dir| u16::from(sides.contains(&dir)));
        let mut padded = Diagram::closed(
            Size::new(self.size().w + left + right, self.size().h + up + down),
            self.position.mines,
        );
        for at in self.size().cells() {
            padded.set(Pos::new(at.x + left, at.y + up), self.cell(at));
        }
        (padded, Pos::new(left, up))
    }

    /// A line for each row, of `H`, `F` and digits.
    pub fn rows(&self) -> String {
        self.rows_except(&Mask::default())
    }

    /// The same with `?` for the `unread` cells.
    pub fn rows_except(&self, unread: &Mask) -> String {
        write_grid(self.size(), &|at| match self.cell(at) {
            _ if unread.has(at) => '?',
            Cell::Number(number) => char::from(b'0' + number),
            Cell::Flag => 'F',
            _ => 'H',
        })
    }

    /// As JSMinesweeper's `.mine` text.
    pub fn text(&self) -> String {
        format!(
            "{}x{}x{}\n{}",
            self.size().w,
            self.size().h,
            self.position.mines,
            self.rows()
        )
    }

    pub fn values(&self) -> Query {
        Query::default()
            .with(MINES, self.position.mines)
            .with(ROWS, self.rows().trim_end().replace('\n', "-"))
    }

    pub fn address(&self) -> String {
        ANALYSIS.with(&self.values())
    }

    /// `None` if the values are not those of a position.
    pub fn from_values(values: &Query) -> Option<Diagram> {
        let rows = values
            .text(ROWS.name)?
            .split('-')
            .map(|row| row.chars().map(Diagram::cell_of).collect());
        Diagram::from_rows(
            &rows.collect::<Option<Vec<_>>>()?,
            values.text(MINES.name)?.parse().ok()?,
        )
    }
}
