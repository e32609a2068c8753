//! A position as it is stored, and the one way back from outside data to a game.

use std::fmt;

use serde::de::{
    DeserializeOwned, MapAccess, Visitor, {self},
};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::RawValue;

use super::{Game, Playable};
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

/// A position that can be stored.
pub trait Stored: Sized {
    /// The position as plain data, which nothing has checked.
    type Data: Serialize + DeserializeOwned;

    fn to_data(&self) -> Self::Data;

    /// Checks the data, and runs no generator.
    fn from_data(data: Self::Data) -> Result<Self, InvalidSave>;
}

/// Any game's stored position: a JSON object whose one key is the game's word.
#[derive(Clone, Debug)]
pub struct Snapshot {
    game: String,
    data: Box<RawValue>,
}

impl Snapshot {
    pub fn of<G: Playable>(game: &G) -> Snapshot {
        let Ok(data) = serde_json::value::to_raw_value(&game.to_data()) else {
            unreachable!("a position has no field that can fail to be written");
        };
        Snapshot {
            game: G::Main::INFO.word.to_owned(),
            data,
        }
    }

    /// The word of the game that it claims to be of.
    pub fn game(&self) -> &str {
        &self.game
    }

    pub fn restore<G: Playable>(&self) -> Result<G, InvalidSave> {
        let data = read_object(self.data.get()).ok_or(InvalidSave::Malformed)?;
        G::from_data(data)
    }
}

impl Serialize for Snapshot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(&self.game, &self.data)])
    }
}

impl<'de> Deserialize<'de> for Snapshot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Snapshot, D::Error> {
        deserializer.deserialize_map(SnapshotVisitor)
    }
}

/// Reads the one entry of a snapshot.
struct SnapshotVisitor;

impl<'de> Visitor<'de> for SnapshotVisitor {
    type Value = Snapshot;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a game and its position")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Snapshot, A::Error> {
        let (game, data) = map
            .next_entry()?
            .ok_or_else(|| de::Error::custom("no game"))?;
        Ok(Snapshot { game, data })
    }
}
