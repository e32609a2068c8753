//! One file with everything stored, readable or not, and how it merges into another browser's storage.

use serde::{Deserialize, Serialize};

use super::migrations::{BACKUP, FORMAT, to_json};
use super::{Full, Key, Record, Store, Unreadable};

/// Everything that one browser had stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    format: String,
    version: u32,
    /// Keys and their values, just as stored.
    entries: Vec<(String, String)>,
}

impl Backup {
    pub fn write(store: &Store) -> String {
        let entries = store
            .keys()
            .iter()
            .filter_map(|key| Some((key.name(), store.get(key)?)))
            .collect();
        to_json(&Backup {
            format: FORMAT.to_owned(),
            version: BACKUP.version(),
            entries,
        })
    }

    pub fn read(json: &str) -> Result<Backup, Unreadable> {
        BACKUP.read(json)
    }

    fn known(&self) -> impl Iterator<Item = (Key, &str)> {
        self.entries
            .iter()
            .filter_map(|(name, value)| Some((Key::parse(name)?, value.as_str())))
    }

    /// How many saved games and how many records it holds.
    pub fn counts(&self) -> (usize, usize) {
        let records = self
            .known()
            .filter(|(key, _)| matches!(key, Key::Record(_)))
            .count();
        (
            self.known().filter(|(key, _)| key.holds_game()).count(),
            records,
        )
    }

    /// Adds what the store lacks. A game whose place is taken gets a slot of its own; a setting chosen here stays.
    /// Merging twice adds nothing more, so a merge that ran out of room can simply be repeated.
    pub fn merge_into(&self, store: &Store) -> Result<(), Full> {
        for (key, value) in self.known() {
            match (&key, store.get(&key)) {
                _ if key.holds_game() && store.holds_game(value) => {}
                (_, None) => store.set(&key, value)?,
                (Key::Setting(_), Some(_)) => {}
                (&Key::Record(id), Some(ours)) => {
                    if Record::read(id, value)
                        .zip(Record::read(id, &ours))
                        .is_some_and(|(theirs, ours)| theirs.supersedes(&ours))
                    {
                        store.set(&key, value)?;
                    }
                }
                (_, Some(_)) => store.add_game(value)?,
            }
        }
        Ok(())
    }
}
