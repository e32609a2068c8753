//! Autosaves, and the one rule that keeps games: any with progress that loses its place goes to the recent games.

use super::game_slots::GameSlot;
use super::navigation::Screen;
use super::worker_queue::Purpose;
use super::{Action, App, Effect, Offer, text};
use crate::engine::game::{Board, Kind};
use crate::engine::session::Log;
use crate::engine::session::{Attempt, Session};
use crate::engine::text::words;
use crate::games;
use crate::grid::Seed;
use crate::store::{Full, Key, RecentGame, Record, Save, Settings};
use crate::store::{SaveHeading, remove_pieces, store_pieces};

impl App {
    pub(super) fn read_autosaves(&mut self) {
        for &kind in games::ALL {
            let Some(json) = self.store.get(&Key::Autosave(kind)) else {
                continue;
            };
            match Save::read(&Save::joined(&json, &self.store)) {
                Ok(save) if save.board.kind() == kind => self.adopt(save, json),
                Ok(_) => {}
                Err(why) => self.messages.unreadable = Some(why),
            }
        }
    }

    fn adopt(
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

    /// Puts a game on the screen, and offers to bring back the one that it replaces.
    pub(super) fn start_session(&mut self, board: Board, attempt: Attempt, log: Option<Log>) {
        let kind = board.kind();
        // A second stray key must not take away the offer to undo the first.
        let standing_undo = self
            .messages
            .current()
            .and_then(|message| message.offer.clone());
        let mut undo = standing_undo
            .filter(|offer| offer.label == words::UNDO && self.navigation.game() == Some(kind));
        self.navigate(Screen::Game(kind));
        self.worker.abandon(Purpose::Question(kind));

        let mut known = self.games.slot(kind).and_then(|slot| slot.known.take());
        let is_same = |old: &Session| old.attempt().id == attempt.id && old.board().equals(&*board);
        if let Some(old) = self
            .games
            .get(kind)
            .filter(|old| old.is_in_progress() && !is_same(old))
        {
            let json = Save::of_session(None, self.now.wall, old, &[]);
            let id = self.rng.seed();
            // If it cannot be stored elsewhere, its autosave is not ours to write over.
            known = known.filter(|_| self.keep_recent(id, &json).is_ok());
            undo = Some(Offer {
                label: words::UNDO,
                action: Action::Load(Key::Recent(id)),
            });
        }
        let session = Session::new(board, attempt, log, self.now.ms);
        self.games.put(GameSlot::new(session, known));
        self.frame_board();
        self.autosave(kind);
        if let Some(undo) = undo.filter(
            |undo| matches!(&undo.action, Action::Load(key) if self.stored_game(key).is_some()),
        ) {
            self.show_message(text::KEPT_AS_RECENT, Some(undo));
        }
    }

    pub(super) fn keep_recent(&mut self, id: Seed, save: &str) -> Result<(), Full> {
        self.history.keep(
            &self.store,
            RecentGame {
                id,
                kept_at: self.now.wall,
                save: save.into(),
            },
        )
    }

    /// Puts each game whose autosave found no room among the recent games.
    pub(super) fn keep_unsaved_games(&mut self) -> Result<(), Full> {
        for &kind in games::ALL {
            if let Some(slot) = self.games.slot(kind).filter(|slot| slot.is_unsaved) {
                let id = slot.session.attempt().id;
                let json = Save::of_session(None, self.now.wall, &slot.session, &[]);
                if !self.history.recent().iter().any(|game| {
                    game.id == id
                        && SaveHeading::read(&game.save).map(|it| it.actions)
                            == Some(slot.session.attempt().actions)
                }) {
                    self.keep_recent(id, &json)?;
                }
            }
        }
        Ok(())
    }

    /// Marks the attempt as assisted if its board has been played before. It looks once, when both are known.
    pub(super) fn compare_with_history(&mut self, kind: Kind) {
        let Some(slot) = self.games.slot(kind).filter(|slot| slot.compared.is_none()) else {
            return;
        };
        let Some(fingerprint) = slot.session.board().fingerprint() else {
            return;
        };
        slot.compared = Some(fingerprint).filter(|_| self.history.is_loaded());
        let is_finished_already = slot.began_as.actions > 0
            && slot.began_as == *slot.session.attempt()
            && slot.session.board().is_over();
        if !is_finished_already
            && slot.session.board().is_easier_again()
            && self
                .history
                .records
                .has_played_board(fingerprint, &slot.began_as)
        {
            slot.session.mark_assisted();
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

    /// Makes way for our autosave where another tab's is, or one that cannot be read.
    fn displace(&mut self, kind: Kind, json: &str) -> Result<(), Full> {
        let Ok(Save { attempt, board, .. }) = Save::read(json) else {
            // It gets a slot, where it never expires: a later version may be able to read it.
            return self
                .store
                .try_set(&self.store.free_slot(self.rng.seed()), json);
        };
        let overtakes = |ours: &Session| {
            ours.attempt().id == attempt.id && ours.attempt().actions >= attempt.actions
        };
        if !attempt.is_in_progress(&*board) || self.games.get(kind).is_some_and(overtakes) {
            return Ok(());
        }
        // Under its attempt's id it replaces its own earlier copy, so two busy tabs do not fill the list.
        self.keep_recent(attempt.id, json)
    }

    pub(super) fn follow_other_tab(&mut self, name: Option<&str>) {
        self.store.note_change();
        match name.and_then(Key::parse) {
            Some(Key::Autosave(kind)) => self.follow_autosave(kind),
            Some(Key::Record(_) | Key::Recent(_) | Key::Kept(_)) => {
                self.history.write_soon(self.now.ms);
            }
            Some(Key::Setting(_)) => {
                self.settings = Settings::load(&self.store);
                self.apply_settings();
            }
            Some(Key::Slot(_) | Key::Discarded(_) | Key::LogPiece(_) | Key::Progress(_)) | None => {
            }
        }
        self.retry_full_storage();
    }

    /// Catches up with the same game played on elsewhere. Another game is taken up only if ours is not on the screen.
    pub(super) fn follow_autosave(&mut self, kind: Kind) {
        let Some(json) = self.store.get(&Key::Autosave(kind)) else {
            return;
        };
        let Some(save) = Save::read(&Save::joined(&json, &self.store))
            .ok()
            .filter(|save| save.board.kind() == kind)
        else {
            return;
        };
        let is_shown = self.navigation.game() == Some(kind);
        let is_ahead = self
            .games
            .get(kind)
            .is_some_and(|ours| save.attempt.is_ahead_of(ours.attempt()));
        let is_only_copy = self.games.slot(kind).is_some_and(|slot| slot.is_unsaved);
        if is_ahead || !is_shown && !is_only_copy {
            self.adopt(save, json);
        }
        if is_ahead && is_shown {
            self.show_message(text::FOLLOWED_TAB, None);
        }
    }
}
