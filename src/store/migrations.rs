//! The version of each stored form, and the steps from its older versions to the current one.
//!
//! To change a form, add a step to its list, which raises its version, and add a fixture of the new version.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use crate::engine::game::{Game, InvalidSave, Kind, Snapshot};
pub use crate::engine::json::FORMAT;
use crate::engine::json::read_object;
use crate::games;
use crate::games::heist::Heist;
use crate::games::hunt::Hunt;
use crate::text::Phrase;

pub const SAVE: StoredForm = StoredForm { steps: &[] };
pub const RECORD: StoredForm = StoredForm { steps: &[] };
pub const RECENT: StoredForm = StoredForm { steps: &[] };
/// Version 2 adds the pages of the database, which version 1 reads as having none of.
pub const BACKUP: StoredForm = StoredForm {
    steps: &[|json| Some(json.to_owned())],
};

/// Why stored data cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is cut short, or not ours at all.
    Damaged,
    Newer {
        version: u32,
    },
    Invalid(InvalidSave),
    /// It comes from a file, and this sentence says what is wrong with it.
    Refused(Phrase),
}

/// Rewrites a document as the next version. `None` if it is damaged.
type Step = fn(&str) -> Option<String>;

/// One kind of stored JSON.
pub struct StoredForm {
    /// The first takes version 1 to version 2.
    pub steps: &'static [Step],
}

/// What every version of every form has. Records leave the format out.
#[derive(Deserialize)]
struct Header {
    format: Option<String>,
    version: u32,
}

impl StoredForm {
    pub const fn version(&self) -> u32 {
        self.steps.len() as u32 + 1
    }

    /// Reads a document of this form, in any version up to the current one.
    pub fn read<T: serde::de::DeserializeOwned>(&self, json: &str) -> Result<T, Unreadable> {
        let Header { format, version } = read_object(json).ok_or(Unreadable::Damaged)?;
        if version == 0 || format.is_some_and(|format| format != FORMAT) {
            return Err(Unreadable::Damaged);
        }
        let steps = self
            .steps
            .get(version as usize - 1..)
            .ok_or(Unreadable::Newer { version })?;
        let mut json = Cow::Borrowed(json);
        for step in steps {
            json = step(&json).ok_or(Unreadable::Damaged)?.into();
        }
        read_object(&json).ok_or(Unreadable::Damaged)
    }
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value)
        .unwrap_or_else(|_| unreachable!("stored types have no field that can fail"))
}

/// The game of a stored position. Version 2 stored a heist under the hunt's word, and only a heist has `places`.
pub fn game_of(snapshot: &Snapshot) -> Option<Kind> {
    if snapshot.game() == Hunt::INFO.word && snapshot.has_field("places") {
        return Some(Kind::of::<Heist>());
    }
    games::find(snapshot.game())
}
