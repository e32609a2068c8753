//! One file with everything stored, readable or not, and how it merges into another browser's storage.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use base64ct::{Base64Unpadded, Encoding};
use serde::{Deserialize, Serialize};

use super::category::Categories;
use super::challenge::{KeptChallenge, PLAYER_KEY};
use super::database::{Edit, PAGES, RecordPage, RowChange, RowKey, page_of};
use super::history::row_edit;
use super::migrations::{BACKUP, FORMAT, to_json};
use super::{
    Facts, Full, History, Item, Key, Origin, RecentGame, Record, Save, SaveHeading, Store, Tries,
    Unreadable, migrations, remove_pieces,
};
use crate::engine::{AttemptId, PlayerId, RecentId, content_id};
use crate::grid::Rng;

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

/// What a merge will write to local storage.
pub struct MergePlan(Vec<Write>);

/// One key's new value, and what it holds now.
struct Write {
    key: Key,
    value: String,
    old: Option<String>,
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

    /// What its records say of these attempts.
    fn facts_by_id(&self, ids: &[AttemptId]) -> HashMap<AttemptId, Facts> {
        let mut categories = Categories::default();
        let mut found = HashMap::new();
        for (_, bytes) in &self.pages {
            let page = RecordPage::decode(Some(bytes), &mut categories).unwrap_or_default();
            found.extend(ids.iter().filter_map(|&id| Some((id, page.get(id)?.facts))));
        }
        found
    }

    /// The part that belongs in the database, less the games of which `history` has a copy that is no less far on.
    pub fn row_changes(&self, history: &History) -> Vec<RowChange> {
        let pages = self
            .pages
            .iter()
            .map(|(number, bytes)| (RowKey::Page(*number), Edit::Merge(bytes.clone())));
        let their_facts = self.facts_by_id(history.kept.ids());
        let recent = self
            .known()
            .filter_map(|(key, value)| row_edit(&key, value))
            .map(|(key, edit)| set_apart(&edit, history).unwrap_or((key, edit)))
            .filter(|(key, edit)| !is_outdated(*key, edit, &their_facts, history));
        let stars = self.stars.iter().map(|&id| {
            (
                RowKey::Star(id),
                Edit::SetText(Some(super::history::STAR.into())),
            )
        });
        pages
            .chain(recent)
            .chain(stars)
            .map(|(key, edit)| RowChange {
                key,
                edits: vec![edit],
            })
            .collect()
    }

    /// Works out what local storage lacks, and changes nothing. Merging twice adds nothing more.
    ///
    /// A setting chosen here stays. A game whose place is taken gets a slot of its own, unless it is the game in play
    /// here and further on.
    pub fn plan(&self, store: &Store, rng: &mut Rng, wall: u64) -> MergePlan {
        let stored = store.keys().into_iter().filter(Key::is_save);
        let mut games: HashSet<Rc<str>> = stored
            .filter_map(|key| store.get_whole(&key))
            .map(Rc::from)
            .collect();
        let mut writes: Vec<Write> = Vec::new();
        for (key, value) in self.known() {
            let heading = matches!(key, Key::Autosave(_))
                .then(|| SaveHeading::read(value))
                .flatten();
            let is_unplayed = heading.as_ref().is_some_and(|heading| heading.actions == 0);
            // An older version may have kept it under another game's key.
            let key = heading.map_or(key, |heading| Key::Autosave(heading.kind));
            if let Some(entries) = merged(&key, value, store, wall) {
                writes.extend(entries.into_iter().map(|(key, value)| Write {
                    old: store.get(&key),
                    key,
                    value,
                }));
                continue;
            }
            if key.belongs_in_database() && !matches!(key, Key::Record(_))
                || key.is_save() && !games.insert(value.into())
            {
                continue;
            }
            let planned = writes
                .iter()
                .rfind(|write| write.key == key)
                .map(|write| write.value.clone());
            let key = match (&key, planned.or_else(|| store.get_whole(&key))) {
                (_, None) => key,
                (Key::Autosave(_), Some(ours)) if takes_over(value, &ours) => key,
                (Key::Progress(_), Some(ours))
                    if Tries::parse(value).count > Tries::parse(&ours).count =>
                {
                    key
                }
                _ if key.is_save() && !is_unplayed => store.free_slot(rng),
                _ => continue,
            };
            writes.push(Write {
                old: store.get(&key),
                key,
                value: value.to_owned(),
            });
        }
        MergePlan(writes)
    }
}

