//! What attempts leave behind: their records, and the finished games that are kept for review.

use super::{Library, LibraryEvent, Wanted};
use crate::engine::game::Kind;
use crate::engine::session::{Attempt, PointerPath};
use crate::engine::{AttemptId, content_id};
use crate::store::{Group, Performance, Record, Save};

impl Library {
    /// Records a game that has just been played to its end, and keeps it for review.
    pub fn finish(&mut self, kind: Kind) {
        self.compare_with_history(kind);
        let Some(session) = self.slots.get(kind) else {
            return;
        };
        let record = Record::of(session.attempt(), session.board(), self.now.wall);
        let is_news =
            record.is_some_and(|record| self.history.note(&self.store, record, self.now.ms));
        if is_news && session.log().is_kept() {
            let save = self.whole_save(session);
            self.history
                .keep_for_review(&self.store, session.attempt().id, save.into());
        }
    }

    /// Notes how far an unfinished game has come. That is how its board is known again, and its clock cannot be turned back.
    pub(super) fn note_progress(&mut self, kind: Kind) {
        let unfinished = self
            .slots
            .get(kind)
            .filter(|session| session.attempt().has_history() && !session.board().is_over());
        if let Some(record) = unfinished
            .and_then(|session| Record::of(session.attempt(), session.board(), self.now.wall))
        {
            self.history.note(&self.store, record, self.now.ms);
        }
    }

    /// Marks the attempt as assisted if its board has been played before. It looks once, when both are known.
    pub(super) fn compare_with_history(&mut self, kind: Kind) {
        let Some(slot) = self.slots.slot(kind).filter(|slot| !slot.is_compared) else {
            return;
        };
        let Some(fingerprint) = slot.session.board().fingerprint() else {
            return;
        };
        slot.is_compared = self.history.is_loaded();
        let was_opened_finished =
            slot.began_as == *slot.session.attempt() && slot.session.board().is_over();
        if was_opened_finished {
            return;
        }
        let records = &self.history.records;
        let own = records.get(slot.session.attempt().id);
        let own = own.map(|record| record.facts).unwrap_or_default();
        // A backup may have brought the record of a copy that went on in another browser.
        let has_ended_before = own.outcome.is_some() && !slot.session.board().is_over();
        let was_played = || {
            let tries = records.on_board(Some(fingerprint), slot.session.attempt().recipe.as_ref());
            has_ended_before || tries.came_before(&slot.began_as)
        };
        if own.assisted || kind.info().is_easier_again && was_played() {
            slot.session.mark_assisted();
        }
        // A win keeps its record, as does a score without help, so what follows needs another.
        if has_ended_before && own.is_won()
            || slot.session.attempt().assisted && Performance::of(&own).is_some()
        {
            slot.session.set_id(AttemptId::from(&mut self.rng));
        }
    }

    /// The attempt that goes on from a save, with the time that it has taken since. Going back in the game is help.
    pub fn resumed(&mut self, save: &Save) -> Attempt {
        let mut attempt = save.attempt.clone();
        if save.board.is_over() {
            return attempt;
        }
        let Some(latest) = self.history.records.get(attempt.id) else {
            return attempt;
        };
        let goes_back = latest.facts.actions > attempt.actions;
        attempt.assisted |=
            latest.facts.assisted || goes_back && save.board.kind().info().is_easier_again;
        attempt.elapsed_ms = attempt.elapsed_ms.max(latest.facts.elapsed_ms);
        if latest.facts.is_won() || goes_back && latest.facts.outcome.is_none() {
            // That win stands, as does the game that got further, and this is another try.
            attempt.id = AttemptId::from(&mut self.rng);
        }
        attempt
    }

    /// Keeps a review from a file, so that it outlasts a reload. The same file always gets the same id.
    pub fn keep_from_file(&mut self, save: &Save) -> AttemptId {
        let json = save.to_json();
        // Earlier releases kept no path, and their ids must stand.
        let id = AttemptId(content_id(
            Save {
                path: PointerPath::default(),
                ..save.clone()
            }
            .to_json(),
        ));
        self.history.keep_for_review(&self.store, id, json.into());
        id
    }

    /// Finds a finished game among those in play, or else in the history. It comes as an event.
    pub fn find_game(&mut self, id: AttemptId) {
        let in_play = self
            .sessions()
            .find(|session| session.attempt().id == id && session.board().is_over());
        match in_play.map(|session| self.whole_save(session)) {
            Some(save) => self.events.push(LibraryEvent::Found(Ok(save.into()))),
            None => self.wanted.push(Wanted::Review(id)),
        }
    }

    pub fn stop_finding_game(&mut self) {
        for list in [&mut self.wanted, &mut self.reading] {
            list.retain(|wanted| !matches!(wanted, Wanted::Review(_)));
        }
    }

    pub fn star(&mut self, id: AttemptId, is_starred: bool) {
        self.history.star(id, is_starred);
    }

    /// Returns the records that it clears.
    pub fn clear_records(&mut self, group: &Group) -> Vec<Record> {
        self.history.clear(&self.store, group)
    }

    pub fn restore_records(&mut self, records: &[Record]) {
        self.history.undo_clear(&self.store, records);
    }
}
