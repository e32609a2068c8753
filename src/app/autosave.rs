//! Each game's session and its autosave, and the rule that no game in progress is ever written over.

use super::navigation::Screen;
use super::worker_queue::Purpose;
use super::{Action, App, Effect, text};
use crate::engine::Ms;
use crate::engine::game::{Board, Kind, Toggle};
use crate::engine::session::{Attempt, Session};
use crate::games;
use crate::store::{self, Full, Key, Record, Records, Save, Settings};

/// A move is saved this soon, and mere passing time this soon.
const MOVE_DELAY: Ms = 250;
const CLOCK_DELAY: Ms = 2000;
/// A game of so many actions may have been given up by a slip, so one barely begun does not push it out.
const LONG_GAME: u32 = 30;
const BARELY_BEGUN: u32 = 10;

/// One game's place in the app.
struct GameSlot {
    session: Session,
    /// The autosave as this tab last read or wrote it. Anything else found there is not ours to overwrite.
    known: Option<String>,
    /// The attempt as of the last try at saving, and when that was.
    saved: Option<Attempt>,
    saved_at: Ms,
    /// The player has asked for another game, and this one has been kept for undoing that.
    is_given_up: bool,
}

impl GameSlot {
    fn due(&self) -> Option<Ms> {
        let attempt = self.session.attempt();
        let saved = self.saved.as_ref().filter(|&saved| saved != attempt)?;
        Some(
            self.saved_at
                + if attempt.actions == saved.actions {
                    CLOCK_DELAY
                } else {
                    MOVE_DELAY
                },
        )
    }
}

/// The latest session of each game that has one.
#[derive(Default)]
pub struct GameSlots {
    slots: Vec<GameSlot>,
    toggles: Vec<Toggle>,
    /// The last autosave found no room.
    pub is_full: bool,
}

impl GameSlots {
    pub fn get(&self, kind: Kind) -> Option<&Session> {
        self.slots
            .iter()
            .map(|slot| &slot.session)
            .find(|session| session.kind() == kind)
    }

    pub fn get_mut(&mut self, kind: Kind) -> Option<&mut Session> {
        self.slot(kind).map(|slot| &mut slot.session)
    }

    fn slot(&mut self, kind: Kind) -> Option<&mut GameSlot> {
        self.slots
            .iter_mut()
            .find(|slot| slot.session.kind() == kind)
    }

    fn put(&mut self, mut slot: GameSlot) {
        slot.session.set_toggles(self.toggles.clone());
        self.slots
            .retain(|other| other.session.kind() != slot.session.kind());
        self.slots.push(slot);
    }

    pub fn set_toggles(&mut self, toggles: &[Toggle]) {
        self.toggles = toggles.to_vec();
        for slot in &mut self.slots {
            slot.session.set_toggles(toggles.to_vec());
        }
    }

    pub fn next_due(&self) -> Option<Ms> {
        self.slots.iter().filter_map(GameSlot::due).min()
    }

    /// The games that should be saved by `now`.
    pub fn due(&self, now: Ms) -> Vec<Kind> {
        let due = self
            .slots
            .iter()
            .filter(|slot| slot.due().is_some_and(|due| due <= now));
        due.map(|slot| slot.session.kind()).collect()
    }
}

impl App {
    pub(super) fn read_autosaves(&mut self) {
        for &kind in games::ALL {
            let Some(json) = self.store.get(&Key::Autosave(kind)) else {
                continue;
            };
            match Save::read(&json) {
                Ok(save) if save.board.kind() == kind => self.adopt(save, json),
                Ok(_) => {}
                Err(why) => self.messages.warn(
                    self.lang()
                        .fill(text::SOME_UNREADABLE, &[&why.sentence(self.lang())]),
                ),
            }
        }
    }

    fn adopt(&mut self, Save { board, attempt, .. }: Save, json: String) {
        let kind = board.kind();
        self.worker.abandon(Purpose::Question(kind));
        let saved = Some(attempt.clone());
        let session = Session::new(board, attempt, self.now.ms);
        self.games.put(GameSlot {
            session,
            known: Some(json),
            saved,
            saved_at: self.now.ms,
            is_given_up: false,
        });
        if self.navigation.game() == Some(kind) {
            self.with_viewport(|viewport, session| viewport.open(session));
        }
    }

    /// Puts a game on the screen. One in progress that it displaces moves to a slot.
    pub(super) fn start_session(&mut self, board: Board, attempt: Attempt) {
        let kind = board.kind();
        self.navigate(Screen::Game(kind));
        self.worker.abandon(Purpose::Question(kind));
        let session = Session::new(board, attempt, self.now.ms);
        self.viewport.open(&session);
        // Forgetting the autosave makes it somebody else's, which the next write puts aside.
        let known = self
            .games
            .slot(kind)
            .filter(|slot| slot.is_given_up)
            .and_then(|slot| slot.known.take());
        self.games.put(GameSlot {
            session,
            known,
            saved: None,
            saved_at: 0,
            is_given_up: false,
        });
        self.autosave(kind);
    }

