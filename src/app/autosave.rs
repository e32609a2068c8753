//! Reading and writing the autosaves.

use super::game_slots::GameSlot;
use super::worker_queue::Purpose;
use super::{App, Effect};
use crate::engine::game::Kind;
use crate::engine::session::Session;
use crate::games;
use crate::store::{Full, Key, Record, Save, Unreadable, remove_pieces, store_pieces};

impl App {
    pub(super) fn read_autosaves(&mut self) {
        for &kind in games::ALL {
            match self.read_autosave(kind) {
                Ok(Some((save, json))) => self.adopt(save, json),
                Ok(None) => {}
                Err(why) => self.messages.unreadable = Some(why),
            }
        }
    }

    /// The game's autosave if it has one, and that as it is stored.
    pub(super) fn read_autosave(&self, kind: Kind) -> Result<Option<(Save, String)>, Unreadable> {
        let Some(json) = self.store.get(&Key::Autosave(kind)) else {
            return Ok(None);
        };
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
        let kind = board.kind();
        self.worker.abandon(Purpose::Question(kind));
        let saved = Some(attempt.clone());
        let slot = GameSlot::new(Session::new(board, attempt, log, self.now.ms), Some(json));
        self.games.put(GameSlot {
            saved,
            saved_at: self.now.ms,
            ..slot
        });
        if self.navigation.game() == Some(kind) {
            self.frame_board();
        }
    }

    /// Writes the game and its record, if either has changed. A tab that is only left open therefore never writes.
    pub(super) fn autosave(&mut self, kind: Kind) {
        self.compare_with_history(kind);
        let Some(slot) = self.games.slot(kind) else {
            return;
        };
        let attempt = slot.session.attempt();
        let board = slot.session.board();
        if slot.saved.as_ref() == Some(attempt) && !slot.is_unsaved {
            return;
        }
        let has_moved = slot.is_unsaved
            || slot
                .saved
                .as_ref()
                .is_none_or(|saved| saved.actions != attempt.actions);
        let record = (attempt.actions > 0 && !attempt.is_practice)
            .then(|| Record::new(attempt, board, self.now.wall));
        if board.is_over() {
            self.effects.push(Effect::AskToPersist);
        }
        slot.saved = Some(attempt.clone());
        slot.saved_at = self.now.ms;

        let is_unsaved = self.write_autosave(kind, has_moved).is_err();
        if let Some(slot) = self.games.slot(kind) {
            slot.is_unsaved = is_unsaved;
        }
        if record.is_some_and(|record| self.history.note(&self.store, record, self.now.ms)) {
            self.keep_for_review(kind);
        }
        self.store.look_for_room();
    }

    /// Tries again whatever found no room, since some may have been freed.
    pub(super) fn retry_full_storage(&mut self) {
        for &kind in games::ALL {
            if self.games.slot(kind).is_some_and(|slot| slot.is_unsaved) {
                self.autosave(kind);
            }
        }
        self.store.look_for_room();
    }

    fn write_autosave(&mut self, kind: Kind, has_moved: bool) -> Result<(), Full> {
        let key = Key::Autosave(kind);
        let stored = self.store.get(&key);
        let is_ours = self
            .games
            .slot(kind)
            .is_some_and(|slot| slot.known == stored);
        if let Some(other) = stored.as_ref().filter(|_| !is_ours) {
            if !has_moved {
                return Ok(());
            }
            self.displace(kind, &Save::joined(other, &self.store))?;
        }
        let Some(slot) = self.games.slot(kind) else {
            return Ok(());
        };
        let log = slot.session.log();
        let reused = slot.pieces.clone().filter(|_| is_ours && log.is_kept());
        let outdated = stored
            .filter(|_| reused.is_none())
            .map(|json| Save::pieces(&json));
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
