//! One file with everything stored, readable or not, and how it merges into another browser's storage.

use serde::{Deserialize, Serialize};

use super::save::{FORMAT, VERSION, check_header, to_json};
use super::{Entry, Full, Key, Shelf, Unreadable};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    format: String,
    version: u32,
    /// Keys and their values, just as stored.
    entries: Vec<(String, String)>,
}

impl Backup {
    pub fn write(shelf: &Shelf) -> String {
        let entries = shelf.keys().iter().filter_map(|key| Some((key.name(), shelf.get(key)?))).collect();
        to_json(&Backup { format: FORMAT.to_owned(), version: VERSION, entries })
    }

    pub fn read(json: &str) -> Result<Backup, Unreadable> {
        check_header(json)?;
        serde_json::from_str(json).map_err(|_| Unreadable::Damaged)
    }

    fn known(&self) -> impl Iterator<Item = (Key, &str)> {
        self.entries.iter().filter_map(|(name, value)| Some((Key::parse(name)?, value.as_str())))
    }

    /// How many saved games and how many records it holds.
    pub fn counts(&self) -> (usize, usize) {
        let records = self.known().filter(|(key, _)| matches!(key, Key::Record(_))).count();
        (self.known().filter(|(key, _)| key.holds_game()).count(), records)
    }

    /// Adds what the shelf lacks. A game whose place is taken gets a slot of its own; a setting chosen here stays.
    /// Merging twice adds nothing more, so a merge that ran out of room can simply be repeated.
    pub fn merge_into(&self, shelf: &Shelf) -> Result<(), Full> {
        for (key, value) in self.known() {
            match (&key, shelf.get(&key)) {
                _ if key.holds_game() && shelf.holds_game(value) => {}
                (_, None) => shelf.set(&key, value)?,
                (Key::Setting(_), Some(_)) => {}
                (&Key::Record(id), Some(ours)) => {
                    if Entry::read(id, value)
                        .zip(Entry::read(id, &ours))
                        .is_some_and(|(theirs, ours)| theirs.supersedes(&ours))
                    {
                        shelf.set(&key, value)?;
                    }
                }
                (_, Some(_)) => shelf.add_game(value)?,
            }
        }
        Ok(())
    }
}
