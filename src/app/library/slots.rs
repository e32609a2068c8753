//! The latest session of each game, and when each should next be saved.

use crate::engine::game::{Kind, Toggle};
use crate::engine::session::{Attempt, Session};
use crate::engine::{Ms, PieceId};

/// A move is saved this soon, and mere passing time this soon.
const MOVE_DELAY: Ms = 250;
const CLOCK_DELAY: Ms = 2000;
/// A very large save is written less often, so that its cost for each move is no more than a small one's.
const CHARACTERS_A_MS: usize = 100;

/// One game's place in the app.
pub struct GameSlot {
    pub session: Session,
    /// The autosave as this tab last read or wrote it. Anything else found there is not ours to overwrite.
    pub known: Option<String>,
    /// The pieces of the log that `known` refers to. `None` until this session has written an autosave.
    pub pieces: Option<Vec<PieceId>>,
    /// The attempt as of the last try at saving, and when that was.
    pub saved: Option<Attempt>,
    pub saved_at: Ms,
    /// That try found no room.
    pub is_unsaved: bool,
    /// The attempt as the session began, and whether it has been compared with the whole history.
    pub began_as: Attempt,
    pub is_compared: bool,
}

impl GameSlot {
    pub fn new(session: Session, known: Option<String>) -> GameSlot {
        let began_as = session.attempt().clone();
        GameSlot {
            session,
            known,
            pieces: None,
            saved: None,
            saved_at: 0,
            is_unsaved: false,
            began_as,
            is_compared: false,
        }
    }

    fn due(&self) -> Option<Ms> {
        let attempt = self.session.attempt();
        let saved = self.saved.as_ref().filter(|&saved| saved != attempt)?;
        let soonest = if attempt.actions == saved.actions {
            CLOCK_DELAY
        } else {
            MOVE_DELAY
        };
        let for_size = self
            .known
            .as_ref()
            .map_or(0, |json| json.len() / CHARACTERS_A_MS) as Ms;
        Some(self.saved_at + soonest.max(for_size.min(CLOCK_DELAY)))
    }
}

/// A slot for each game that has a session.
#[derive(Default)]
pub struct GameSlots {
    slots: Vec<GameSlot>,
    toggles: Vec<Toggle>,
}

impl GameSlots {
    pub fn get(&self, kind: Kind) -> Option<&Session> {
        self.slots
            .iter()
            .map(|slot| &slot.session)
            .find(|session| session.kind() == kind)
    }

    pub fn all(&self) -> impl Iterator<Item = &GameSlot> {
        self.slots.iter()
    }

    pub fn get_mut(&mut self, kind: Kind) -> Option<&mut Session> {
        self.slot(kind).map(|slot| &mut slot.session)
    }

    pub fn slot(&mut self, kind: Kind) -> Option<&mut GameSlot> {
        self.slots
            .iter_mut()
            .find(|slot| slot.session.kind() == kind)
    }

    pub fn put(&mut self, mut slot: GameSlot) {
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

    /// Whether some game's latest position is not stored.
    pub fn has_unsaved(&self) -> bool {
        self.slots.iter().any(|slot| slot.is_unsaved)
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
