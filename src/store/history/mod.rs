//! Records and recent games, which live in the database and are mirrored in memory.
//!
//! The database answers late, and a page may close before it does. So whatever is new is first written to local
//! storage, which is immediate, and leaves that only once the database has committed it. Records that a release with
//! no database wrote, or is still writing in another tab, lie under the same keys and move by the same rule.

mod requests;

use std::rc::Rc;

use super::category::Categories;
use super::database::{Edit, RowChange, RowKey, page_of};
use super::kept_games::{KeptGames, set_member};
use super::recent::{LIFETIME_MS, MOST_GAMES};
use super::{Full, Group, Key, NotFound, RecentGame, Record, Records, SaveHeading, Store};
use crate::engine::{AttemptId, ItemId, Ms, RecentId};

/// A record of a game in play changes with every autosave, so the database is given it no oftener than this.
const WRITE_DELAY: Ms = 1000;
/// This many entries leave local storage at a time, which keeps the page answering while thousands move.
const BATCH: usize = 2000;
/// With no database, local storage takes this many records. More would crowd out saves.
const MOST_LOCAL_RECORDS: usize = 2000;

/// A game with no more actions than this was hardly begun.
pub const TRIVIAL_ACTIONS: u32 = 3;
/// The value of a star's row.
pub(super) const STAR: &str = "1";

/// What the database is doing.
enum Work {
    ReadAll,
    Read,
    /// `moved` are the keys of local storage that it holds, with the values that they had.
    Write {
        changes: Rc<[RowChange]>,
        moved: Vec<(Key, String)>,
    },
    Merge {
        changes: Rc<[RowChange]>,
        done: usize,
    },
}

/// What came of merging a backup's rows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MergeOutcome {
    Stored,
    Failed,
}

/// What came of reading some kept games.
#[must_use]
pub struct ReadGames {
    pub found: Vec<(AttemptId, Rc<str>)>,
    /// A game that was not found may exist all the same.
    pub has_failed: bool,
}

/// How the database has behaved.
#[derive(Clone, Copy, Default, PartialEq)]
enum Database {
    /// It has yet to give what it holds.
    #[default]
    Unread,
    Working,
    /// It has been read, but the last request failed.
    Failing,
    /// Reading it failed.
    Unreachable,
    /// A request has succeeded since reading it failed, so it is read again.
    Recovering,
}

/// A backup's rows, before the database is given them and after it has answered.
#[derive(Default)]
enum Merge {
    #[default]
    None,
    Waiting(Rc<[RowChange]>),
    Ended(MergeOutcome),
}

/// The records and the stored games, and the state of their database.
#[derive(Default)]
pub struct History {
    pub records: Records,
    pub kept: KeptGames,
    /// Newest first.
    recent: Vec<RecentGame>,
    /// Pages that could not be read, for a backup to carry.
    pub(super) unreadable_pages: Vec<(RowKey, Vec<u8>)>,
    /// How many entries in local storage could not be read.
    pub unreadable_entries: usize,
    database: Database,
    /// The entries that wait in local storage have been taken in too.
    is_loaded: bool,
    categories: Categories,
    /// Changes that memory has and the database has not been given.
    unsent: Vec<RowChange>,
    merge: Merge,
    /// Rows that are to be read again.
    stale: Vec<RowKey>,
    work: Option<Work>,
    write_due: Option<Ms>,
    revision: u32,
    results_revision: u32,
}

impl History {
    /// Whether all that was stored is in memory.
    pub fn is_loaded(&self) -> bool {
        self.is_loaded
    }

    /// Whether the database may hold rows that have never been read.
    pub fn has_unread_rows(&self) -> bool {
        !matches!(self.database, Database::Working | Database::Failing)
    }

    /// Whether the last request failed, or what the database holds could not be read.
    pub fn is_unavailable(&self) -> bool {
        !matches!(self.database, Database::Unread | Database::Working)
    }

    /// Differs after every change.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Differs after every change but the progress of a game in play.
    pub fn results_revision(&self) -> u32 {
        self.results_revision
    }

    pub fn recent(&self) -> &[RecentGame] {
        &self.recent
    }

    /// The rows written so far and in all, while a backup is being merged.
    pub fn merge_progress(&self) -> Option<(usize, usize)> {
        match (&self.work, &self.merge) {
            (Some(Work::Merge { changes, done }), _) => Some((*done, changes.len())),
            (_, Merge::Waiting(changes)) => Some((0, changes.len())),
            _ => None,
        }
    }

    /// Returns whether the record is news. It counts for this visit even if it cannot be stored.
    pub fn note(&mut self, store: &Store, record: Record, now: Ms) -> bool {
        if self
            .records
            .get(record.id)
            .is_some_and(|old| !record.facts.supersedes(&old.facts))
        {
            return false;
        }
        self.store_locally(store, &record);
        self.edit(RowKey::Page(page_of(record.id)), Edit::Note(record));
        self.write_soon(now);
        true
    }