    /// Keeps the game where only the next one given up replaces it, and returns the action that brings it back.
    pub(super) fn discard(&mut self, kind: Kind) -> Option<Action> {
        self.suspend();
        let Some(session) = self
            .games
            .get(kind)
            .filter(|session| session.is_in_progress())
        else {
            // A second stray key must not take away the offer to undo the first.
            return Some(self.messages.take()?.offer?.action)
                .filter(|offer| matches!(offer, Action::Load(_)));
        };
        let key = Key::Discarded(kind);
        let is_barely_begun = session.attempt().actions < BARELY_BEGUN;
        let is_precious = |old: &String| {
            Save::read(old).map_or(true, |old| {
                old.attempt.actions >= LONG_GAME && is_barely_begun
            })
        };
        if let Some(old) = self.store.get(&key).filter(is_precious) {
            self.store
                .set(&self.store.free_slot(session.attempt().id), &old)
                .ok()?;
        }
        self.store
            .set(
                &key,
                &Save::write(None, self.now.wall, session.attempt(), session.board()),
            )
            .ok()?;
        self.games.slot(kind)?.is_given_up = true;
        Some(Action::Load(key))
    }

    /// Writes the game and its record, if either has changed. A tab that is only left open therefore never writes.
    pub(super) fn autosave(&mut self, kind: Kind) {
        let Some(slot) = self.games.slot(kind) else {
            return;
        };
        let session = &mut slot.session;
        if slot.saved.as_ref() == Some(session.attempt()) {
            return;
        }
        if self
            .records
            .has_seen_more(session.attempt(), session.board())
        {
            session.mark_assisted();
        }
        let has_moved = slot
            .saved
            .as_ref()
            .is_none_or(|saved| saved.actions != session.attempt().actions);
        if session.board().is_over() {
            self.effects.push(Effect::AskToPersist);
        }
        slot.saved = Some(session.attempt().clone());
        slot.saved_at = self.now.ms;
        slot.is_given_up = false;

        let json = Save::write(None, self.now.wall, session.attempt(), session.board());
        let record = (session.attempt().actions > 0)
            .then(|| Record::new(session.attempt(), session.board(), self.now.wall));
        let written = self.write_autosave(kind, json, has_moved);
        let noted = record.map_or(Ok(()), |record| self.records.note(&self.store, record));

        let is_full = written.and(noted).is_err();
        if is_full && !self.games.is_full {
            self.messages.warn(self.lang().text(store::text::FULL));
        }
        self.games.is_full = is_full;
    }

    fn write_autosave(&mut self, kind: Kind, json: String, has_moved: bool) -> Result<(), Full> {
        let key = Key::Autosave(kind);
        let known = self.games.slot(kind).and_then(|slot| slot.known.as_ref());
        if let Some(other) = self.store.get(&key).filter(|stored| Some(stored) != known) {
            if !has_moved {
                return Ok(());
            }
            self.put_aside(kind, &other)?;
        }
        self.store.set(&key, &json)?;
        if let Some(slot) = self.games.slot(kind) {
            slot.known = Some(json);
        }
        Ok(())
    }

    /// Moves the stored autosave `json` to a slot, unless it holds nothing worth keeping.
    fn put_aside(&mut self, kind: Kind, json: &str) -> Result<(), Full> {
        let slot = match Save::read(json) {
            Err(_) => self.store.free_slot(self.rng.seed()),
            Ok(Save { attempt, board, .. }) => {
                let overtakes = |ours: &Session| {
                    ours.attempt().id == attempt.id && ours.attempt().actions >= attempt.actions
                };
                if !attempt.is_in_progress(&*board) || self.games.get(kind).is_some_and(overtakes) {
                    return Ok(());
                }
                self.show_message(text::PUT_ASIDE, None);
                // A game put aside again replaces its own earlier copy, so two busy tabs do not breed slots.
                match self.store.load(&Key::Slot(attempt.id)) {
                    Some(Ok(copy))
                        if copy.name.is_none() && copy.attempt.actions <= attempt.actions =>
                    {
                        Key::Slot(attempt.id)
                    }
                    _ => self.store.free_slot(attempt.id),
                }
            }
        };
        // Taking it out first means that a move needs no room for two copies.
        self.store.remove(&Key::Autosave(kind));
        self.store.set(&slot, json).or_else(|Full| {
            self.messages.take();
            self.store.set(&Key::Autosave(kind), json).and(Err(Full))
        })
    }

    pub(super) fn follow_other_tab(&mut self, name: Option<&str>) {
        self.store.note_change();
        match name.map(Key::parse) {
            Some(Some(Key::Autosave(kind))) => self.follow_autosave(kind),
            Some(Some(Key::Record(id))) => self.records.reload(&self.store, id),
            Some(Some(Key::Setting(_))) => self.settings = Settings::load(&self.store),
            Some(_) => {}
            None => self.records = Records::load(&self.store),
        }
        self.apply_settings();
    }

    /// Catches up with the same game played on elsewhere. Another game is taken up only if ours is not on the screen.
    pub(super) fn follow_autosave(&mut self, kind: Kind) {
        let Some(json) = self.store.get(&Key::Autosave(kind)) else {
            return;
        };
        let Some(save) = Save::read(&json)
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
        if is_ahead || !is_shown {
            self.adopt(save, json);
        }
        if is_ahead && is_shown {
            self.show_message(text::FOLLOWED_TAB, None);
        }
    }
}
