//! Our keys in a storage that other sites may share, and that may be full.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use crate::engine::game::Kind;
use crate::engine::{AttemptId, ChallengeId, ItemId, PieceId, PlayerId, RecentId, SlotId};
use crate::games;
use crate::grid::Rng;

pub(super) const PREFIX: &str = "mines-and-mazes:";

/// The storage has no room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Full;

/// The shape of `localStorage`. A write that fails leaves the old value in place.
pub trait Storage {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), Full>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Stands in when the browser blocks storage. Clones share their contents, as tabs do.
#[derive(Clone, Default)]
pub struct Memory(std::rc::Rc<std::cell::RefCell<Vec<(String, String)>>>);

impl Storage for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.0
            .borrow()
            .iter()
            .find(|(known, _)| known == key)
            .map(|(_, value)| value.clone())
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Full> {
        self.remove(key);
        self.0.borrow_mut().push((key.to_owned(), value.to_owned()));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().retain(|(known, _)| known != key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().iter().map(|(key, _)| key.clone()).collect()
    }
}

/// Each thing has a key of its own, so two tabs never write over each other's lists, and damage stays small.
#[derive(Clone, Debug, PartialEq)]
pub enum Key {
    Autosave(Kind),
    Slot(SlotId),
    /// Part of an autosave's log.
    LogPiece(PieceId),
    /// This and the next two are here only until the database has them.
    Record(AttemptId),
    Recent(RecentId),
    /// A finished game with its log.
    Kept(AttemptId),
    Setting(String),
    Progress(String),
    Challenge(ChallengeId),
    /// What the coach has found in a game.
    Coach(AttemptId),
    Item(ItemId),
    /// An id that this player has had in another browser.
    Player(PlayerId),
    /// The values with which a tool was left, by its route.
    LastValues(String),
}

impl Key {
    pub fn name(&self) -> String {
        match self {
            Key::Autosave(kind) => format!("{PREFIX}auto:{}", kind.info().word),
            Key::Slot(id) => format!("{PREFIX}slot:{}", id.0),
            Key::Record(id) => format!("{PREFIX}record:{}", id.0),
            Key::Recent(id) => format!("{PREFIX}recent:{}", id.0),
            Key::Kept(id) => format!("{PREFIX}kept:{}", id.0),
            Key::LogPiece(id) => format!("{PREFIX}log:{}", id.0),
            Key::Progress(name) => format!("{PREFIX}progress:{name}"),
            Key::Challenge(id) => format!("{PREFIX}challenge:{}", id.0),
            Key::Coach(id) => format!("{PREFIX}coach:{}", id.0),
            Key::Item(id) => format!("{PREFIX}item:{}", id.0),
            Key::Player(id) => format!("{PREFIX}player:{}", id.0),
            Key::LastValues(route) => format!("{PREFIX}last:{route}"),
            Key::Setting(name) => format!("{PREFIX}setting:{name}"),
        }
    }

    pub fn parse(name: &str) -> Option<Key> {
        let (family, member) = name.strip_prefix(PREFIX)?.split_once(':')?;
        match family {
            "auto" => games::find(member).map(Key::Autosave),
            "slot" => member.parse().ok().map(SlotId).map(Key::Slot),
            "record" => member.parse().ok().map(AttemptId).map(Key::Record),
            "recent" => member.parse().ok().map(RecentId).map(Key::Recent),
            "kept" => member.parse().ok().map(AttemptId).map(Key::Kept),
            "log" => member.parse().ok().map(PieceId).map(Key::LogPiece),
            "challenge" => member.parse().ok().map(ChallengeId).map(Key::Challenge),
            "coach" => member.parse().ok().map(AttemptId).map(Key::Coach),
            "item" => member.parse().ok().map(ItemId).map(Key::Item),
            "player" => member.parse().ok().map(PlayerId).map(Key::Player),
            "last" => Some(Key::LastValues(member.to_owned())),
            "progress" => Some(Key::Progress(member.to_owned())),
            "setting" => Some(Key::Setting(member.to_owned())),
            _ => None,
        }
    }

    pub fn belongs_in_database(&self) -> bool {
        matches!(self, Key::Record(_) | Key::Recent(_) | Key::Kept(_))
    }

    pub fn is_save(&self) -> bool {
        matches!(self, Key::Autosave(_) | Key::Slot(_))
    }
}