    fn store_locally(&self, store: &Store, record: &Record) {
        if !self.is_unavailable() || self.records.all().nth(MOST_LOCAL_RECORDS).is_none() {
            // The record goes to the database anyway, so nothing is lost if local storage is full.
            let _ = store.try_set(&Key::Record(record.id), &record.to_json());
        }
    }

    /// Puts a record in the place of whatever is known of its attempt.
    fn replace(&mut self, store: &Store, record: Record) {
        if self.is_unavailable() {
            self.store_locally(store, &record);
        }
        self.edit(RowKey::Page(page_of(record.id)), Edit::Replace(record));
    }

    /// Keeps a finished game for review. Adding one takes out at most one, so a merge pushes nothing out.
    /// With no database there is room only for those from files, which have no record.
    pub fn keep_for_review(&mut self, store: &Store, id: AttemptId, save: Rc<str>) {
        if self.is_unavailable() && self.records.get(id).is_some() {
            return;
        }
        let _ = store.try_set(&Key::Kept(id), &save);
        self.edit(RowKey::Kept(id), Edit::SetText(Some(save)));
        self.write_due = Some(0);
        let is_added = |id: AttemptId| {
            store.get(&Key::Item(ItemId(id.0))).is_some()
                || self
                    .recent
                    .iter()
                    .any(|entry| entry.id.0 == id.0 && self.records.get(id).is_none())
        };
        if let Some(old) = self.kept.surplus(&self.records, id, &is_added)
            && self.is_loaded
        {
            self.edit(RowKey::Kept(old), Edit::SetText(None));
        }
    }

    pub fn star(&mut self, id: AttemptId, is_starred: bool) {
        self.edit(
            RowKey::Star(id),
            Edit::SetText(is_starred.then(|| STAR.into())),
        );
        self.write_due = Some(0);
    }

    /// Starts to read kept games, which [`History::take_games`] gives in time.
    pub fn read_games(&mut self, store: &Store, ids: &[AttemptId]) {
        self.kept.wanted.extend(ids);
        for &id in ids {
            match store.get(&Key::Kept(id)) {
                Some(save) => self.kept.set(id, Some(&save.into())),
                None => self.stale.push(RowKey::Kept(id)),
            }
        }
    }

    /// The saves that were found, once all that were asked for have been read.
    pub fn take_games(&mut self) -> Option<ReadGames> {
        let is_reading =
            !self.stale.is_empty() || matches!(self.work, Some(Work::ReadAll | Work::Read));
        (!is_reading).then(|| {
            self.kept.wanted.clear();
            ReadGames {
                found: std::mem::take(&mut self.kept.read),
                has_failed: std::mem::take(&mut self.kept.has_failed),
            }
        })
    }

    /// Forgets a group's records, and returns them. A daily that was won is only hidden, so its streak stays.
    pub fn clear(&mut self, store: &Store, group: &Group) -> Vec<Record> {
        let cleared: Vec<Record> = self.records.in_group(group).into_iter().cloned().collect();
        for key in store.keys() {
            if matches!(key, Key::Record(id) if self.records.get(id).is_some_and(|record| record.is_in(group)))
            {
                store.remove(&key);
            }
        }
        for mut record in cleared.iter().cloned() {
            if record.facts.daily.is_some() && record.facts.is_done() {
                record.facts.is_cleared = true;
                self.replace(store, record);
            } else {
                self.edit(RowKey::Page(page_of(record.id)), Edit::Forget(record.id));
            }
        }
        self.write_due = Some(0);
        cleared
    }

    pub fn undo_clear(&mut self, store: &Store, records: &[Record]) {
        for record in records {
            self.replace(store, record.clone());
        }
        self.write_due = Some(0);
    }

    /// Adds to the recent games. It fails if nothing will outlast the page, but the game is in the list even then.
    pub fn add_recent(&mut self, store: &Store, game: RecentGame) -> Result<(), Full> {
        let written = store.try_set(&Key::Recent(game.id), &game.to_json());
        self.expire(store, game.kept_at);
        let is_new = self.recent.iter().all(|other| other.id != game.id);
        if let Some(least) = self.least_played()
            && is_new
            && self.recent.len() >= MOST_GAMES
        {
            self.drop_recent(store, least);
        }
        self.edit(RowKey::Recent(game.id), Edit::SetRecent(Some(game)));
        self.write_due = Some(0);
        if self.is_unavailable() {
            written
        } else {
            Ok(())
        }
    }

    /// Whether a recent game would outlast the page: it is in local storage, or the database has committed it.
    pub fn is_stored(&self, store: &Store, id: RecentId) -> bool {
        let sent = match &self.work {
            Some(Work::Write { changes, .. }) => changes,
            _ => &[][..],
        };
        let is_pending = self
            .unsent
            .iter()
            .chain(sent)
            .any(|change| change.key == RowKey::Recent(id));
        !is_pending || store.get(&Key::Recent(id)).is_some()
    }

