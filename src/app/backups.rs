//! Downloading a backup, and merging one.

use std::rc::Rc;

use super::navigation::Screen;
use super::{App, Effect, text};
use crate::games;
use crate::grid::Seed;
use crate::store::backup::{
    Backup, {self},
};
use crate::store::{FROM_FILE, MergeOutcome, Settings};

/// How far a backup's download has come.
#[derive(Default, PartialEq)]
pub enum BackupStage {
    #[default]
    Unasked,
    Asked,
    ReadingGames,
}

impl App {
    pub(super) fn download_backup(&mut self) {
        self.awaited.backup = BackupStage::Asked;
    }

    pub(super) fn read_games_for_backup(&mut self) {
        if self.awaited.backup == BackupStage::Asked {
            self.awaited.backup = BackupStage::ReadingGames;
            let mut ids = self.history.kept.ids().to_vec();
            ids.retain(|&id| id != FROM_FILE);
            self.history.read_games(&self.store, &ids);
        }
    }

    pub(super) fn finish_backup(&mut self, games: &[(Seed, Rc<str>)]) {
        if std::mem::take(&mut self.awaited.backup) == BackupStage::ReadingGames {
            self.effects.push(Effect::Download {
                name: format!("mines-and-mazes-{}.json", self.now.date.0),
                bytes: backup::write(&self.store, &self.history, games).into_bytes(),
            });
        }
    }

    pub(super) fn merge(&mut self, backup: &Backup) {
        self.navigate(Screen::saves());
        if self.awaited.merge.is_some() {
            return self.messages.warn(self.lang().text(text::STILL_MERGING));
        }
        let Ok(undo) = backup.merge_local(&self.store, &mut self.rng) else {
            return self
                .messages
                .warn(self.lang().text(text::BACKUP_DOES_NOT_FIT));
        };
        self.awaited.merge = Some(undo);
        let changes = backup.row_changes(&self.history);
        if self.history.is_unavailable {
            self.history.merge_in_memory(changes);
            self.finish_merge(MergeOutcome::Stored);
        } else {
            self.history.merge(changes);
        }
    }

    pub(super) fn finish_merge(&mut self, outcome: MergeOutcome) {
        let Some(undo) = self.awaited.merge.take() else {
            return;
        };
        if outcome == MergeOutcome::Failed {
            undo.apply(&self.store);
            return self
                .messages
                .warn(self.lang().text(text::BACKUP_NOT_STORED));
        }
        undo.discard(&self.store);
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
}
