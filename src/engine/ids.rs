//! Numbers that name things. Each has a type of its own, so that one is never taken for another.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::grid::{Mask, Rng, Seed};

/// Declares ids of 64 bits. JSON holds one as a string, as it does a [`Seed`].
macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident,)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u64);

        impl From<&mut Rng> for $name {
            fn from(rng: &mut Rng) -> $name {
                $name(rng.seed().0)
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                if serializer.is_human_readable() {
                    Seed(self.0).serialize(serializer)
                } else {
                    self.0.serialize(serializer)
                }
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$name, D::Error> {
                if deserializer.is_human_readable() {
                    Seed::deserialize(deserializer).map(|seed| $name(seed.0))
                } else {
                    u64::deserialize(deserializer).map($name)
                }
            }
        }
    )+};
}

ids! {
    /// One try at one board. Its saves, its record and its review all have the same.
    AttemptId,
    /// The place of a named save.
    SlotId,
    /// An entry in the Recent list.
RecentId,
/// A room, a draft or a replay. It stays the same through every edit.
ItemId,
    /// A part of an autosave's log.
    PieceId,
    /// Tells a board from any other, however far it has been played.
    Fingerprint,
}

impl Fingerprint {
    /// Of a board with these open cells, and whatever else sets it apart: its ends and its pieces.
    pub fn of(open: &Mask, rest: &impl Serialize) -> Fingerprint {
        Fingerprint(content_id(crate::engine::encode(&(
            open.fingerprint(),
            rest,
        ))))
    }
}

/// Names a challenge by its board, so that all links to one board share a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct ChallengeId(pub u32);

/// Tells one browser's results from another's in a challenge, whatever names they give.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize,
)]
pub struct PlayerId(pub u32);

/// An id for stored data: the first eight bytes of its SHA-1, which no release of Rust can change.
pub fn content_id(data: impl AsRef<[u8]>) -> u64 {
    let digest = sha1_smol::Sha1::from(data).digest().bytes();
    u64::from_le_bytes(std::array::from_fn(|index| digest[index]))
}
