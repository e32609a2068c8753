//! A board as an onlooker sees it, less the flags.

use serde::{Deserialize, Serialize};

use crate::engine::game::Game;
use crate::games::mines::Mines;
use crate::grid::{Grid, Pos, Size};

/// The open numbers and the mine total.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Rows", into = "Rows")]
pub struct Position {
    /// `None` where the cell is closed.
    pub numbers: Grid<Option<u8>>,
    pub mines: u32,
}

impl Position {
    pub fn size(&self) -> Size {
        self.numbers.size()
    }

    pub fn closed(&self) -> impl Iterator<Item = Pos> {
        self.size()
            .cells()
            .filter(|&cell| self.numbers[cell].is_none())
    }
}

/// A row of text for each row of cells: `.` where closed, a digit where open.
#[derive(Serialize, Deserialize)]
struct Rows {
    mines: u32,
    rows: Vec<String>,
}

impl From<Position> for Rows {
    fn from(position: Position) -> Rows {
        let symbol = |number: &Option<u8>| number.map_or('.', |number| char::from(b'0' + number));
        Rows {
            mines: position.mines,
            rows: position
                .numbers
                .rows()
                .map(|row| row.iter().map(symbol).collect())
                .collect(),
        }
    }
}

impl TryFrom<Rows> for Position {
    type Error = &'static str;

    fn try_from(Rows { mines, rows }: Rows) -> Result<Position, &'static str> {
        if !rows
            .iter()
            .flat_map(|row| row.bytes())
            .all(|symbol| matches!(symbol, b'.' | b'0'..=b'8'))
        {
            return Err("rows may hold only . and the digits 0 to 8");
        }
        let width = rows.first().map_or(0, String::len);
        if rows.iter().any(|row| row.len() != width) {
            return Err("the rows differ in length");
        }
        let side = |length: usize| u16::try_from(length).unwrap_or(u16::MAX);
        let size = Size::new(side(width), side(rows.len()));
        if !Mines::INFO.admits(size) {
            return Err("a board has at least two cells, and at most 255 a side");
        }
        let number =
            |cell: Pos| rows[usize::from(cell.y)].as_bytes()[usize::from(cell.x)].checked_sub(b'0');
        Ok(Position {
            numbers: Grid::from_fn(size, number),
            mines,
        })
    }
}
