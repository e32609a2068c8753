//! What a player makes or adds besides games: rooms, drafts and replays, and challenges on their way to Recent.

use serde::{Deserialize, Serialize};

use super::migrations::ITEM;
use super::{Key, Store, to_json};
use crate::engine::ItemId;

/// One thing of the player's. It has the same form under its own key and in the Recent list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub(super) version: u32,
    pub id: ItemId,
    /// It may be empty.
    pub name: String,
    pub origin: Origin,
    /// When it was last changed, in milliseconds since 1970. Earlier releases kept no time, and theirs is 0.
    pub at: u64,
    pub kind: ItemKind,
}

/// Where an item came from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Origin {
    MadeHere,
    File,
    Link,
    Backup,
}

/// What an item is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ItemKind {
    /// A room from the editor, as a link spells it.
    Room(String),
    /// Unsaved work in a tool: the tool's route, and the values that open it as it was left.
    Draft { route: String, values: String },
    /// A replay that was added as the player's own. The game is kept for review under the item's id.
    Replay,
    /// A challenge that has left the list, as it was stored.
    Challenge(String),
}

impl Item {
    pub fn new(id: ItemId, name: &str, origin: Origin, at: u64, kind: ItemKind) -> Item {
        Item {
            version: ITEM.version(),
            id,
            name: name.to_owned(),
            origin,
            at,
            kind,
        }
    }

    pub fn from_json(json: &str) -> Option<Item> {
        ITEM.read(json).ok()
    }

    pub fn to_json(&self) -> String {
        to_json(self)
    }

    pub fn key(&self) -> Key {
        Key::Item(self.id)
    }

    pub fn read(store: &Store, id: ItemId) -> Option<Item> {
        Item::from_json(&store.get(&Key::Item(id))?)
    }

    /// The latest first.
    pub fn all(store: &Store) -> Vec<Item> {
        let read = |key| match key {
            Key::Item(id) => Item::read(store, id),
            _ => None,
        };
        let mut items: Vec<Item> = store.keys().into_iter().filter_map(read).collect();
        items.sort_by_key(|item| (std::cmp::Reverse(item.at), item.id));
        items
    }

    /// Its map, if it is a room.
    pub fn room(&self) -> Option<&str> {
        match &self.kind {
            ItemKind::Room(map) => Some(map),
            _ => None,
        }
    }

    /// Its values, if it is a draft of the tool with this route.
    pub fn draft_for(&self, tool: &str) -> Option<&str> {
        match &self.kind {
            ItemKind::Draft { route, values } if route == tool => Some(values),
            _ => None,
        }
    }

    /// Whether the two differ in nothing that the player made.
    pub fn is_same_as(&self, other: &Item) -> bool {
        self.name == other.name && self.kind == other.kind
    }
}
