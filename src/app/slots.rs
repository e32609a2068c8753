//! Named saves. Whatever deletes or overwrites one can be undone.

use super::{Action, App, Dialog, Effect};
use crate::store::link::Page;
use crate::store::{Full, Key, Records, Save};
use crate::text::{Named, Phrase, saves, shell};

const LONGEST_NAME: usize = 60;

fn tidy(name: &str) -> Option<String> {
    Some(name.trim().chars().take(LONGEST_NAME).collect::<String>()).filter(|name| !name.is_empty())
}

impl App {
    pub(super) fn list_slots(&mut self) {
        let is_listed = self.page == Page::Saves || matches!(self.dialog, Some(Dialog::Saves));
        self.slots = if is_listed { self.shelf.slots() } else { Vec::new() };
        // An autosave before the first move holds nothing that its link does not.
        self.slots.retain(
            |slot| !matches!((&slot.key, &slot.save), (Key::Autosave(_), Ok(save)) if save.attempt.actions == 0),
        );
    }

    /// Tells of a failure to store, and returns whether all went well.
    pub(super) fn report(&mut self, stored: Result<(), Full>) -> bool {
        if stored.is_err() {
            self.warn(saves::FULL);
        }
        self.list_slots();
        stored.is_ok()
    }

    pub(super) fn save(&mut self, over: Option<Key>, name: &str) {
        let old = over.as_ref().and_then(|key| Some((key.clone(), self.shelf.get(key)?)));
        let old_kind = || Some(Save::read(&old.as_ref()?.1).ok()?.board.kind());
        let Some(kind) = self.kind_in_play().or_else(old_kind) else { return };
        let key = over.unwrap_or_else(|| self.shelf.free_slot(self.dice.seed()));
        let Some(session) = self.game(kind) else { return };

        let name = tidy(name).unwrap_or_else(|| self.lang().fill(kind.name(), &[]));
        let stored = self.shelf.set(&key, &Save::write(Some(&name), self.now.wall, session.attempt(), session.board()));
        self.close_dialog();
        self.effects.push(Effect::AskToPersist);
        match (self.report(stored), old) {
            (true, Some(old)) => self.tell_with_undo(saves::OVERWRITTEN, vec![old]),
            (true, None) => self.tell_text(self.lang().fill(saves::SAVED, &[&name]), None),
            (false, _) => {}
        }
    }

    pub(super) fn load(&mut self, key: &Key) {
        let Some(Ok(save)) = self.shelf.load(key) else { return self.list_slots() };
        let (kind, json) = (save.board.kind(), self.shelf.get(key));
        let is_put_aside = save.name.is_none() && *key != Key::Autosave(kind);
        self.resume(save);
        // A game that was put aside is simply back in play, once it is safely the autosave.
        if is_put_aside && self.shelf.get(key) == json && !self.has_told_of_full_storage {
            self.shelf.remove(key);
        }
    }

    pub(super) fn resume(&mut self, Save { board, attempt, .. }: Save) {
        let kind = board.kind();
        let goes_back = self.game(kind).is_some_and(|game| game.attempt().id == attempt.id && *game.board() != board);
        let undo = goes_back.then(|| self.discard(kind)).flatten();
        self.seat(board, attempt);
        self.offer_undo(undo);
    }

    pub(super) fn rename(&mut self, key: &Key, name: &str) {
        self.close_dialog();
        let (Some(Ok(save)), Some(name)) = (self.shelf.load(key), tidy(name)) else { return };
        // A game that has been given a name must not stay where the next one given up would replace it.
        let slot = if matches!(key, Key::Slot(_)) { key.clone() } else { self.shelf.free_slot(save.attempt.id) };
        let stored = self.shelf.set(&slot, &Save::write(Some(&name), save.saved_at, &save.attempt, &save.board));
        if stored.is_ok() && matches!(key, Key::Discarded(_)) {
            self.shelf.remove(key);
        }
        self.report(stored);
    }

    pub(super) fn delete(&mut self, keys: &[Key]) {
        let deleted = keys.iter().filter_map(|key| Some((key.clone(), self.shelf.get(key)?))).collect();
        for key in keys {
            self.shelf.remove(key);
        }
        self.records = Records::load(&self.shelf);
        self.alert = None;
        self.list_slots();
        self.tell_with_undo(saves::DELETED, deleted);
    }

    pub(super) fn restore(&mut self, entries: &[(Key, String)]) {
        let stored = entries.iter().try_for_each(|(key, value)| self.shelf.set(key, value));
        self.records = Records::load(&self.shelf);
        if self.report(stored) {
            self.tell(saves::RESTORED, None);
        }
    }

    fn tell_with_undo(&mut self, phrase: Phrase, entries: Vec<(Key, String)>) {
        self.tell(phrase, Some((shell::UNDO, Action::Restore(entries))));
    }
}
