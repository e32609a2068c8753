//! Our keys in a storage that other sites may share, and that may be full.

use std::cell::Cell;
use std::cmp::Reverse;

use super::{Save, Unreadable};
use crate::engine::game::Kind;
use crate::engine::link::Recipe;
use crate::games;
use crate::grid::Seed;

const PREFIX: &str = "mines-and-mazes:";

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
    /// The last game given up for a new one.
    Discarded(Kind),
    Slot(Seed),
    Record(Seed),
    Setting(String),
}

impl Key {
    pub fn name(&self) -> String {
        match self {
            Key::Autosave(kind) => format!("{PREFIX}auto:{}", kind.info().word),
            Key::Discarded(kind) => format!("{PREFIX}discarded:{}", kind.info().word),
            Key::Slot(id) => format!("{PREFIX}slot:{}", id.0),
            Key::Record(id) => format!("{PREFIX}record:{}", id.0),
            Key::Setting(name) => format!("{PREFIX}setting:{name}"),
        }
    }

    pub fn parse(name: &str) -> Option<Key> {
        let (family, member) = name.strip_prefix(PREFIX)?.split_once(':')?;
        match family {
            "auto" => games::find(member).map(Key::Autosave),
            "discarded" => games::find(member).map(Key::Discarded),
            "slot" => member.parse().ok().map(Seed).map(Key::Slot),
            "record" => member.parse().ok().map(Seed).map(Key::Record),
            "setting" => Some(Key::Setting(member.to_owned())),
            _ => None,
        }
    }

    pub fn holds_game(&self) -> bool {
        matches!(self, Key::Autosave(_) | Key::Discarded(_) | Key::Slot(_))
    }
}

/// A stored game, or why it cannot be read.
#[derive(Clone, Debug)]
pub struct Slot {
    pub key: Key,
    pub save: Result<Save, Unreadable>,
}

/// The storage, by our keys.
pub struct Store {
    storage: Box<dyn Storage>,
    revision: Cell<u32>,
}

impl Store {
    pub fn new(storage: Box<dyn Storage>) -> Store {
        Store {
            storage,
            revision: Cell::new(0),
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
        self.storage.get(&key.name())
    }

    pub fn set(&self, key: &Key, value: &str) -> Result<(), Full> {
        self.note_change();
        self.storage.set(&key.name(), value)
    }

    pub fn remove(&self, key: &Key) {
        self.note_change();
        self.storage.remove(&key.name());
    }

    pub fn keys(&self) -> Vec<Key> {
        self.storage
            .keys()
            .iter()
            .filter_map(|name| Key::parse(name))
            .collect()
    }

    pub fn load(&self, key: &Key) -> Option<Result<Save, Unreadable>> {
        self.get(key).map(|json| Save::read(&json))
    }

    /// The first slot from `id` on that holds nothing.
    pub fn free_slot(&self, mut id: Seed) -> Key {
        while self.get(&Key::Slot(id)).is_some() {
            id = id.fork(0);
        }
        Key::Slot(id)
    }

    pub fn holds_game(&self, json: &str) -> bool {
        self.keys()
            .iter()
            .any(|key| key.holds_game() && self.get(key).is_some_and(|stored| stored == json))
    }

    /// Gives the game a slot, unless it is stored already.
    pub fn add_game(&self, json: &str) -> Result<(), Full> {
        if self.holds_game(json) {
            Ok(())
        } else {
            self.set(&self.free_slot(Seed(0)), json)
        }
    }

    /// The newest game of this board that was put aside. Only a save that holds the board's link is read.
    pub fn find_put_aside(&self, recipe: &Recipe) -> Option<Key> {
        let link = recipe.address();
        let keys = self
            .keys()
            .into_iter()
            .filter(|key| matches!(key, Key::Discarded(_) | Key::Slot(_)));
        let found = keys.filter_map(|key| {
            let save = Save::read(&self.get(&key).filter(|json| json.contains(&link))?).ok()?;
            (save.name.is_none() && save.attempt.recipe.as_ref() == Some(recipe))
                .then_some((key, save.saved_at))
        });
        found
            .min_by_key(|&(_, saved_at)| Reverse(saved_at))
            .map(|(key, _)| key)
    }

    /// Every stored game, the unreadable first and then the newest.
    pub fn slots(&self) -> Vec<Slot> {
        let age =
            |slot: &Slot| u64::MAX - slot.save.as_ref().map_or(u64::MAX, |save| save.saved_at);
        let mut slots = Vec::new();
        for key in self.keys().into_iter().filter(Key::holds_game) {
            if let Some(slot) = self.load(&key).map(|save| Slot { key, save }) {
                slots.insert(
                    slots.partition_point(|other| age(other) <= age(&slot)),
                    slot,
                );
            }
        }
        slots
    }
}
