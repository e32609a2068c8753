//! Making a backup, and merging one.

use std::rc::Rc;

use super::{Library, LibraryEvent, Wanted};
use crate::games;
use crate::store::backup::Backup;
use crate::store::{Key, MergeOutcome, ReadGames, backup, migrations};

/// What came of a merge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Merge {
    Done,
    /// There is no database, so its records are only in memory.
    ForThisVisit,
    /// Another is under way.
    Busy,
    NoRoom,
    NotStored,
    /// Local storage filled up while the database was storing its part.
    RecordsOnly,
}

impl Library {
    /// Saves, rooms, drafts and challenges are read only by the pages, so this waits for those.
    pub fn move_old_entries(&self) {
        migrations::move_old_entries(&self.store);
    }
    /// Starts to read the kept games. An event tells when the backup can be made.
    pub fn back_up(&mut self) {
        self.wanted.push(Wanted::Backup);
    }

    /// The file, and whether the database gave all that it holds.
    pub fn make_backup(&self, games: &ReadGames) -> (String, bool) {
        let unsaved = self.slots.all().filter(|slot| slot.is_unsaved);
        let unsaved: Vec<_> = unsaved
            .map(|slot| {
                (
                    Key::Autosave(slot.session.kind()),
                    self.whole_save(&slot.session),
                )
            })
            .collect();
        let json = backup::write(&self.store, &self.history, &games.found, &unsaved);
        (json, !games.has_failed && !self.history.has_unread_rows())
    }

    /// The slow part goes first, in one transaction, so a page that closes meanwhile has merged nothing.
    pub fn merge(&mut self, backup: Rc<Backup>) {
        if self.merging.is_some() {
            return self.events.push(LibraryEvent::Merged(Merge::Busy));
        }
        if !backup
            .plan(&self.store, &mut self.rng, self.now.wall)
            .fits(&self.store)
        {
            return self.events.push(LibraryEvent::Merged(Merge::NoRoom));
        }
        let changes = backup.row_changes(&self.history);
        self.merging = Some(backup);
        if self.history.is_unavailable() {
            self.history.merge_in_memory(changes);
            self.finish_merge(MergeOutcome::Stored);
        } else {
            self.history.merge(changes);
        }
    }

    pub fn finish_merge(&mut self, outcome: MergeOutcome) {
        let Some(backup) = self.merging.take() else {
            return;
        };
        let merge = match outcome {
            MergeOutcome::Stored => self.merge_saves(&backup),
            MergeOutcome::Failed => Merge::NotStored,
        };
        self.events.push(LibraryEvent::Merged(merge));
    }

    fn merge_saves(&mut self, backup: &Backup) -> Merge {
        // Play has gone on while the database was busy, so the plan is made again.
        if backup
            .plan(&self.store, &mut self.rng, self.now.wall)
            .apply(&self.store)
            .is_err()
        {
            return Merge::RecordsOnly;
        }
        self.history.write_soon(self.now.ms);
        self.reload_settings();
        for &kind in games::ALL {
            self.follow_autosave(kind, false);
        }
        if self.history.is_unavailable() {
            Merge::ForThisVisit
        } else {
            Merge::Done
        }
    }
}