/// The storage, by our keys.
pub struct Store {
    storage: Box<dyn Storage>,
    /// It outlasts a reload and ends with the tab. Its room is its own, so it crowds out no save.
    pub of_tab: Box<dyn Storage>,
    revision: Cell<u32>,
    /// The length of the last value that the player asked to store and that found no room, until there is room.
    shortfall: Cell<Option<usize>>,
    /// Small values that found no room, by the names of their keys. They are stored once there is some.
    held: RefCell<BTreeMap<String, String>>,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Store {
        Store {
            storage,
            of_tab: Box::new(Memory::default()),
            revision: Cell::new(0),
            shortfall: Cell::new(None),
            held: RefCell::default(),
        }
    }

    /// Differs after every write or try at one, by this tab or another.
    pub fn revision(&self) -> u32 {
        self.revision.get()
    }

    pub fn note_change(&self) {
        self.revision.set(self.revision.get().wrapping_add(1));
    }

    pub fn get(&self, key: &Key) -> Option<String> {
        let held = self.held.borrow().get(&key.name()).cloned();
        held.or_else(|| self.storage.get(&key.name()))
    }

    /// Stores a small value or, while there is no room, holds it in memory. It can be read and backed up either way.
    pub fn keep(&self, key: &Key, value: &str) {
        self.held.borrow_mut().remove(&key.name());
        if self.try_set(key, value).is_err() {
            self.held.borrow_mut().insert(key.name(), value.to_owned());
        }
    }

    /// Whether it would outlast a reload, as a value that is only held in memory would not.
    pub fn is_stored(&self, key: &Key) -> bool {
        self.storage.get(&key.name()).is_some()
    }

    /// As [`Store::get`], but an autosave comes with all of its log.
    pub fn get_whole(&self, key: &Key) -> Option<String> {
        let json = self.get(key)?;
        Some(if matches!(key, Key::Autosave(_)) {
            super::Save::joined(&json, self)
        } else {
            json
        })
    }

    /// Stores what the player asked to. If it does not fit, the storage counts as full until it would.
    pub fn set(&self, key: &Key, value: &str) -> Result<(), Full> {
        self.try_set(key, value)
            .inspect_err(|Full| self.shortfall.set(Some(key.name().len() + value.len())))
    }

    pub fn is_full(&self) -> bool {
        self.shortfall.get().is_some() || !self.held.borrow().is_empty()
    }

    /// Stores what was held back, and sees whether a full storage has room again.
    pub fn look_for_room(&self) {
        self.held
            .borrow_mut()
            .retain(|name, value| self.storage.set(name, value).is_err());
        if self
            .shortfall
            .get()
            .is_some_and(|length| self.has_room_for(length))
        {
            self.shortfall.set(None);
        }
    }

    /// Whether so many more characters would fit. Browsers tell that only by taking a value.
    pub fn has_room_for(&self, length: usize) -> bool {
        let fits = length == 0
            || self
                .storage
                .set(PREFIX, &" ".repeat(length.saturating_sub(PREFIX.len())))
                .is_ok();
        self.storage.remove(PREFIX);
        fits
    }

    /// For writers that deal with a failure themselves.
    pub fn try_set(&self, key: &Key, value: &str) -> Result<(), Full> {
        self.note_change();
        self.storage.set(&key.name(), value)
    }

    pub fn remove(&self, key: &Key) {
        self.note_change();
        self.held.borrow_mut().remove(&key.name());
        self.storage.remove(&key.name());
    }

    pub fn keys(&self) -> Vec<Key> {
        let held = self.held.borrow();
        let mut names = self.storage.keys();
        names.retain(|name| !held.contains_key(name));
        names
            .iter()
            .chain(held.keys())
            .filter_map(|name| Key::parse(name))
            .collect()
    }

    /// The storage under any names, for migrations of keys that this version no longer has.
    pub(super) fn raw(&self) -> &dyn Storage {
        &*self.storage
    }

    /// A slot that holds nothing.
    pub fn free_slot(&self, rng: &mut Rng) -> Key {
        loop {
            let key = Key::Slot(SlotId::from(&mut *rng));
            if self.get(&key).is_none() {
                return key;
            }
        }
    }

    pub fn has_identical_save(&self, json: &str) -> bool {
        self.keys()
            .iter()
            .any(|key| key.is_save() && self.get(key).is_some_and(|stored| stored == json))
    }
}
