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
pub use mask::LONGEST_SIDE;
pub use mask::Mask;
pub use pos::Dir;
pub use pos::Pos;
pub use pos::Size;
pub use rng::Rng;
pub use rng::Seed;

#[cfg(test)]
mod tests;
