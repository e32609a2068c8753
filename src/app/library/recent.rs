//! The one rule that keeps games: any with progress that loses its place goes to the recent games.

use std::rc::Rc;

use super::slots::GameSlot;
use super::{Library, Wanted};
use crate::engine::link::Recipe;
use crate::engine::session::{Attempt, Session};
use crate::engine::{AttemptId, RecentId};
use crate::games;
use crate::store::{Full, ReadGames, RecentGame, Save, SaveHeading, TRIVIAL_ACTIONS};

impl Library {
    /// Gives a session its game's slot. Returns the save of the game that it replaces, if that had moves to lose.
    pub fn start(&mut self, session: Session) -> Option<Rc<str>> {
        let kind = session.kind();
        let mut known = self.slots.slot(kind).and_then(|slot| slot.known.take());
        let is_same = |old: &Session| {
            old.attempt().id == session.attempt().id && old.board().equals(session.board())
        };
        // A board that was dealt only until its earlier try had been found is no try of its own.
        let is_placeholder = |old: &Session| {
            old.attempt().actions == 0 && old.attempt().recipe == session.attempt().recipe
        };
        let old = self
            .slots
            .get(kind)
            .filter(|old| old.is_in_progress() && !is_same(old) && !is_placeholder(old));
        let old = old.map(|old| {
            (
                self.whole_save(old),
                old.attempt().clone(),
                old.board().fingerprint(),
            )
        });
        if let Some((save, attempt, fingerprint)) = &old {
            let is_restart = *fingerprint == session.board().fingerprint();
            if self.set_aside(save, attempt, is_restart).is_err() {
                // It is stored nowhere else, so its autosave is not ours to write over.
                known = None;
            }
        }
        self.slots.put(GameSlot::new(session, known));
        self.autosave(kind);
        old.filter(|(_, attempt, _)| attempt.actions > 0)
            .map(|(save, ..)| save.into())
    }

    /// A try replaces the earlier one at its board, unless that got further.
    ///
    /// If the earlier try got further, both are kept, unless this one was hardly begun or was left for another try.
    fn set_aside(&mut self, save: &str, attempt: &Attempt, is_restart: bool) -> Result<(), Full> {
        let earlier = attempt
            .recipe
            .as_ref()
            .and_then(|recipe| self.recent_try(recipe))
            .map(|(game, heading)| (game.id, heading.actions));
        let is_behind = earlier.is_some_and(|(_, actions)| actions > attempt.actions);
        if is_behind && (is_restart || attempt.actions <= TRIVIAL_ACTIONS) {
            return Ok(());
        }
        self.store_recent(RecentId(attempt.id.0), save)?;
        if let Some((id, _)) = earlier.filter(|(id, _)| id.0 != attempt.id.0 && !is_behind) {
            self.history.drop_recent(&self.store, id);
        }
        Ok(())
    }

    pub(super) fn add_recent(&mut self, id: RecentId, save: &str) -> Result<(), Full> {
        self.history.add_recent(
            &self.store,
            RecentGame {
                id,
                kept_at: self.now.wall,
                save: save.into(),
            },
        )
    }

    /// As [`Library::add_recent`], for a game whose autosave is about to be written over: it fails until the copy is safe.
    pub(super) fn store_recent(&mut self, id: RecentId, save: &str) -> Result<(), Full> {
        let listed = self
            .history
            .recent()
            .iter()
            .find(|game| *game.save == *save)
            .map(|game| game.id);
        if listed.is_none() {
            self.add_recent(id, save)?;
        }
        self.history
            .is_stored(&self.store, listed.unwrap_or(id))
            .then_some(())
            .ok_or(Full)
    }

    /// Takes a game that is back in play out of the list, unless that holds its only stored copy.
    pub fn drop_recent_copy(&mut self, save: &str) {
        let copy = self
            .history
            .recent()
            .iter()
            .find(|game| *game.save == *save);
        if let Some(id) = copy.map(|game| game.id)
            && !self.slots.has_unsaved()
        {
            self.history.drop_recent(&self.store, id);
        }
    }

    /// The newest recent game on this board that has no name.
    fn recent_try(&self, recipe: &Recipe) -> Option<(&RecentGame, SaveHeading)> {
        let link = recipe.address();
        let candidates = self
            .history
            .recent()
            .iter()
            .filter(|game| game.save.contains(&link));
        candidates
            .filter_map(|game| Some((game, SaveHeading::read(&game.save)?)))
            .find(|(_, save)| !save.is_named && save.link.as_ref() == Some(&link))
    }

    /// An earlier try comes as an event, once the history has loaded.
    pub fn look_for_earlier_try(&mut self, recipe: Recipe) {
        self.wanted.push(Wanted::EarlierTry(recipe));
    }

    /// The attempt that won this board, if it is today's daily and that was the last try at it.
    pub(super) fn won_daily(&self, recipe: &Recipe) -> Option<AttemptId> {
        let date = recipe.daily_date().filter(|&date| date == self.now.date)?;
        let latest = self.history.records.latest_daily(recipe.kind(), date)?;
        latest.facts.is_won().then_some(latest.id)
    }

    pub(super) fn earlier_try(&self, recipe: &Recipe, games: &ReadGames) -> Option<Rc<str>> {
        match self.won_daily(recipe) {
            Some(id) => games.get(id).ok(),
            None => self
                .recent_try(recipe)
                .map(|(game, _)| game.save.clone())
                .filter(|save| Save::read(save).is_ok_and(|save| !save.board.is_over())),
        }
    }

    pub fn expire_recent(&mut self) {
        self.history.expire(&self.store, self.now.wall);
    }

    /// Brings the games in play and the recent games in line with the records, whichever tab wrote those.
    pub(super) fn tidy_history(&mut self) {
        match self.tidied_at {
            Some(revision) if revision == self.history.revision() => return,
            Some(_) => {}
            None => {
                self.expire_recent();
                for &kind in games::ALL {
                    self.compare_with_history(kind);
                }
            }
        }
        let has_ended_since = |game: &&RecentGame| {
            self.history
                .records
                .get(AttemptId(game.id.0))
                .is_some_and(|record| {
                    record.facts.is_won()
                        || record.facts.outcome.is_some() && record.facts.at > game.kept_at
                })
        };
        for id in self
            .history
            .recent()
            .iter()
            .filter(has_ended_since)
            .map(|game| game.id)
            .collect::<Vec<_>>()
        {
            self.history.drop_recent(&self.store, id);
        }
        self.tidied_at = Some(self.history.revision());
    }
}
