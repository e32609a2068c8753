//! One file with everything stored, readable or not.

mod merge;

use std::rc::Rc;

use base64ct::{Base64Unpadded, Encoding};
use serde::{Deserialize, Serialize};

use super::category::Categories;
use super::database::{PAGES, RecordPage, page_of};
use super::migrations::{BACKUP, FORMAT, to_json};
use super::{History, Item, Key, Record, SaveHeading, Store, Unreadable, migrations};
use crate::engine::AttemptId;

/// Several hundred thousand games. Opening a file takes many times its size in memory, and a phone must survive that.
pub const MOST_BYTES: usize = 50_000_000;

/// The file.
#[derive(Serialize, Deserialize)]
struct Json {
    format: String,
    version: u32,
    /// Keys of local storage and their values, with the recent and kept games under the keys they have there.
    entries: Vec<(String, String)>,
    /// The database's pages of records, in base64.
    #[serde(default)]
    pages: Vec<String>,
    /// The ids of the starred games.
    #[serde(default)]
    stars: Vec<AttemptId>,
}

/// A backup that has been read, in the shape that merging wants. The reader does the reading.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    entries: Vec<(String, String)>,
    /// Each page that has records, by its number.
    pages: Vec<(u8, Vec<u8>)>,
    stars: Vec<AttemptId>,
    pub record_count: usize,
}

/// `kept` are the saves of the games that are kept for review, and `unsaved` the games in play that found no room.
pub fn write(
    store: &Store,
    history: &History,
    kept: &[(AttemptId, Rc<str>)],
    unsaved: &[(Key, String)],
) -> String {
    // These are added below, or are part of an autosave. A recent game that could not be read is neither.
    let is_added_otherwise = |key: &Key| match key {
        Key::Recent(id) => history.recent().iter().any(|game| game.id == *id),
        _ => {
            matches!(key, Key::Kept(_) | Key::LogPiece(_))
                || unsaved.iter().any(|(other, _)| other == key)
        }
    };
    let local = store
        .keys()
        .into_iter()
        .filter(|key| !is_added_otherwise(key));
    let mut entries: Vec<(String, String)> = local
        .filter_map(|key| Some((key.name(), store.get_whole(&key)?)))
        .collect();
    entries.extend(
        kept.iter()
            .map(|(id, save)| (Key::Kept(*id).name(), save.to_string())),
    );
    entries.extend(
        history
            .recent()
            .iter()
            .map(|game| (Key::Recent(game.id).name(), game.to_json())),
    );

    entries.extend(unsaved.iter().map(|(key, save)| (key.name(), save.clone())));
    let readable = history
        .records
        .pages
        .iter()
        .filter(|page| !page.records().is_empty())
        .map(RecordPage::encode);
    let unreadable = history
        .unreadable_pages
        .iter()
        .map(|(_, bytes)| bytes.clone());
    let pages = readable
        .chain(unreadable)
        .map(|bytes| Base64Unpadded::encode_string(&bytes))
        .collect();
    to_json(&Json {
        format: FORMAT.to_owned(),
        version: BACKUP.version(),
        entries,
        pages,
        stars: history.kept.starred.clone(),
    })
}

impl Backup {
    pub fn read(json: &str) -> Result<Backup, Unreadable> {
        let file: Json = BACKUP.read(json)?;
        let mut categories = Categories::default();
        let mut pages = vec![RecordPage::default(); PAGES];
        let mut records: Vec<Record> = Vec::new();
        for text in &file.pages {
            let bytes = Base64Unpadded::decode_vec(text).map_err(|_| Unreadable::Damaged)?;
            // A page that its own browser could not read is no reason to refuse all the rest.
            records.extend_from_slice(
                RecordPage::decode(Some(&bytes), &mut categories)
                    .unwrap_or_default()
                    .records(),
            );
        }
        let has = |name: &str| file.entries.iter().any(|(other, _)| other == name);
        let current =
            |(name, value): &(String, String)| match migrations::current_entry(name, value, &has) {
                Some((key, value)) => (key.name(), value),
                None => (name.clone(), value.clone()),
            };
        let mut entries: Vec<_> = file.entries.iter().map(current).collect();
        entries.retain(|(name, value)| {
            let Some(Key::Record(id)) = Key::parse(name) else {
                return true;
            };
            let record = Record::from_json(id, value);
            records.extend(record.clone());
            record.is_none()
        });
        records.sort_by_key(|record| record.id);
        for record in &records {
            pages[usize::from(page_of(record.id))].note(record, &mut categories);
        }

        let filled = (0..=u8::MAX)
            .zip(&pages)
            .filter(|(_, page)| !page.records().is_empty());
        Ok(Backup {
            stars: file.stars,
            record_count: pages
                .iter()
                .flat_map(RecordPage::records)
                .filter(|record| record.facts.is_played())
                .count(),
            pages: filled
                .map(|(number, page)| (number, page.encode()))
                .collect(),
            entries,
        })
    }

    /// How many of its entries have such a key.
    pub fn count(&self, is_wanted: fn(&Key) -> bool) -> usize {
        self.known().filter(|(key, _)| is_wanted(key)).count()
    }

    /// How many of its saves Saves would list.
    pub fn save_count(&self) -> usize {
        let is_listed = |(key, value): &(Key, &str)| {
            key.is_save()
                && SaveHeading::read(value).is_none_or(|heading| heading.is_listed_under(key))
        };
        self.known().filter(is_listed).count()
    }

    pub fn items(&self) -> impl Iterator<Item = Item> {
        self.known()
            .filter(|(key, _)| matches!(key, Key::Item(_)))
            .filter_map(|(_, json)| Item::from_json(json))
    }

    fn known(&self) -> impl Iterator<Item = (Key, &str)> {
        self.entries
            .iter()
            .filter_map(|(name, value)| Some((Key::parse(name)?, value.as_str())))
    }
}
