//! What every board is made of: positions, grids, seeded chance and route search.

mod cells;
mod dice;
mod dirs;
mod frontier;
mod mask;
mod pos;
pub mod search;
mod trace;

pub use cells::Grid;
pub use dice::{Dice, Seed};
pub use dirs::Dirs;
pub use mask::Mask;
pub use pos::{Dir, Pos, Size};
pub use trace::{Change, Trace};

#[cfg(test)]
mod tests;
