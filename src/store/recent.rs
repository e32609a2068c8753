//! Something that was given up, displaced, overwritten or deleted, and can still be had back.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::SaveHeading;
use super::migrations::{RECENT, to_json};
use crate::engine::RecentId;

/// The list keeps this many, for this long.
pub const MOST_GAMES: usize = 100;
pub const LIFETIME_MS: u64 = 30 * 24 * 3_600_000;

/// One entry of the Recent list.
#[derive(Clone, Debug, PartialEq)]
pub struct RecentGame {
    pub id: RecentId,
    /// When it joined the list, in milliseconds since 1970.
    pub kept_at: u64,
    /// A save just as it was stored, readable or not, or an [`Item`](super::Item).
    pub save: Rc<str>,
}

/// An entry as it is stored, under its id.
#[derive(Serialize, Deserialize)]
struct Json {
    version: u32,
    kept_at: u64,
    save: String,
}

impl RecentGame {
    pub fn from_json(id: RecentId, json: &str) -> Option<RecentGame> {
        let Json { kept_at, save, .. } = RECENT.read(json).ok()?;
        Some(RecentGame {
            id,
            kept_at,
            save: save.into(),
        })
    }

    /// How far it got, if it is a game that can be read.
    pub fn actions(&self) -> Option<u32> {
        SaveHeading::read(&self.save).map(|save| save.actions)
    }

    pub fn to_json(&self) -> String {
        to_json(&Json {
            version: RECENT.version(),
            kept_at: self.kept_at,
            save: self.save.to_string(),
        })
    }
}
