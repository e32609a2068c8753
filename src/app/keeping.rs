//! Autosaves, and the rule that no game in progress and no unreadable data is ever written over.

use super::{Action, App, Effect};
use crate::games::{Board, Keyword, Kind};
use crate::play::{Attempt, Ms, Session};
use crate::store::link::Page;
use crate::store::{Entry, Full, Key, Records, Save, Settings};
use crate::text::saves;

/// A move is saved this soon, and mere passing time this soon.
const MOVE_DELAY: Ms = 250;
const CLOCK_DELAY: Ms = 2000;
/// A game of so many actions may have been given up by a slip, so one barely begun does not push it out.
const LONG_GAME: u32 = 30;
const BARELY_BEGUN: u32 = 10;

/// One game's place in the app.
#[derive(Default)]
pub struct Seat {
    pub session: Option<Session>,
    /// The autosave as this tab last read or wrote it. Anything else found there is not ours to overwrite.
    known: Option<String>,
    /// The attempt as of the last try at saving, and when that was.
    saved: Option<Attempt>,
    saved_at: Ms,
    /// The player has asked for another game, and this one has been kept for undoing that.
    is_given_up: bool,
}

impl Seat {
    fn due(&self) -> Option<Ms> {
        let (attempt, saved) = (self.session.as_ref()?.attempt(), self.saved.as_ref()?);
        (attempt != saved)
            .then_some(self.saved_at + if attempt.actions == saved.actions { CLOCK_DELAY } else { MOVE_DELAY })
    }
}

impl App {
    pub(super) fn read_autosave(&mut self, kind: Kind) {
        let Some(json) = self.shelf.get(&Key::Autosave(kind)) else { return };
        match Save::read(&json) {
            Ok(save) if save.board.kind() == kind => self.adopt(save, json),
            Ok(_) => {}
            Err(why) => {
                self.alert = Some(self.lang().fill(saves::SOME_UNREADABLE, &[&saves::unreadable(self.lang(), why)]));
            }
        }
    }

    fn adopt(&mut self, Save { board, attempt, .. }: Save, json: String) {
        let (kind, saved) = (board.kind(), Some(attempt.clone()));
        self.forget_questions(kind);
        let session = Some(Session::new(board, attempt, self.now.ms));
        self.seats[kind as usize] =
            Seat { session, known: Some(json), saved, saved_at: self.now.ms, is_given_up: false };
        if self.kind_in_play() == Some(kind) {
            self.with_stage(|stage, session| stage.open(session));
        }
    }

    /// Puts a game on the screen. One in progress that it displaces moves to a slot.
    pub(super) fn seat(&mut self, board: Board, attempt: Attempt) {
        let kind = board.kind();
        self.turn_to(Page::Game(kind));
        self.forget_questions(kind);
        let seat = &mut self.seats[kind as usize];
        let session = Session::new(board, attempt, self.now.ms);
        self.stage.open(&session);
        // Forgetting the autosave makes it somebody else's, which the next write puts aside.
        let known = seat.known.take().filter(|_| seat.is_given_up);
        *seat = Seat { session: Some(session), known, ..Seat::default() };
        self.autosave(kind);
    }

    /// Keeps the game where only the next one given up replaces it, and returns the action that brings it back.
    pub(super) fn discard(&mut self, kind: Kind) -> Option<Action> {
        self.suspend();
        let Some(session) = self.game(kind).filter(|session| session.is_in_progress()) else {
            // A second stray key must not take away the offer to undo the first.
            return Some(self.message.take()?.offer?.1).filter(|offer| matches!(offer, Action::Load(_)));
        };
        let (key, json) = (Key::Discarded(kind), Save::write(None, self.now.wall, session.attempt(), session.board()));
        let is_precious = |old: &String| {
            Save::read(old)
                .map_or(true, |old| old.attempt.actions >= LONG_GAME && session.attempt().actions < BARELY_BEGUN)
        };
        if let Some(old) = self.shelf.get(&key).filter(is_precious) {
            self.shelf.set(&self.shelf.free_slot(session.attempt().id), &old).ok()?;
        }
        self.shelf.set(&key, &json).ok()?;
        self.seats[kind as usize].is_given_up = true;
        Some(Action::Load(key))
    }

    pub(super) fn autosave_due(&self) -> Option<Ms> {
        self.seats.iter().filter_map(Seat::due).min()
    }

    pub(super) fn autosave_if_due(&mut self) {
        for &kind in Kind::ALL {
            if self.seats[kind as usize].due().is_some_and(|due| due <= self.now.ms) {
                self.autosave(kind);
            }
        }
    }

