//! From a file to a board. `files/` finds the grid, each game proposes a legend for it, and the best fit is taken.

mod game;
mod reader;
mod screenshot;

pub use game::{FileGame, FromFile, OtherForms};
pub use reader::{Content, Corrections, Found, Reader, Reading, Studied};
pub use screenshot::{Corners, Screenshot};
