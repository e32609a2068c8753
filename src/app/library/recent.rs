//! The one rule that keeps games: any with progress that loses its place goes to the recent games.

use std::rc::Rc;

use super::slots::GameSlot;
use super::{Library, LibraryEvent, Wanted};
use crate::engine::link::Recipe;
use crate::engine::session::{Attempt, Session};
use crate::engine::{AttemptId, RecentId, content_id};
use crate::games;
use crate::store::{Full, ReadGames, RecentGame, Record, Save, SaveHeading, TRIVIAL_ACTIONS};

/// How many tries at one board are kept besides the latest.
const EARLIER_TRIES: usize = 2;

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
        let old = old.map(|old| (self.whole_save(old), old.attempt().clone()));
        if let Some((save, attempt)) = &old
            && self.set_aside(save, attempt).is_err()
        {
            // It is stored nowhere else, so its autosave is not ours to write over.
            known = None;
        }
        self.slots.put(GameSlot::new(session, known));
        self.autosave(kind);
        old.filter(|(_, attempt)| attempt.actions > 0)
            .map(|(save, _)| save.into())
    }

    /// The latest try is always kept. So that restarts don't crowd out other games, only the furthest of the earlier ones stay.
    /// One that was hardly begun goes as soon as another has got as far.
    fn set_aside(&mut self, save: &str, attempt: &Attempt) -> Result<(), Full> {
        self.store_try(save, attempt)?;
        let tries = attempt
            .recipe
            .as_ref()
            .map(|recipe| self.recent_tries(recipe))
            .unwrap_or_default();
        let mut earlier: Vec<_> = tries
            .into_iter()
            .filter(|(game, _)| game.id.0 != attempt.id.0)
            .map(|(game, save)| (save.actions, game.id))
            .collect();
        earlier.sort_unstable();
        for (place, (actions, id)) in earlier.into_iter().rev().enumerate() {
            if place >= EARLIER_TRIES || actions <= TRIVIAL_ACTIONS.min(attempt.actions) {
                self.history.drop_recent(&self.store, id);
            }
        }
        Ok(())
    }

    /// A game replaces its own earlier copy, so two busy tabs do not fill the list.
    /// A copy that got further, before an earlier save was loaded, stays as a game of its own.
    pub(super) fn store_try(&mut self, save: &str, attempt: &Attempt) -> Result<(), Full> {
        let id = RecentId(attempt.id.0);
        let copy = self.history.recent().iter().find(|game| game.id == id);
        if let Some(further) = copy.filter(|copy| copy.actions() > Some(attempt.actions)) {
            let further = further.save.clone();
            self.add_recent(RecentId(content_id(&*further)), &further)?;
        }
        self.store_recent(id, save)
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

    /// The recent games on this board that have no name, newest first.
    fn recent_tries(&self, recipe: &Recipe) -> Vec<(&RecentGame, SaveHeading)> {
        let link = recipe.address();
        let candidates = self
            .history
            .recent()
            .iter()
            .filter(|game| game.save.contains(&link));
        let tries = candidates.filter_map(|game| {
            let save = SaveHeading::read(&game.save)?;
            (!save.is_named && save.link.as_ref() == Some(&link)).then_some((game, save))
        });
        tries.collect()
    }

    /// An earlier try comes as an event, once the history has loaded.
    pub fn look_for_earlier_try(&mut self, recipe: Recipe) {
        self.wanted.push(Wanted::EarlierTry(recipe));
    }

    /// The attempt that won this board, if it is today's daily and that was the last try at it.
    pub(super) fn won_daily(&self, recipe: &Recipe) -> Option<AttemptId> {
        if recipe.daily_date() != Some(self.now.date) {
            return None;
        }
        let latest = self.history.records.on_board(None, Some(recipe)).latest()?;
        latest.facts.is_won().then_some(latest.id)
    }

    pub(super) fn earlier_try(&self, recipe: &Recipe, games: &ReadGames) -> Option<Rc<str>> {
        if let Some(id) = self.won_daily(recipe) {
            return games.get(id).ok();
        }
        // The newest, unless that was hardly begun and another was.
        let (game, _) = self
            .recent_tries(recipe)
            .into_iter()
            .filter(|(_, save)| !save.is_practice)
            .min_by_key(|(_, save)| save.actions <= TRIVIAL_ACTIONS)?;
        Save::read(&game.save)
            .is_ok_and(|save| !save.board.is_over())
            .then(|| game.save.clone())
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
                self.events.push(LibraryEvent::HistoryLoaded);
                self.expire_recent();
                for &kind in games::ALL {
                    self.compare_with_history(kind);
                }
            }
        }
        // A copy that got further than the game that ended went another way, from an earlier save.
        let has_ended_since = |game: &&RecentGame| {
            let record = self.history.records.get(AttemptId(game.id.0));
            record.is_some_and(|Record { facts, .. }| {
                (facts.is_won() || facts.outcome.is_some() && facts.at > game.kept_at)
                    && game.actions() <= Some(facts.actions)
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
