//! The version of each stored form, and the steps from its older versions to the current one.
//!
//! To change a form, add a step to its list, which raises its version, and add a fixture of the new version.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::challenge::KeptChallenge;
use super::local::PREFIX;
use super::{Item, ItemKind, Key, Origin, SaveHeading, Store, challenge};
use crate::engine::game::{Game, InvalidSave, Kind, Snapshot};
pub use crate::engine::json::FORMAT;
use crate::engine::json::read_object;
use crate::engine::link::{Query, Recipe};
use crate::engine::{ChallengeId, ItemId, SlotId, content_id};
use crate::games;
use crate::games::heist;
use crate::games::heist::Heist;
use crate::games::hunt::Hunt;
use crate::games::maze::Maze;
use crate::text::Phrase;

pub const SAVE: StoredForm = StoredForm { steps: &[] };
pub const RECORD: StoredForm = StoredForm { steps: &[] };
pub const ITEM: StoredForm = StoredForm { steps: &[] };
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

/// A stored address as this version spells it. Up to version 3 an expedition was a hunt, whose size and level came first.
pub fn current_address(address: &str) -> String {
    address.replace("&mode=expedition", "&mode=old-expedition")
}

/// A position of an older version as this one stores it, if that is another way.
///
/// Up to version 3, a shaped maze kept its walked cells in `crossed_right`.
pub fn current_snapshot(snapshot: &Snapshot) -> Option<Snapshot> {
    if snapshot.game() != Maze::INFO.word || !snapshot.has_field("shape") {
        return None;
    }
    snapshot.with_field_renamed("crossed_right", "walked")
}

/// An entry under a key that this version doesn't use, as it is stored now. `has` tells whether another old key exists.
///
/// Ids follow from the contents, so two tabs or two merges choose the same ones.
pub fn current_entry(name: &str, value: &str, has: &dyn Fn(&str) -> bool) -> Option<(Key, String)> {
    let (family, member) = name.strip_prefix(PREFIX)?.split_once(':')?;
    let item = |name: &str, kind: ItemKind| {
        let id = ItemId(content_id([member, value].concat()));
        let item = Item::new(id, name, Origin::MadeHere, 0, kind);
        (item.key(), item.to_json())
    };
    // Version 3 kept a tool's work and its settings alike.
    let is_draft = || match member {
        "heist/edit" => {
            let room = Query::parse(value)
                .text(heist::ROOM.name)
                .unwrap_or_default()
                .to_owned();
            !has(&format!("{PREFIX}room:{room}"))
        }
        "lab" => value.contains("map=own"),
        _ => member == "analyse",
    };
    match family {
        // Version 1 kept the last game given up here. It becomes a save with no name.
        "discarded" => Some((Key::Slot(SlotId(content_id(value))), value.to_owned())),
        "room" => Some(item(value, ItemKind::Room(member.to_owned()))),
        "tool" if is_draft() => Some(item(
            "",
            ItemKind::Draft {
                route: member.to_owned(),
                values: value.to_owned(),
            },
        )),
        "tool" => Some((Key::LastValues(member.to_owned()), value.to_owned())),
        _ => None,
    }
}

/// Moves what only the pages and the tools read. An entry that finds no room is held in memory, and stays for next time.
pub fn move_old_entries(store: &Store) {
    let names = store.raw().keys();
    let has = |name: &str| names.iter().any(|other| other == name);
    for name in names.iter().filter(|name| Key::parse(name).is_none()) {
        if let Some(old) = store.raw().get(name)
            && let Some((key, value)) = current_entry(name, &old, &has)
        {
            // Taking it out first makes room.
            store.raw().remove(name);
            if !store.is_stored(&key) {
                store.keep(&key, &value);
            }
            if !store.is_stored(&key) {
                let _ = store.raw().set(name, &old);
            }
        }
    }
    move_old_challenges(store);
}

/// Moves what a game needs as soon as it opens.
pub fn move_old_autosave(store: &Store) {
    // Version 2 kept a heist's autosave under the hunt's key.
    let old = Key::Autosave(Kind::of::<Hunt>());
    if let Some(json) = store.get(&old)
        && let Some(own) = SaveHeading::read(&json).map(|save| Key::Autosave(save.kind))
        && store.get(&own).is_none()
        && store.try_set(&own, &json).is_ok()
    {
        store.remove(&old);
    }
}

/// Version 3 spelled some boards' links in another way, and a challenge's id is a hash of that link.
pub fn challenge_id(id: ChallengeId, link: Option<&str>, recipe: Option<&Recipe>) -> ChallengeId {
    match (link, recipe) {
        (Some(link), Some(recipe)) if link.contains("&fair=1") || current_address(link) != link => {
            challenge::id_of(recipe)
        }
        _ => id,
    }
}

/// Moves each kept challenge whose [id has changed](challenge_id) to its new key.
fn move_old_challenges(store: &Store) {
    for key in store.keys() {
        if let Key::Challenge(id) = key
            && let Some(text) = store.get(&key)
            && let Some(kept) =
                KeptChallenge::from_text(&text).filter(|kept| kept.challenge.id() != id)
        {
            let kept = kept.joined(store);
            if store.try_set(&kept.key(), &kept.to_text()).is_ok() {
                store.remove(&key);
            }
        }
    }
}
