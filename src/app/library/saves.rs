//! Named saves. Whatever deletes or overwrites one can be undone.

use super::Library;
use crate::engine::RecentId;
use crate::engine::game::Kind;
use crate::engine::session::Session;
use crate::store::{Full, Key, Save};

/// A save that was deleted or overwritten.
pub struct Removed {
    pub key: Key,
    pub save: String,
    /// Its copy among the recent games, if it has one.
    pub kept_as: Option<RecentId>,
}

impl Library {
    /// A game in play as a save, with all of its log.
    pub(super) fn whole_save(&self, session: &Session) -> String {
        Save::of_session(None, self.now.wall, session, &[])
    }

    /// A save as it is stored or, for an autosave that found no room, as it would be.
    pub fn stored_game(&self, key: &Key) -> Option<String> {
        let unsaved = self
            .slots
            .all()
            .find(|slot| slot.is_unsaved && *key == Key::Autosave(slot.session.kind()));
        match (key, unsaved) {
            (_, Some(slot)) => Some(self.whole_save(&slot.session)),
            (Key::Recent(id), _) => Some(
                self.history
                    .recent()
                    .iter()
                    .find(|game| game.id == *id)?
                    .save
                    .to_string(),
            ),
            _ => self.store.get_whole(key),
        }
    }

    /// Saves a game in play, in a new slot or over the given one. Returns what was there.
    pub fn save(
        &mut self,
        kind: Kind,
        over: Option<Key>,
        name: &str,
    ) -> Result<Option<Removed>, Full> {
        let Some(session) = self.slots.get(kind) else {
            return Ok(None);
        };
        let key = over.unwrap_or_else(|| self.store.free_slot(&mut self.rng));
        let old = self.store.get(&key);
        self.store.set(
            &key,
            &Save::of_session(Some(name), self.now.wall, session, &[]),
        )?;
        Ok(old.map(|old| self.keep_removed(key, old)))
    }

    /// A named save from a file is kept under its name as well as played.
    pub fn keep_if_named(&mut self, save: &Save) -> Result<(), Full> {
        let json = save.to_json();
        if save.name.is_none() || self.store.has_identical_save(&json) {
            return Ok(());
        }
        self.store.set(&self.store.free_slot(&mut self.rng), &json)
    }

    /// A game that is given a name gets a slot, where it never expires.
    pub fn rename(&mut self, key: &Key, name: String) -> Result<(), Full> {
        let Some(Ok(save)) = self.stored_game(key).map(|json| Save::read(&json)) else {
            return Ok(());
        };
        let slot = match key {
            Key::Slot(_) => key.clone(),
            _ => self.store.free_slot(&mut self.rng),
        };
        self.store.set(
            &slot,
            &Save {
                name: Some(name),
                ..save
            }
            .to_json(),
        )?;
        if slot != *key {
            self.remove(key);
        }
        Ok(())
    }

    pub fn delete(&mut self, key: Key) -> Option<Removed> {
        let save = self.stored_game(&key)?;
        self.remove(&key);
        let removed = match key {
            Key::Recent(_) => Removed {
                key,
                save,
                kept_as: None,
            },
            _ => self.keep_removed(key, save),
        };
        self.retry_full_storage();
        Some(removed)
    }

    fn remove(&mut self, key: &Key) {
        match key {
            Key::Recent(id) => self.history.drop_recent(&self.store, *id),
            _ => self.store.remove(key),
        }
    }

    fn keep_removed(&mut self, key: Key, save: String) -> Removed {
        let id = RecentId::from(&mut self.rng);
        // If it outlasts only this visit, the standing warning says so.
        let _ = self.add_recent(id, &save);
        Removed {
            key,
            save,
            kept_as: Some(id),
        }
    }

    /// Puts a save back under its key, and takes its copy out of the recent games.
    pub fn restore(
        &mut self,
        key: &Key,
        save: &str,
        kept_as: Option<RecentId>,
    ) -> Result<(), Full> {
        match key {
            Key::Recent(id) => self.add_recent(*id, save)?,
            _ => self.store.set(key, save)?,
        }
        if let Some(id) = kept_as {
            self.history.drop_recent(&self.store, id);
        }
        Ok(())
    }
}
