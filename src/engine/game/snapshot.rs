//! A position as it is stored, and the one way back from outside data to a game.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::value::RawValue;

use super::Game;
use crate::engine::json::read_object;

/// Why outside data does not describe a legal game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvalidSave {
    /// A field is missing, or holds the wrong kind of value.
    Malformed,
    Size,
    /// The player, a goal or an enemy is off the board or inside a wall.
    Misplaced,
    /// Parts of the data disagree with each other.
    Inconsistent,
    /// This move of its log, counted from 1, cannot be made.
    IllegalMove {
        number: u32,
    },
}

/// Any game's stored position: a JSON object whose one key is the game's word.
#[derive(Clone, Debug)]
pub struct Snapshot {
    game: String,
    data: Box<RawValue>,
}

impl Snapshot {
    pub fn of<G: Game>(game: &G) -> Snapshot {
        let Ok(data) = serde_json::value::to_raw_value(&G::Data::from(game)) else {
            unreachable!("a position has no field that can fail to be written");
        };
        Snapshot {
            game: G::INFO.word.to_owned(),
            data,
        }
    }

    /// The word of the game that it claims to be of.
    pub fn game(&self) -> &str {
        &self.game
    }

    /// Whether the position has a field of this name.
    pub fn has_field(&self, name: &str) -> bool {
        read_object::<BTreeMap<String, de::IgnoredAny>>(self.data.get())
            .is_some_and(|fields| fields.contains_key(name))
    }

    /// The same position, with one of its fields under another name.
    pub fn with_field_renamed(&self, old: &str, new: &str) -> Option<Snapshot> {
        let mut fields: BTreeMap<String, Box<RawValue>> = read_object(self.data.get())?;
        let value = fields.remove(old)?;
        fields.insert(new.to_owned(), value);
        Some(Snapshot {
            game: self.game.clone(),
            data: serde_json::value::to_raw_value(&fields).ok()?,
        })
    }

    pub fn restore<G: Game>(&self) -> Result<G, InvalidSave> {
        let data: G::Data = read_object(self.data.get()).ok_or(InvalidSave::Malformed)?;
        data.try_into()
    }
}

impl Serialize for Snapshot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(&self.game, &self.data)])
    }
}

impl<'de> Deserialize<'de> for Snapshot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Snapshot, D::Error> {
        let mut entries = BTreeMap::deserialize(deserializer)?;
        match (entries.pop_first(), entries.is_empty()) {
            (Some((game, data)), true) => Ok(Snapshot { game, data }),
            _ => Err(de::Error::custom("not one game and its position")),
        }
    }
}
