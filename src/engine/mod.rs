//! What a game implements, and what it gets in return. Nothing here knows a particular game, or a browser.

mod date;
pub mod files;
pub mod game;
pub mod input;
pub mod json;
mod keyword;
pub mod link;
pub mod scene;
pub mod session;
pub mod text;

pub use date::Date;
pub use keyword::Keyword;
pub(crate) use keyword::keywords;

/// Milliseconds on a clock that never runs backwards.
pub type Ms = u64;
