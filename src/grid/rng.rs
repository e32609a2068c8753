//! Seeded chance that is the same on every platform and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// 64 arbitrary bits. JSON holds them as a string, because JavaScript rounds larger integers than 2^53.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seed(pub u64);

impl Seed {
    /// An unrelated seed for each `branch`.
    pub fn fork(self, branch: u64) -> Seed {
        Rng::new(Seed(Rng::new(self).seed().0.wrapping_add(branch))).seed()
    }
}

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0.to_string())
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Seed, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map(Seed)
            .map_err(|_| de::Error::custom("not a seed"))
    }
}

/// A seeded source of random numbers. Links depend on every roll, and `rand` may change how it samples ranges, so
/// only its raw stream is used.
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn new(seed: Seed) -> Rng {
        Rng(Xoshiro256PlusPlus::seed_from_u64(seed.0))
    }

    pub fn seed(&mut self) -> Seed {
        Seed(self.0.next_u64())
    }

    /// A number from 0 to `bound - 1`, with a bias under `bound / 2^64`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    #[inline]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// Removes a random item.
    #[inline]
    pub fn draw<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }
}
