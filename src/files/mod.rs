//! Boards as people bring them: from bytes or pixels to a [`SymbolGrid`], with no thought for any one game.
//!
//! People write grids in more ways than any format could list, so most of this is heuristics. Each is a function of
//! its own, under a sample of the input that it is for.

mod blank_lines;
mod cells;
mod columns;
pub mod costs;
pub mod decode;
pub mod edges;
mod error;
mod evidence;
pub mod lattice;
mod legend;
pub mod lines;
pub mod literal;
mod margins;
mod named_ends;
mod parsed_grid;
pub mod perspective;
pub mod picture;
mod picture_frame;
pub mod pixels;
mod rare_ends;
mod row_kinds;
mod row_profile;
mod rows;
mod slips;
mod stated_ends;
mod symbols;
pub mod text;
mod tokens;
pub mod walls;

pub use decode::Decoder;
pub use error::{ImportError, quote};
pub use legend::{Fit, LegendEntry, Notes, Proposal, Role};
pub use lines::Line;
pub use parsed_grid::{Ends, ParsedGrid};
pub use rows::{find as find_rows, find_expecting as find_rows_expecting};
pub use symbols::{BLANK, Layout, Row, Symbol, SymbolGrid};

use crate::grid::{Pos, Size};

pub const MOST_BYTES: usize = 8 << 20;

/// Reads a form that is more than rows of symbols. `None` if the lines are not in that form.
pub type TextForm = for<'a> fn(&[Line<'a>]) -> Option<Result<SymbolGrid<'a>, ImportError>>;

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
