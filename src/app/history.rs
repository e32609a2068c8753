//! The app's side of the database: records, backups, and what waits for the history to load.

use std::rc::Rc;

use super::navigation::Screen;
use super::{Action, App, Effect, Offer, text};
use crate::engine::text::words;
use crate::games;
use crate::grid::Seed;
use crate::store::FROM_FILE;
use crate::store::backup::{self, Backup};
use crate::store::database::Reply;
use crate::store::{Finished, Group, Record, Settings};
use crate::tools::Event;

/// What the player has asked for that needs the database first.
#[derive(Default)]
pub struct Awaited {
    backup: BackupStage,
    /// The kept game that a tool has asked for.
    pub game: Option<Seed>,
    /// How to take back the part of a merge that is in local storage already.
    merge: Option<backup::Undo>,
    has_seen_history: bool,
}

/// How far a backup's download has come.
#[derive(Default, PartialEq)]
enum BackupStage {
    #[default]
    Unasked,
    Asked,
    ReadingGames,
}

impl App {
    pub(super) fn receive_rows(&mut self, reply: Reply) {
        let is_end = reply == Reply::Done;
        if let Some(Finished::Merge { is_stored }) = self.history.receive(&self.store, reply) {
            self.finish_merge(is_stored);
        }
        if is_end {
            // What has moved to the database has left room in local storage.
            self.retry_full_storage();
        }
    }

    /// Does what was waiting for the history, and asks the database for whatever is due.
    pub(super) fn follow_history(&mut self) {
        self.ask_database();
        self.use_history();
        self.hand_over_if_ready();
        self.ask_database();
    }

    fn ask_database(&mut self) {
        self.effects.extend(
            self.history
                .next_request(&self.store, self.now.ms)
                .map(Effect::Database),
        );
    }

    fn use_history(&mut self) {
        if !self.history.is_loaded() {
            return;
        }
        if !std::mem::replace(&mut self.awaited.has_seen_history, true) {
            self.history.expire(&self.store, self.now.wall);
            self.offer_unfinished_game();
            for &kind in games::ALL {
                self.compare_with_history(kind);
            }
        }
        if self.awaited.backup == BackupStage::Asked {
            self.awaited.backup = BackupStage::ReadingGames;
            let mut ids = self.history.kept.ids().to_vec();
            ids.retain(|&id| id != FROM_FILE);
            self.history.read_games(&self.store, &ids);
        }
        if let Some(games) = self.history.take_games() {
            self.use_kept_games(&games);
        }
    }

    fn use_kept_games(&mut self, games: &[(Seed, Rc<str>)]) {
        if std::mem::take(&mut self.awaited.backup) == BackupStage::ReadingGames {
            let name = format!("mines-and-mazes-{}.json", self.now.date.0);
            self.effects.push(Effect::Download {
                name,
                bytes: backup::write(&self.store, &self.history, games).into_bytes(),
            });
        }
        if let Some(wanted) = self.awaited.game.take() {
            let found = games.iter().find(|(id, _)| *id == wanted);
            self.tell_tool(Event::Found(found.map(|(_, save)| save.clone())));
        }
    }

    pub(super) fn download_backup(&mut self) {
        self.awaited.backup = BackupStage::Asked;
    }

    pub(super) fn merge(&mut self, backup: &Backup) {
        self.navigate(Screen::saves());
        if self.awaited.merge.is_some() {
            return;
        }
        let Ok(undo) = backup.merge_local(&self.store, &mut self.rng) else {
            return self
                .messages
                .warn(self.lang().text(text::BACKUP_DOES_NOT_FIT));
        };
        self.awaited.merge = Some(undo);
        if self.history.is_unavailable {
            self.history.merge_in_memory(backup.row_changes());
            self.finish_merge(true);
        } else {
            self.history.merge(backup.row_changes());
        }
    }

    fn finish_merge(&mut self, is_stored: bool) {
        let Some(undo) = self.awaited.merge.take() else {
            return;
        };
        if !is_stored {
            undo.apply(&self.store);
            return self
                .messages
                .warn(self.lang().text(text::BACKUP_NOT_STORED));
        }
        self.settings = Settings::load(&self.store);
        self.apply_settings();
        for &kind in games::ALL {
            self.follow_autosave(kind);
        }
        self.show_message(
            if self.history.is_unavailable {
                text::MERGED_FOR_NOW
            } else {
                text::MERGED
            },
            None,
        );
    }

    pub(super) fn clear_records(&mut self, group: &Group) {
        let cleared: Rc<[Record]> = self.history.clear(&self.store, group).into();
        self.show_message(
            text::RECORDS_CLEARED,
            Some(Offer {
                label: words::UNDO,
                action: Action::RestoreRecords(cleared),
            }),
        );
    }

    pub(super) fn restore_records(&mut self, records: &[Record]) {
        self.history.restore(records);
        self.show_message(text::RESTORED, None);
    }
}
