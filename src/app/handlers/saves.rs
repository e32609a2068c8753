//! Saves and records as the player handles them, and what the library has to report.

use super::ToolEvent;
use crate::app::library::{BackupEvent, LibraryEvent, Merge, Removed};
use crate::app::worker_queue::Purpose;
use crate::app::{Action, App, Effect, Offer, PageAction, text};
use crate::engine::RecentId;
use crate::store::{Full, Group, Key, LONGEST_NAME, Save};
use crate::text::{Phrase, words};

impl App {
    /// Lets the library do what has fallen due, and acts on what it reports.
    pub(in crate::app) fn settle_library(&mut self) {
        loop {
            self.effects
                .extend(self.library.work().map(Effect::Database));
            let events = self.library.take_events();
            if events.is_empty() {
                return;
            }
            for event in events {
                self.follow_library(event);
            }
        }
    }

    fn follow_library(&mut self, event: LibraryEvent) {
        match event {
            LibraryEvent::Unreadable(why) => self.messages.set_unreadable(Some(why)),
            LibraryEvent::SettingsChanged => self.apply_settings(),
            LibraryEvent::HistoryLoaded => self.send_to_tool(ToolEvent::HistoryLoaded),
            LibraryEvent::Adopted(kind) => {
                self.worker
                    .abandon(|purpose| purpose == Purpose::Game(kind));
                if self.navigation.game() == Some(kind) {
                    self.frame_board();
                    self.show_message(text::FOLLOWED_TAB, None);
                }
            }
            LibraryEvent::EarlierTry(recipe, save) => self.offer_earlier_try(&recipe, save),
            LibraryEvent::Found(save) => self.send_to_tool(ToolEvent::Found(save)),
            LibraryEvent::Backup(event) => {
                if let Some(pages) = self.parts.pages() {
                    (pages.follow_backup)(self, event);
                }
            }
            LibraryEvent::Merged(merge) => self.report_merge(merge),
        }
    }

    pub(in crate::app) fn follow_backup(&mut self, event: BackupEvent) {
        match event {
            BackupEvent::RowsMerged(outcome) => self.library.finish_merge(outcome),
            BackupEvent::GamesRead(games) => {
                let (json, is_whole) = self.library.make_backup(&games);
                self.effects.push(Effect::Download {
                    name: format!("mines-and-mazes-{}.json", self.now.date.0),
                    bytes: json.into_bytes(),
                });
                if !is_whole {
                    self.messages
                        .warn(self.lang().text(text::BACKUP_INCOMPLETE));
                }
            }
        }
    }

    fn report_merge(&mut self, merge: Merge) {
        let warning = match merge {
            Merge::Done => return self.show_message(text::MERGED, None),
            Merge::ForThisVisit => return self.show_message(text::MERGED_FOR_NOW, None),
            Merge::Busy => text::STILL_MERGING,
            Merge::NoRoom => text::BACKUP_DOES_NOT_FIT,
            Merge::NotStored => text::BACKUP_NOT_STORED,
            Merge::RecordsOnly => text::HALF_MERGED,
        };
        self.messages.warn(self.lang().text(warning));
    }

    pub(super) fn save(&mut self, over: Option<Key>, name: &str) {
        let Some(kind) = self.navigation.game() else {
            return;
        };
        let name = tidy(name).unwrap_or_else(|| self.lang().text(kind.info().name));
        let saved = self.library.save(kind, over, &name);
        self.close_dialog();
        self.effects.push(Effect::AskToPersist);
        match saved {
            Ok(Some(old)) => self.offer_to_restore(text::OVERWRITTEN, old),
            Ok(None) => self
                .messages
                .show(self.lang().fill(text::SAVED, &[&name]), None),
            Err(Full) => self.show_message(text::NOT_SAVED, None),
        }
    }

    pub(super) fn load(&mut self, key: &Key) {
        if let Some(json) = self.library.stored_game(key) {
            self.bring_back(&json);
        }
    }

    pub(super) fn bring_back(&mut self, json: &str) {
        let Ok(save) = Save::read(json) else { return };
        // A recent game that has no name is simply back in play.
        let leaves_list = save.name.is_none();
        self.messages.take();
        self.resume(save);
        if leaves_list {
            self.library.drop_recent_copy(json);
        }
    }

    pub(super) fn resume(&mut self, save: Save) {
        self.suspend();
        let attempt = self.library.resumed(&save);
        self.start_session(save.board, attempt, save.log, text::LOADED);
    }

    pub(super) fn rename(&mut self, key: &Key, name: &str) {
        self.close_dialog();
        if tidy(name).is_some_and(|name| self.library.rename(key, name).is_err()) {
            self.show_message(text::NOT_SAVED, None);
        }
    }

    pub(super) fn delete(&mut self, key: Key) {
        if matches!(key, Key::Item(_) | Key::Challenge(_)) {
            return self.delete_item(&key);
        }
        if let Some(removed) = self.library.delete(key) {
            let phrase = if removed.kept_as.is_some() {
                text::DELETED
            } else {
                text::DELETED_FOR_GOOD
            };
            self.offer_to_restore(phrase, removed);
        }
    }

    fn offer_to_restore(&mut self, phrase: Phrase, Removed { key, save, kept_as }: Removed) {
        self.show_message(
            phrase,
            Some(Offer {
                label: words::UNDO,
                action: Action::Page(PageAction::Restore { key, save, kept_as }),
            }),
        );
    }

    pub(super) fn undo_removal(&mut self, key: &Key, save: &str, kept_as: Option<RecentId>) {
        let restored = self.library.restore(key, save, kept_as);
        self.show_message(
            if restored.is_ok() {
                text::RESTORED
            } else {
                text::NOT_SAVED
            },
            None,
        );
    }

    pub(super) fn clear_records(&mut self, group: Group) {
        let cleared = self.library.clear_records(&group);
        self.navigation.show_records(group);
        self.show_message(
            text::RECORDS_CLEARED,
            Some(Offer {
                label: words::UNDO,
                action: Action::Page(PageAction::RestoreRecords(cleared.into())),
            }),
        );
    }
}

fn tidy(name: &str) -> Option<String> {
    Some(name.trim().chars().take(LONGEST_NAME).collect::<String>()).filter(|name| !name.is_empty())
}