    /// Writes the game and its record, if either has changed. A tab that is only left open therefore never writes.
    pub(super) fn autosave(&mut self, kind: Kind) {
        let Seat { session: Some(session), saved, saved_at, is_given_up, .. } = &mut self.seats[kind as usize] else {
            return;
        };
        if saved.as_ref() == Some(session.attempt()) {
            return;
        }
        if self.records.has_seen_more(session.attempt(), session.board()) {
            session.mark_assisted();
        }
        let has_moved = saved.as_ref().is_none_or(|saved| saved.actions != session.attempt().actions);
        if session.board().is_over() {
            self.effects.push(Effect::AskToPersist);
        }
        (*saved, *saved_at, *is_given_up) = (Some(session.attempt().clone()), self.now.ms, false);

        let json = Save::write(None, self.now.wall, session.attempt(), session.board());
        let entry =
            (session.attempt().actions > 0).then(|| Entry::new(session.attempt(), session.board(), self.now.wall));
        let written = self.write_autosave(kind, json, has_moved);
        let noted = entry.map_or(Ok(()), |entry| self.records.note(&self.shelf, entry));

        let is_full = written.and(noted).is_err();
        if is_full && !self.has_told_of_full_storage {
            self.warn(saves::FULL);
        }
        self.has_told_of_full_storage = is_full;
    }

    fn write_autosave(&mut self, kind: Kind, json: String, has_moved: bool) -> Result<(), Full> {
        let key = Key::Autosave(kind);
        if let Some(other) =
            self.shelf.get(&key).filter(|stored| Some(stored) != self.seats[kind as usize].known.as_ref())
        {
            if !has_moved {
                return Ok(());
            }
            self.put_aside(kind, &other)?;
        }
        self.shelf.set(&key, &json)?;
        self.seats[kind as usize].known = Some(json);
        Ok(())
    }

    /// Moves the stored autosave `json` to a slot, unless it holds nothing worth keeping.
    fn put_aside(&mut self, kind: Kind, json: &str) -> Result<(), Full> {
        let slot = match Save::read(json) {
            Err(_) => self.shelf.free_slot(self.dice.seed()),
            Ok(Save { attempt, board, .. }) => {
                let is_overtaken = |other: &Attempt| other.id == attempt.id && other.actions >= attempt.actions;
                if !attempt.is_in_progress(&board) || self.game(kind).is_some_and(|ours| is_overtaken(ours.attempt())) {
                    return Ok(());
                }
                self.tell(saves::PUT_ASIDE, None);
                // A game put aside again replaces its own earlier copy, so two busy tabs do not breed slots.
                match self.shelf.load(&Key::Slot(attempt.id)) {
                    Some(Ok(copy)) if copy.name.is_none() && copy.attempt.actions <= attempt.actions => {
                        Key::Slot(attempt.id)
                    }
                    _ => self.shelf.free_slot(attempt.id),
                }
            }
        };
        // Taking it out first means that a move needs no room for two copies.
        self.shelf.remove(&Key::Autosave(kind));
        self.shelf.set(&slot, json).or_else(|Full| {
            self.message = None;
            self.shelf.set(&Key::Autosave(kind), json).and(Err(Full))
        })
    }

    pub(super) fn follow_other_tab(&mut self, name: Option<&str>) {
        match name.map(Key::parse) {
            Some(Some(Key::Autosave(kind))) => self.follow_autosave(kind),
            Some(Some(Key::Record(id))) => self.records.reload(&self.shelf, id),
            Some(Some(Key::Setting(_))) => self.settings = Settings::load(&self.shelf),
            Some(_) => {}
            None => self.records = Records::load(&self.shelf),
        }
        self.apply_settings();
        self.list_slots();
    }

    /// Catches up with the same game played on elsewhere. Another game is taken up only if ours is not on the screen.
    pub(super) fn follow_autosave(&mut self, kind: Kind) {
        let Some(json) = self.shelf.get(&Key::Autosave(kind)) else { return };
        let Some(save) = Save::read(&json).ok().filter(|save| save.board.kind() == kind) else { return };
        let is_shown = self.page == Page::Game(kind);
        let is_ahead = self.game(kind).map(Session::attempt).is_some_and(|ours| {
            ours.id == save.attempt.id
                && (ours.actions, ours.elapsed_ms) < (save.attempt.actions, save.attempt.elapsed_ms)
        });
        if is_ahead || !is_shown {
            self.adopt(save, json);
        }
        if is_ahead && is_shown {
            self.tell(saves::FOLLOWED_TAB, None);
        }
    }
}
