//! The one rule that keeps games: any with progress that loses its place goes to the recent games.

use super::game_slots::GameSlot;
use super::navigation::Screen;
use super::worker_queue::Purpose;
use super::{Action, App, Offer, text};
use crate::engine::game::{Board, Kind};
use crate::engine::session::{Attempt, Log, Session};
use crate::grid::Seed;
use crate::store::link::Page;
use crate::store::{Full, Key, RecentGame, Save};
use crate::text::words;

impl App {
    /// Puts a game on the screen, and offers to bring back the one that it replaces.
    pub(super) fn start_session(&mut self, board: Board, attempt: Attempt, log: Option<Log>) {
        let kind = board.kind();
        let mut undo = self.take_undo(kind);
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
            if self.add_recent(id, &json).is_err() {
                // It is stored nowhere else, so its autosave is not ours to write over.
                known = None;
            }
            undo = Some(Offer {
                label: words::UNDO,
                action: Action::Load(Key::Recent(id)),
            });
        }
        let session = Session::new(board, attempt, log, self.now.ms);
        self.games.put(GameSlot::new(session, known));
        self.frame_board();
        self.autosave(kind);
        self.offer_undo(undo);
    }

    /// Takes the offer to bring back a replaced game, to be made again: a second stray key must not end it.
    pub(super) fn take_undo(&mut self, kind: Kind) -> Option<Offer> {
        let offer = self.messages.current()?.offer.clone()?;
        let is_undo = offer.label == words::UNDO && matches!(offer.action, Action::Load(_));
        (is_undo && self.navigation.screen.page() == Page::Game(kind))
            .then(|| self.messages.take())?;
        Some(offer)
    }

    pub(super) fn offer_undo(&mut self, undo: Option<Offer>) {
        let is_kept = |undo: &Offer| matches!(&undo.action, Action::Load(key) if self.stored_game(key).is_some());
        if let Some(undo) = undo.filter(is_kept) {
            self.show_message(text::KEPT_AS_RECENT, Some(undo));
        }
    }

    pub(super) fn add_recent(&mut self, id: Seed, save: &str) -> Result<(), Full> {
        self.history.add_recent(
            &self.store,
            RecentGame {
                id,
                kept_at: self.now.wall,
                save: save.into(),
            },
        )
    }
}
