//! Making a backup, and merging one.

use std::rc::Rc;

use super::backups::backup::Backup;
use super::{Library, LibraryEvent, Wanted};
use crate::games;
use crate::store::{Full, Key, MergeOutcome, ReadGames, backup};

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
    /// The backup comes as an event, once the kept games have been read.
    pub fn back_up(&mut self) {
        self.wanted.push(Wanted::Backup);
    }

    pub(super) fn make_backup(&self, games: &ReadGames) -> LibraryEvent {
        let unsaved = self.slots.all().filter(|slot| slot.is_unsaved);
        let unsaved = Vec::from_iter(unsaved.map(|slot| {
            (
                Key::Autosave(slot.session.kind()),
                self.whole_save(&slot.session),
            )
        }));
        LibraryEvent::BackupMade {
            json: backup::write(&self.store, &self.history, &games.found, &unsaved),
            is_whole: !games.has_failed && !self.history.has_unread_rows(),
        }
    }

    /// The slow part goes first, in one transaction, so a page that closes meanwhile has merged nothing.
    pub fn merge(&mut self, backup: Rc<Backup>) {
        if self.merging.is_some() {
            return self.events.push(LibraryEvent::Merged(Merge::Busy));
        }
        match backup.merge_local(&self.store, &mut self.rng) {
            Ok(trial) => trial.apply(&self.store),
            Err(Full) => return self.events.push(LibraryEvent::Merged(Merge::NoRoom)),
        }
        let changes = backup.row_changes(&self.history);
        self.merging = Some(backup);
        if self.history.is_unavailable {
            self.history.merge_in_memory(changes);
            self.finish_merge(MergeOutcome::Stored);
        } else {
            self.history.merge(changes);
        }
    }

    pub(super) fn finish_merge(&mut self, outcome: MergeOutcome) {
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
        let Ok(undo) = backup.merge_local(&self.store, &mut self.rng) else {
            return Merge::RecordsOnly;
        };
        undo.discard(&self.store);
        self.reload_settings();
        for &kind in games::ALL {
            self.follow_autosave(kind, false);
        }
        if self.history.is_unavailable {
            Merge::ForThisVisit
        } else {
            Merge::Done
        }
    }
}
