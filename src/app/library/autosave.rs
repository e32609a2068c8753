//! Reading and writing the autosaves.

use super::slots::GameSlot;
use super::{Library, LibraryEvent};
use crate::engine::game::Kind;
use crate::engine::session::Session;
use crate::games;
use crate::store::{Full, Key, Save, SaveHeading, Unreadable, remove_pieces, store_pieces};

impl Library {
    /// Opens a game's autosave, now that the game's code has loaded.
    pub fn open_game(&mut self, kind: Kind) {
        if self.open_games.contains(&kind) {
            return;
        }
        self.open_games.push(kind);
        match self.read_autosave(kind) {
            Ok(Some((save, json))) => self.adopt(save, json),
            Ok(None) => {}
            Err(why) => self.events.push(LibraryEvent::Unreadable(why)),
        }
        if self.history.is_loaded() {
            self.compare_with_history(kind);
        }
    }

    /// Whether a save is of a game whose code has yet to load.
    pub(super) fn is_unopened(&self, json: &str) -> bool {
        SaveHeading::read(json).is_some_and(|save| !self.open_games.contains(&save.kind))
    }

    /// The game's autosave if it has one, both read and as it is stored.
    pub(super) fn read_autosave(&self, kind: Kind) -> Result<Option<(Save, String)>, Unreadable> {
        let Some(json) = self.store.get(&Key::Autosave(kind)) else {
            return Ok(None);
        };
        if self.is_unopened(&json) {
            return Ok(None);
        }
        let save = Save::read(&Save::joined(&json, &self.store))?;
        Ok((save.board.kind() == kind).then_some((save, json)))
    }

    pub(super) fn adopt(
        &mut self,
        Save {
            board,
            attempt,
            log,
            ..
        }: Save,
        json: String,
    ) {
        let saved = Some(attempt.clone());
        let slot = GameSlot::new(Session::new(board, attempt, log, self.now.ms), Some(json));
        self.slots.put(GameSlot {
            saved,
            saved_at: self.now.ms,
            ..slot
        });
    }

    /// Writes the game if it has changed. A tab that is only left open therefore never writes.
    pub fn autosave(&mut self, kind: Kind) {
        self.compare_with_history(kind);
        let Some(slot) = self.slots.slot(kind) else {
            return;
        };
        let attempt = slot.session.attempt();

        if slot.saved.as_ref() == Some(attempt) && !slot.is_unsaved {
            return;
        }
        let has_moved = slot.is_unsaved
            || slot
                .saved
                .as_ref()
                .is_none_or(|saved| saved.actions != attempt.actions);

        slot.saved = Some(attempt.clone());
        slot.saved_at = self.now.ms;

        let is_unsaved = self.write_autosave(kind, has_moved).is_err();
        if let Some(slot) = self.slots.slot(kind) {
            slot.is_unsaved = is_unsaved;
        }
        self.note_progress(kind);
        self.store.look_for_room();
    }

    /// Tries again whatever found no room, since some may have been freed.
    pub(super) fn retry_full_storage(&mut self) {
        for &kind in games::ALL {
            if self.slots.slot(kind).is_some_and(|slot| slot.is_unsaved) {
                self.autosave(kind);
            }
        }
        self.store.look_for_room();
    }

    fn write_autosave(&mut self, kind: Kind, has_moved: bool) -> Result<(), Full> {
        let key = Key::Autosave(kind);
        let stored = self.store.get(&key);
        let is_ours = self
            .slots
            .slot(kind)
            .is_some_and(|slot| slot.known == stored);
        if let Some(other) = stored.as_ref()
            && !is_ours
        {
            if !has_moved {
                return Ok(());
            }
            self.displace(kind, &Save::joined(other, &self.store))?;
        }
        let Some(slot) = self.slots.slot(kind) else {
            return Ok(());
        };
        let log = slot.session.log();
        let reused = if is_ours && log.is_kept() {
            slot.pieces.clone()
        } else {
            None
        };
        let outdated = match reused {
            Some(_) => None,
            None => stored.map(|json| Save::pieces(&json)),
        };
        let mut pieces = reused.unwrap_or_default();
        let reused_count = pieces.len();
        let written = store_pieces(&self.store, log, &mut pieces, &mut self.rng).and_then(|()| {
            let json = Save::of_session(None, self.now.wall, &slot.session, &pieces);
            self.store.try_set(&key, &json).map(|()| json)
        });
        slot.known =
            Some(written.inspect_err(|Full| remove_pieces(&self.store, &pieces[reused_count..]))?);
        slot.pieces = Some(pieces);
        remove_pieces(&self.store, &outdated.unwrap_or_default());
        Ok(())
    }
}