/// What to write for an entry that is joined with this browser's own, if it is such a one.
fn merged(key: &Key, value: &str, store: &Store, wall: u64) -> Option<Vec<(Key, String)>> {
    match key {
        Key::Challenge(_) => {
            let kept = KeptChallenge::from_text(value)?.joined(store);
            Some(vec![(kept.key(), kept.to_text())])
        }
        // The player there is the player here, so what they did under that id is their own.
        Key::Setting(name)
            if name == PLAYER_KEY && store.get(key).is_some_and(|own| own != value) =>
        {
            Some(vec![(
                Key::Player(PlayerId(value.parse().ok()?)),
                String::new(),
            )])
        }
        Key::Item(id) => {
            let theirs = Item {
                origin: Origin::Backup,
                ..Item::from_json(value)?
            };
            let Some(ours) = Item::read(store, *id) else {
                return Some(vec![(key.clone(), theirs.to_json())]);
            };
            if ours.is_same_as(&theirs) {
                return Some(Vec::new());
            }
            let (later, earlier) = if theirs.at > ours.at {
                (theirs, ours)
            } else {
                (ours, theirs)
            };
            let save = earlier.to_json();
            let recent = RecentGame {
                id: RecentId(content_id(&save)),
                kept_at: wall,
                save: save.into(),
            };
            Some(vec![
                (Key::Recent(recent.id), recent.to_json()),
                (key.clone(), later.to_json()),
            ])
        }
        _ => None,
    }
}

/// A row of its own for a recent game that has parted from this browser's copy.
fn set_apart(edit: &Edit, history: &History) -> Option<(RowKey, Edit)> {
    let Edit::SetRecent(Some(theirs)) = edit else {
        return None;
    };
    let ours = history.recent().iter().find(|ours| ours.id == theirs.id)?;
    let (one, other) = (Save::read(&theirs.save).ok()?, Save::read(&ours.save).ok()?);
    have_parted(&one, &other).then(|| {
        let id = RecentId(content_id(&*theirs.save));
        let game = RecentGame {
            id,
            ..theirs.clone()
        };
        (RowKey::Recent(id), Edit::SetRecent(Some(game)))
    })
}

/// Whether two copies of one game were played on in different ways, so that neither holds all of the other.
fn have_parted(one: &Save, other: &Save) -> bool {
    Option::zip(one.log.as_ref(), other.log.as_ref())
        .is_some_and(|(one, other)| one.bytes.iter().zip(&other.bytes).any(|(a, b)| a != b))
}

fn is_outdated(
    key: RowKey,
    edit: &Edit,
    their_facts: &HashMap<AttemptId, Facts>,
    history: &History,
) -> bool {
    match (key, edit) {
        (RowKey::Recent(id), Edit::SetRecent(Some(theirs))) => {
            history.recent().iter().any(|ours| {
                ours.id == id
                    && (ours.actions(), ours.kept_at) >= (theirs.actions(), theirs.kept_at)
            })
        }
        (RowKey::Kept(id), Edit::SetText(Some(_))) if history.kept.ids().contains(&id) => {
            // A kept game is the one that set its attempt's record.
            let ours = history.records.get(id);
            !their_facts
                .get(&id)
                .is_some_and(|theirs| ours.is_none_or(|ours| theirs.supersedes(&ours.facts)))
        }
        _ => false,
    }
}

/// Whether the autosave `theirs` may replace `ours`: it is the same game further on, or ours was never begun.
fn takes_over(theirs: &str, ours: &str) -> bool {
    let (Ok(theirs), Ok(ours)) = (Save::read(theirs), Save::read(ours)) else {
        return false;
    };
    theirs.attempt.is_ahead_of(&ours.attempt) && !have_parted(&theirs, &ours)
        || ours.attempt.actions == 0 && theirs.attempt.actions > 0
}

impl MergePlan {
    pub fn fits(&self, store: &Store) -> bool {
        let growth = |Write { key, value, old }: &Write| match old {
            Some(old) => value.len().saturating_sub(old.len()),
            None => key.name().len() + value.len(),
        };
        store.has_room_for(self.0.iter().map(growth).sum())
    }

    /// Writes all of it or, if another tab has taken the room meanwhile, none.
    pub fn apply(self, store: &Store) -> Result<(), Full> {
        if let Some(failed) = self
            .0
            .iter()
            .position(|write| store.try_set(&write.key, &write.value).is_err())
        {
            for Write { key, old, .. } in self.0[..failed].iter().rev() {
                match old {
                    // It fitted before the merge, and all that came after it has been taken out again.
                    Some(old) => drop(store.try_set(key, old)),
                    None => store.remove(key),
                }
            }
            return Err(Full);
        }
        for Write { key, old, .. } in self.0 {
            if let (Key::Autosave(_), Some(old)) = (key, old) {
                remove_pieces(store, &Save::pieces(&old));
            }
        }
        Ok(())
    }
}
