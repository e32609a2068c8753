//! What a game implements, and what it gets in return. Nothing here knows a particular game, or a browser.

mod date;
mod ids;

pub mod game;
pub mod import;
pub mod input;
pub mod json;
pub mod link;
pub mod parts;
pub mod scene;
pub mod session;

pub use date::Date;
pub use ids::{
    AttemptId, ChallengeId, Fingerprint, ItemId, PieceId, PlayerId, RecentId, SlotId, content_id,
};

/// Milliseconds on a clock that never runs backwards.
pub type Ms = u64;

/// A value in postcard, which is how it travels to a worker and lies in a log.
pub fn encode(value: &impl serde::Serialize) -> Vec<u8> {
    postcard::to_allocvec(value)
        .unwrap_or_else(|_| unreachable!("plain data can always be written"))
}
