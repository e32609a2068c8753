//! Named saves. Whatever deletes or overwrites one can be undone.

use super::{Action, App, Effect, Offer, text};
use crate::engine::text::{Phrase, words};
use crate::store::{self, Full, Key, Records, Save};

const LONGEST_NAME: usize = 60;

fn tidy(name: &str) -> Option<String> {
    Some(name.trim().chars().take(LONGEST_NAME).collect::<String>()).filter(|name| !name.is_empty())
}

impl App {
    /// Tells of a failure to store, and returns whether all went well.
    pub(super) fn report(&mut self, stored: Result<(), Full>) -> bool {
        if stored.is_err() {
            self.messages.warn(self.lang().text(store::text::FULL));
        }
        stored.is_ok()
    }

    pub(super) fn save(&mut self, over: Option<Key>, name: &str) {
        let old = over
            .as_ref()
            .and_then(|key| Some((key.clone(), self.store.get(key)?)));
        let old_kind = || Some(Save::read(&old.as_ref()?.1).ok()?.board.kind());
        let Some(kind) = self.navigation.game().or_else(old_kind) else {
            return;
        };
        let key = over.unwrap_or_else(|| self.store.free_slot(self.rng.seed()));
        let Some(session) = self.games.get(kind) else {
            return;
        };

        let name = tidy(name).unwrap_or_else(|| self.lang().text(kind.info().name));
        let stored = self.store.set(
            &key,
            &Save::write(
                Some(&name),
                self.now.wall,
                session.attempt(),
                session.board(),
            ),
        );
        self.close_dialog();
        self.effects.push(Effect::AskToPersist);
        match (self.report(stored), old) {
            (true, Some(old)) => self.show_with_undo(text::OVERWRITTEN, vec![old]),
            (true, None) => self
                .messages
                .show(self.lang().fill(text::SAVED, &[&name]), None),
            (false, _) => {}
        }
    }

    pub(super) fn load(&mut self, key: &Key) {
        let Some(Ok(save)) = self.store.load(key) else {
            return;
        };
        let (kind, json) = (save.board.kind(), self.store.get(key));
        let is_put_aside = save.name.is_none() && *key != Key::Autosave(kind);
        self.resume(save);
        // A game that was put aside is simply back in play, once it is safely the autosave.
        if is_put_aside && self.store.get(key) == json && !self.games.is_full {
            self.store.remove(key);
        }
    }

    pub(super) fn resume(&mut self, Save { board, attempt, .. }: Save) {
        let kind = board.kind();
        let goes_back = self
            .games
            .get(kind)
            .is_some_and(|game| game.attempt().id == attempt.id && !game.board().equals(&*board));
        let undo = goes_back.then(|| self.discard(kind)).flatten();
        self.start_session(board, attempt);
        self.offer_undo(undo);
    }

    pub(super) fn rename(&mut self, key: &Key, name: &str) {
        self.close_dialog();
        let (Some(Ok(save)), Some(name)) = (self.store.load(key), tidy(name)) else {
            return;
        };
        // A game that has been given a name must not stay where the next one given up would replace it.
        let slot = if matches!(key, Key::Slot(_)) {
            key.clone()
        } else {
            self.store.free_slot(save.attempt.id)
        };
        let stored = self.store.set(
            &slot,
            &Save::write(Some(&name), save.saved_at, &save.attempt, &*save.board),
        );
        if stored.is_ok() && matches!(key, Key::Discarded(_)) {
            self.store.remove(key);
        }
        self.report(stored);
    }

    pub(super) fn delete(&mut self, keys: &[Key]) {
        let deleted = keys
            .iter()
            .filter_map(|key| Some((key.clone(), self.store.get(key)?)))
            .collect();
        for key in keys {
            self.store.remove(key);
        }
        self.records = Records::load(&self.store);
        self.messages.dismiss_alert();
        self.show_with_undo(text::DELETED, deleted);
    }

    pub(super) fn restore(&mut self, entries: &[(Key, String)]) {
        let stored = entries
            .iter()
            .try_for_each(|(key, value)| self.store.set(key, value));
        self.records = Records::load(&self.store);
        if self.report(stored) {
            self.show_message(text::RESTORED, None);
        }
    }

    fn show_with_undo(&mut self, phrase: Phrase, entries: Vec<(Key, String)>) {
        self.show_message(
            phrase,
            Some(Offer {
                label: words::UNDO,
                action: Action::Restore(entries),
            }),
        );
    }
}
