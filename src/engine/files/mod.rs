//! Boards as people bring them.
//!
//! A file is first read as a [`SymbolGrid`], with no thought for what the symbols mean. Each game then proposes a
//! legend for it, and the one that the evidence fits best is taken.

mod cells;
mod columns;
mod decode;
mod error;
mod evidence;
mod game;
mod legend;
mod lines;
mod literal;
mod margins;
mod parsed_grid;
mod picture;
mod picture_lines;
mod reader;
mod row_kinds;
mod rows;
mod stated_ends;
mod symbols;
pub mod text;
mod tokens;
pub mod walls;

pub use decode::Decoder;
pub use error::{ImportError, quote};
pub use game::{FileGame, FromFile};
pub use legend::{Fit, LegendEntry, Notes, Proposal, Role};
pub use lines::Line;
pub use parsed_grid::{Ends, ParsedGrid};
pub use reader::{Content, Corrections, Found, Reader, Reading, Studied, TextForm};
pub use rows::find as find_rows;
pub use symbols::{BLANK, Row, Symbol, SymbolGrid};

use crate::grid::{Pos, Size};

pub const MOST_BYTES: usize = 8 << 20;

/// A board as text, with a symbol for each cell and a line for each row.
pub fn write_grid(size: Size, symbol: &dyn Fn(Pos) -> char) -> String {
    let mut text = String::with_capacity(size.area() + usize::from(size.h));
    for cell in size.cells() {
        text.push(symbol(cell));
        if cell.x + 1 == size.w {
            text.push('\n');
        }
    }
    text
}
