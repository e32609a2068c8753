//! Named saves and recent games. Whatever deletes or overwrites one can be undone.

use super::{App, Effect, FullAction, Offer, text};
use crate::store::{Key, LONGEST_NAME, Save};
use crate::text::{Phrase, words};

fn tidy(name: &str) -> Option<String> {
    Some(name.trim().chars().take(LONGEST_NAME).collect::<String>()).filter(|name| !name.is_empty())
}

impl App {
    /// A save as it is stored, whether in local storage or among the recent games.
    pub(super) fn stored_game(&self, key: &Key) -> Option<String> {
        match key {
            Key::Recent(id) => self
                .history
                .recent()
                .iter()
                .find(|game| game.id == *id)
                .map(|game| game.save.to_string()),
            _ => self.store.get_whole(key),
        }
    }

    /// Saves the game on the screen, in a new slot or over the given one.
    pub(super) fn save(&mut self, over: Option<Key>, name: &str) {
        let old = over.as_ref().and_then(|key| self.store.get(key));
        let Some(session) = self.session() else {
            return;
        };
        let name = tidy(name).unwrap_or_else(|| self.lang().text(session.info().name));
        let json = Save::of_session(Some(&name), self.now.wall, session, &[]);
        let key = over.unwrap_or_else(|| self.store.free_slot(self.rng.seed()));

        self.close_dialog();
        self.effects.push(Effect::AskToPersist);
        match (self.store.set(&key, &json), old) {
            (Ok(()), Some(old)) => self.keep_with_undo(text::OVERWRITTEN, key, &old),
            (Ok(()), None) => self
                .messages
                .show(self.lang().fill(text::SAVED, &[&name]), None),
            (Err(_), _) => self.show_message(text::NOT_SAVED, None),
        }
    }

    pub(super) fn load(&mut self, key: &Key) {
        let Some(Ok(save)) = self.stored_game(key).map(|json| Save::read(&json)) else {
            return;
        };
        // A recent game that has no name is simply back in play.
        let leaves_list = save.name.is_none();
        self.messages.take();
        self.resume(save);
        if let Key::Recent(id) = key
            && leaves_list
            && !self.games.has_unsaved()
        {
            self.history.drop_recent(&self.store, *id);
        }
    }

    /// The clock never goes back. Going back in the game takes back moves, which makes it assisted.
    pub(super) fn resume(
        &mut self,
        Save {
            board,
            mut attempt,
            log,
            ..
        }: Save,
    ) {
        self.suspend();
        if let Some(latest) = self
            .history
            .records
            .get(attempt.id)
            .filter(|_| !board.is_over())
        {
            attempt.assisted |= latest.facts.assisted || latest.facts.actions > attempt.actions;
            attempt.elapsed_ms = attempt.elapsed_ms.max(latest.facts.elapsed_ms);
        }
        self.start_session(board, attempt, log);
    }

    /// A game that is given a name gets a slot, where it never expires.
    pub(super) fn rename(&mut self, key: &Key, name: &str) {
        self.close_dialog();
        let Some(Ok(save)) = self.stored_game(key).map(|json| Save::read(&json)) else {
            return;
        };
        let Some(name) = tidy(name) else { return };
        let slot = if matches!(key, Key::Slot(_)) {
            key.clone()
        } else {
            self.store.free_slot(self.rng.seed())
        };
        if self
            .store
            .set(
                &slot,
                &Save {
                    name: Some(name),
                    ..save
                }
                .to_json(),
            )
            .is_err()
        {
            self.show_message(text::NOT_SAVED, None);
        } else if slot != *key {
            self.remove(key);
        }
    }

    pub(super) fn delete(&mut self, key: Key) {
        let Some(json) = self.stored_game(&key) else {
            return;
        };
        self.remove(&key);
        if let Key::Recent(_) = key {
            let undo = FullAction::Restore {
                key,
                save: json,
                kept_as: None,
            };
            self.show_message(
                text::DELETED_FOR_GOOD,
                Some(Offer {
                    label: words::UNDO,
                    action: undo.into(),
                }),
            );
        } else {
            self.keep_with_undo(text::DELETED, key, &json);
        }
        self.retry_full_storage();
    }

    fn remove(&mut self, key: &Key) {
        match key {
            Key::Recent(id) => self.history.drop_recent(&self.store, *id),
            _ => self.store.remove(key),
        }
    }

    fn keep_with_undo(&mut self, phrase: Phrase, key: Key, save: &str) {
        let id = self.rng.seed();
        // If it outlasts only this visit, the standing warning says so.
        let _ = self.add_recent(id, save);
        let undo = FullAction::Restore {
            key,
            save: save.to_owned(),
            kept_as: Some(id),
        };
        self.show_message(
            phrase,
            Some(Offer {
                label: words::UNDO,
                action: undo.into(),
            }),
        );
    }

    /// Puts a save back under its key, and takes its copy out of the recent games.
    pub(super) fn undo_removal(
        &mut self,
        key: &Key,
        save: &str,
        kept_as: Option<crate::grid::Seed>,
    ) {
        let stored = match key {
            Key::Recent(id) => self.add_recent(*id, save),
            _ => self.store.set(key, save),
        };
        if let (Ok(()), Some(id)) = (stored, kept_as) {
            self.history.drop_recent(&self.store, id);
        }
        self.show_message(
            if stored.is_ok() {
                text::RESTORED
            } else {
                text::NOT_SAVED
            },
            None,
        );
    }
}
