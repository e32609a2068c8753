//! Following what other tabs store, and making way for it.

use super::{Library, LibraryEvent};
use crate::engine::game::Kind;
use crate::engine::session::Session;
use crate::store::{Full, Key, Save};

impl Library {
    /// Moves another tab's autosave, or an unreadable one, out of the key that our autosave needs.
    pub(super) fn displace(&mut self, kind: Kind, json: &str) -> Result<(), Full> {
        let save = if self.is_unopened(json) {
            None
        } else {
            Save::read(json).ok()
        };
        let Some(Save { attempt, board, .. }) = save else {
            // It gets a slot, where it never expires: a later version may be able to read it.
            return self
                .store
                .try_set(&self.store.free_slot(&mut self.rng), json);
        };
        let overtakes = |ours: &Session| {
            ours.attempt().id == attempt.id && ours.attempt().actions >= attempt.actions
        };

        let is_won = self
            .history
            .records
            .get(attempt.id)
            .is_some_and(|record| record.facts.is_won());
        if is_won || !attempt.is_in_progress(&*board) || self.slots.get(kind).is_some_and(overtakes)
        {
            return Ok(());
        }
        self.store_try(json, &attempt)
    }

    /// `shown` is the game on the screen.
    pub fn follow_other_tab(&mut self, name: Option<&str>, shown: Option<Kind>) {
        self.store.note_change();
        match name.and_then(Key::parse) {
            Some(Key::Autosave(kind)) => self.follow_autosave(kind, shown == Some(kind)),
            Some(Key::Record(_) | Key::Recent(_) | Key::Kept(_)) => {
                self.history.write_soon(self.now.ms);
            }
            Some(Key::Setting(_)) => self.reload_settings(),
            Some(
                Key::Slot(_)
                | Key::LogPiece(_)
                | Key::Progress(_)
                | Key::LastValues(_)
                | Key::Item(_)
                | Key::Player(_)
                | Key::Coach(_)
                | Key::Challenge(_),
            )
            | None => {}
        }
        self.retry_full_storage();
    }

    /// Catches up with the same game played on elsewhere. Another game is taken up only if ours is not on the screen.
    pub(super) fn follow_autosave(&mut self, kind: Kind, is_shown: bool) {
        let Ok(Some((save, json))) = self.read_autosave(kind) else {
            return;
        };

        let is_ahead = self
            .slots
            .get(kind)
            .is_some_and(|ours| save.attempt.is_ahead_of(ours.attempt()));
        let is_only_copy = self.slots.slot(kind).is_some_and(|slot| slot.is_unsaved);
        if is_ahead || !is_shown && !is_only_copy {
            self.adopt(save, json);
            self.events.push(LibraryEvent::Adopted(kind));
        }
    }
}
