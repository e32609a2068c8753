//! From a file to a board. `files/` finds the grid, each game proposes a legend for it, and the best fit is taken.

mod game;
mod reader;
mod screenshot;

pub use game::FileGame;
pub use game::FromFile;
pub use reader::Content;
pub use reader::Corrections;
pub use reader::Found;
pub use reader::Reader;
pub use reader::Reading;
pub use reader::Studied;
pub use screenshot::Corners;
pub use screenshot::Screenshot;
