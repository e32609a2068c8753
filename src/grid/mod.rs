//! What every board is made of: positions, grids, seeded chance and route search.

mod cells;
mod dirs;
mod frontier;
mod mask;
mod pos;
mod rng;
pub mod search;

pub use cells::Grid;
pub use dirs::Dirs;
pub use mask::{LONGEST_SIDE, Mask};
pub use pos::{Dir, Pos, Size};
pub use rng::{Rng, Seed};

#[cfg(test)]
mod tests;
