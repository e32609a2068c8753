//! The app's side of the database: records, and what waits for the history to load.

use std::rc::Rc;

use super::{App, Effect, FullAction, Offer, text};
use crate::engine::game::Kind;
use crate::games;
use crate::grid::Seed;
use crate::store::backup::{self};
use crate::store::database::Reply;
use crate::store::{Group, Record};
use crate::text::words;

/// What the player has asked for that needs the database first.
#[derive(Default)]
pub struct Awaited {
    pub backup: super::backups::BackupStage,
    /// The kept game that a tool has asked for.
    pub game: Option<Seed>,
    /// How to take back the part of a merge that is in local storage already.
    pub merge: Option<backup::Undo>,
    has_seen_history: bool,
}

impl App {
    pub(super) fn receive_rows(&mut self, reply: Reply) {
        let is_end = reply == Reply::Done;
        self.history.receive(&self.store, reply);
        if is_end {
            // What has moved to the database has left room in local storage.
            self.retry_full_storage();
        }
    }

    /// Does what was waiting for the history, and asks the database for whatever is due.
    pub(super) fn sync_database(&mut self) {
        self.ask_database();
        self.use_history_once_loaded();
        if let Some(full) = self.full {
            (full.use_database_replies)(self);
        }
        self.hand_over_if_ready();
        self.ask_database();
    }

    fn ask_database(&mut self) {
        self.effects.extend(
            self.history
                .next_request(&self.store, self.now.ms)
                .map(Effect::Database),
        );
    }

    fn use_history_once_loaded(&mut self) {
        if self.history.is_loaded() && !std::mem::replace(&mut self.awaited.has_seen_history, true)
        {
            self.history.expire(&self.store, self.now.wall);
            self.offer_unfinished_game();
            for &kind in games::ALL {
                self.compare_with_history(kind);
            }
        }
    }

    /// Marks the attempt as assisted if its board has been played before. It looks once, when both are known.
    pub(super) fn compare_with_history(&mut self, kind: Kind) {
        let Some(slot) = self.games.slot(kind).filter(|slot| !slot.is_compared) else {
            return;
        };
        let Some(fingerprint) = slot.session.board().fingerprint() else {
            return;
        };
        slot.is_compared = self.history.is_loaded();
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

    pub(super) fn clear_records(&mut self, group: &Group) {
        let cleared: Rc<[Record]> = self.history.clear(&self.store, group).into();
        self.show_message(
            text::RECORDS_CLEARED,
            Some(Offer {
                label: words::UNDO,
                action: FullAction::RestoreRecords(cleared).into(),
            }),
        );
    }

    pub(super) fn restore_records(&mut self, records: &[Record]) {
        self.history.undo_clear(&self.store, records);
        self.show_message(text::RESTORED, None);
    }
}
