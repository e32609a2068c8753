//! How a backup merges into another browser's storage.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::Backup;
use crate::engine::{AttemptId, PlayerId, RecentId, content_id};
use crate::grid::Rng;
use crate::store::category::Categories;
use crate::store::challenge::{KeptChallenge, PLAYER_KEY};
use crate::store::database::{Edit, RecordPage, RowChange, RowKey};
use crate::store::history::{STAR, row_edit};
use crate::store::{
    Facts, Full, History, Item, Key, Origin, RecentGame, Save, SaveHeading, Store, Tries,
    remove_pieces,
};

/// What a merge will write to local storage.
pub struct MergePlan(Vec<Write>);

/// One key's new value, and what it holds now.
struct Write {
    key: Key,
    value: String,
    old: Option<String>,
}

impl Backup {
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
        let stars = self
            .stars
            .iter()
            .map(|&id| (RowKey::Star(id), Edit::SetText(Some(STAR.into()))));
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
    let ours = history
        .recent()
        .iter()
        .find(|ours| ours.id == theirs.id && ours.save != theirs.save)?;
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
