//! The history's dealings with the database: one request at a time, and what comes back.

use std::rc::Rc;

use super::{BATCH, Database, History, Merge, MergeOutcome, STAR, WRITE_DELAY, Work, row_edit};
use crate::engine::Ms;
use crate::store::database::{Edit, RecordPage, Reply, Request, RowChange, RowKey};
use crate::store::kept_games::set_member;
use crate::store::{Key, RecentGame, Store};

impl History {
    /// Another tab has left something in local storage.
    pub fn write_soon(&mut self, now: Ms) {
        self.write_due.get_or_insert(now + WRITE_DELAY);
    }

    pub fn next_due(&self) -> Option<Ms> {
        match self.work {
            Some(_) => None,
            None => self.write_due,
        }
    }

    /// What to ask of the database now, if anything.
    pub fn next_request(&mut self, store: &Store, now: Ms) -> Option<Request> {
        if self.work.is_some() {
            return None;
        }
        let (work, request) = if matches!(self.database, Database::Unread | Database::Recovering) {
            (Work::ReadAll, Request::ReadAll)
        } else if !self.stale.is_empty() {
            (Work::Read, Request::Read(std::mem::take(&mut self.stale)))
        } else if let Merge::Waiting(changes) = &self.merge {
            let changes = changes.clone();
            self.merge = Merge::None;
            (
                Work::Merge {
                    changes: changes.clone(),
                    done: 0,
                },
                Request::Write(changes),
            )
        } else {
            self.write_due.take_if(|due| *due <= now)?;
            let moved = self.take_in_local_entries(store);
            let changes: Rc<[RowChange]> = std::mem::take(&mut self.unsent).into();
            if changes.is_empty() {
                return None;
            }
            (
                Work::Write {
                    changes: changes.clone(),
                    moved,
                },
                Request::Write(changes),
            )
        };
        self.work = Some(work);
        Some(request)
    }

    pub fn receive(&mut self, store: &Store, reply: Reply) {
        match reply {
            Reply::Row(key, value) => self.take_row(key, value.as_deref()),
            Reply::Listed(keys) => {
                for key in keys {
                    match key {
                        RowKey::Kept(id) => set_member(&mut self.kept.ids, id, true),
                        _ => self.take_row(key, Some(STAR.as_bytes())),
                    }
                }
            }
            Reply::ChangedElsewhere(keys) => self.stale.extend(keys),
            Reply::Erased => self.write_back(),
            Reply::Progress => {
                if let Some(Work::Merge { done, .. }) = &mut self.work {
                    *done += 1;
                }
            }
            Reply::Done | Reply::Failed => self.finish(store, reply == Reply::Done),
        }
    }

    /// Gives an emptied database all that memory has. The kept games were only there.
    fn write_back(&mut self) {
        let pages = (0..=u8::MAX)
            .zip(&self.records.pages)
            .filter(|(_, page)| !page.records().is_empty());
        let mut edits: Vec<_> = pages
            .map(|(number, page)| (RowKey::Page(number), Edit::Merge(page.encode())))
            .collect();
        edits.extend(
            self.recent
                .iter()
                .map(|game| (RowKey::Recent(game.id), Edit::SetRecent(Some(game.clone())))),
        );
        for (key, edit) in edits {
            self.edit(key, edit);
        }
        self.stale
            .extend(self.kept.ids.iter().map(|&id| RowKey::Kept(id)));
        self.write_due = Some(0);
    }

    fn finish(&mut self, store: &Store, is_done: bool) {
        self.revision += 1;
        let Some(work) = self.work.take() else { return };
        // A write holds only what memory had already.
        self.results_revision += u32::from(!matches!(work, Work::Write { .. }));
        let was_first_read = matches!(work, Work::ReadAll);
        match work {
            Work::Merge { changes, .. } => {
                self.stale.extend(changes.iter().map(|change| change.key));
                self.merge = Merge::Ended(if is_done {
                    MergeOutcome::Stored
                } else {
                    MergeOutcome::Failed
                });
                return;
            }
            Work::ReadAll if is_done => self.write_due = Some(0),
            Work::ReadAll => {}
            Work::Read => self.kept.has_failed |= !is_done && !self.kept.wanted.is_empty(),
            Work::Write { moved, .. } if is_done => {
                for (key, value) in moved {
                    // If a tab has written the entry again since, it stays, to be moved next time.
                    if store.get(&key) == Some(value) {
                        store.remove(&key);
                    }
                }
            }
            Work::Write { changes, .. } => {
                let later = std::mem::replace(&mut self.unsent, changes.to_vec());
                self.merge_in_memory(later);
            }
        }
        if !self.is_loaded {
            self.write_due = Some(0);
        }
        self.database = match (self.database, is_done) {
            (_, false) if was_first_read => Database::Unreachable,
            (Database::Unreachable, false) => Database::Unreachable,
            (Database::Unreachable, true) => Database::Recovering,
            (_, false) => Database::Failing,
            (_, true) => Database::Working,
        };
    }

    /// Reads the next batch of entries in local storage into memory, and returns their keys and values.
    fn take_in_local_entries(&mut self, store: &Store) -> Vec<(Key, String)> {
        // With no database, entries stay in local storage, so all of them are read in one batch.
        if self.is_unavailable() && self.is_loaded {
            return Vec::new();
        }
        let most = if self.is_unavailable() {
            usize::MAX
        } else {
            BATCH
        };
        let mut moved = Vec::new();
        self.unreadable_entries = 0;
        for key in store.keys().into_iter().filter(Key::belongs_in_database) {
            let Some(value) = store.get(&key) else {
                continue;
            };
            let Some((row, edit)) = row_edit(&key, &value) else {
                self.unreadable_entries += 1;
                continue;
            };
            self.edit(row, edit);
            if self.is_unreadable(row) {
                continue;
            }
            moved.push((key, value));
            if moved.len() == most {
                self.is_loaded = false;
                return moved;
            }
        }
        self.results_revision += u32::from(!self.is_loaded);
        self.is_loaded = true;
        self.revision += 1;
        moved
    }

    fn take_row(&mut self, key: RowKey, value: Option<&[u8]>) {
        match key {
            RowKey::Page(page) => match RecordPage::decode(value, &mut self.categories) {
                Ok(records) => self.records.pages[usize::from(page)] = records,
                Err(_) => {
                    self.unsent.retain(|change| change.key != key);
                    self.unreadable_pages.retain(|(other, _)| *other != key);
                    self.unreadable_pages
                        .push((key, value.unwrap_or_default().to_vec()));
                }
            },
            RowKey::Recent(id) => {
                let game =
                    value.and_then(|value| RecentGame::from_json(id, str::from_utf8(value).ok()?));
                self.edit_in_memory(key, &Edit::SetRecent(game));
            }
            RowKey::Kept(_) | RowKey::Star(_) => {
                let text = value.and_then(|value| str::from_utf8(value).ok());
                self.edit_in_memory(key, &Edit::SetText(text.map(Rc::from)));
            }
        }
        let unsent = self
            .unsent
            .iter()
            .find(|change| change.key == key)
            .map(|change| change.edits.clone());
        for edit in unsent.unwrap_or_default() {
            self.edit_in_memory(key, &edit);
        }
    }
}