    /// The recent game that matters least: the oldest that was hardly begun, or else the oldest.
    fn least_played(&self) -> Option<RecentId> {
        let is_trivial = |game: &&RecentGame| {
            SaveHeading::read(&game.save)
                .is_some_and(|save| !save.is_named && save.actions <= TRIVIAL_ACTIONS)
        };
        let trivial = self.recent.iter().rfind(is_trivial);
        Some(trivial.or(self.recent.last())?.id)
    }

    pub fn drop_recent(&mut self, store: &Store, id: RecentId) {
        store.remove(&Key::Recent(id));
        self.edit(RowKey::Recent(id), Edit::SetRecent(None));
        self.write_due = Some(0);
    }

    /// Drops the recent games that are too old. `wall` is milliseconds since 1970.
    pub fn expire(&mut self, store: &Store, wall: u64) {
        while let Some(oldest) = self.recent.last()
            && wall.saturating_sub(oldest.kept_at) > LIFETIME_MS
        {
            self.drop_recent(store, oldest.id);
        }
    }

    /// Starts to merge a backup's rows. Memory takes them only once the database has.
    pub fn merge(&mut self, changes: Vec<RowChange>) {
        self.merge = Merge::Waiting(changes.into());
    }

    pub fn take_merge_outcome(&mut self) -> Option<MergeOutcome> {
        let Merge::Ended(outcome) = self.merge else {
            return None;
        };
        self.merge = Merge::None;
        Some(outcome)
    }

    /// Merges a backup's rows for this visit alone, where there is no database.
    pub fn merge_in_memory(&mut self, changes: Vec<RowChange>) {
        for RowChange { key, edits } in changes {
            for edit in edits {
                self.edit(key, edit);
            }
        }
    }

    fn edit(&mut self, key: RowKey, edit: Edit) {
        let is_progress = matches!(&edit, Edit::Note(record) if record.facts.outcome.is_none());
        self.revision += 1;
        self.results_revision += u32::from(!is_progress);
        self.edit_in_memory(key, &edit);
        if self.is_unreadable(key) {
            return;
        }
        match self.unsent.iter_mut().find(|change| change.key == key) {
            Some(RowChange { edits, .. }) => {
                edits.pop_if(|last| matches!((&*last, &edit), (Edit::Note(old), Edit::Note(new)) if old.id == new.id && new.facts.supersedes(&old.facts)));
                edits.push(edit);
            }
            None => self.unsent.push(RowChange {
                key,
                edits: vec![edit],
            }),
        }
    }

    /// Such a page must not be written over, so what belongs in it stays in local storage.
    fn is_unreadable(&self, key: RowKey) -> bool {
        self.unreadable_pages.iter().any(|(page, _)| *page == key)
    }

    fn edit_in_memory(&mut self, key: RowKey, edit: &Edit) {
        match (key, edit) {
            (RowKey::Recent(id), Edit::SetRecent(game)) => {
                self.recent.retain(|other| other.id != id);
                if let Some(game) = game {
                    self.recent.insert(
                        self.recent
                            .partition_point(|other| other.kept_at > game.kept_at),
                        game.clone(),
                    );
                }
            }
            (RowKey::Page(page), _) => {
                self.records.pages[usize::from(page)].edit(edit, &mut self.categories);
            }
            (RowKey::Kept(id), Edit::SetText(save)) => self.kept.set(id, save.as_ref()),
            (RowKey::Star(id), Edit::SetText(star)) => {
                set_member(&mut self.kept.starred, id, star.is_some());
            }
            (RowKey::Recent(_) | RowKey::Kept(_) | RowKey::Star(_), _) => {}
        }
    }
}

/// What an entry of local storage, or of a backup, adds to the database. `None` if it cannot be read.
pub(super) fn row_edit(key: &Key, value: &str) -> Option<(RowKey, Edit)> {
    match *key {
        Key::Record(id) => Some((
            RowKey::Page(page_of(id)),
            Edit::Note(Record::from_json(id, value)?),
        )),
        Key::Recent(id) => Some((
            RowKey::Recent(id),
            Edit::SetRecent(Some(RecentGame::from_json(id, value)?)),
        )),
        Key::Kept(id) => Some((RowKey::Kept(id), Edit::SetText(Some(value.into())))),
        _ => None,
    }
}

impl ReadGames {
    pub fn get(&self, id: AttemptId) -> Result<Rc<str>, NotFound> {
        let why = if self.has_failed {
            NotFound::DatabaseFailed
        } else {
            NotFound::NotKept
        };
        let (_, save) = self
            .found
            .iter()
            .find(|(other, _)| *other == id)
            .ok_or(why)?;
        Ok(save.clone())
    }
}
