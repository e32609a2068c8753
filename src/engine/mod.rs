//! What a game implements, and what it gets in return. Nothing here knows a particular game, or a browser.

mod date;

pub mod game;
pub mod import;
pub mod input;
pub mod json;

pub mod link;
pub mod scene;
pub mod session;

pub use date::Date;

/// Milliseconds on a clock that never runs backwards.
pub type Ms = u64;
