//! The rooms that a player has drawn and kept. Each is a name, under a key that holds its map, so backups merge safely.

use super::local::{Key, Store};

/// A kept room.
#[derive(Clone, Debug, PartialEq)]
pub struct KeptRoom {
    pub name: String,
    /// As a link has it.
    pub map: String,
}

impl KeptRoom {
    pub fn read(store: &Store, map: String) -> Option<KeptRoom> {
        let name = store.get(&Key::Room(map.clone()))?;
        Some(KeptRoom { name, map })
    }

    /// In the order of their names.
    pub fn all(store: &Store) -> Vec<KeptRoom> {
        let read = |key: Key| match key {
            Key::Room(map) => KeptRoom::read(store, map),
            _ => None,
        };
        let mut rooms: Vec<_> = store.keys().into_iter().filter_map(read).collect();
        rooms.sort_by(|a, b| (&a.name, &a.map).cmp(&(&b.name, &b.map)));
        rooms
    }

    fn key(&self) -> Key {
        Key::Room(self.map.clone())
    }

    pub fn keep(&self, store: &Store) {
        store.keep(&self.key(), &self.name);
    }

    pub fn is_stored(&self, store: &Store) -> bool {
        store.is_stored(&self.key())
    }

    pub fn remove(&self, store: &Store) {
        store.remove(&self.key());
    }
}
