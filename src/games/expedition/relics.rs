//! What the player picks between rounds. Picking a relic again makes it stronger.

use serde::{Deserialize, Serialize};

use crate::grid::{Rng, Seed};
use crate::text::{Keyword, keywords};

const OFFERED: usize = 3;
const MOST_COPIES: usize = 2;

keywords! {
    /// Something that changes the rules for the rest of the run.
    Relic {
        Shield = "shield",
        Heart = "heart",
        Magnet = "magnet",
        Oil = "oil",
        SpareLamp = "lamp",
        Spark = "spark",
        Boots = "boots",
        Frost = "frost",
        Cloak = "cloak",
        Hourglass = "hourglass",
    }
}

/// The relics that have been picked, in that order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Relics(Vec<Relic>);

impl Relic {
    /// What so many copies of it come to. Its description says of what.
    pub fn strength(self, copies: usize) -> u32 {
        let by_copies = match self {
            Relic::Shield | Relic::Heart | Relic::SpareLamp => [0, 1, 2],
            Relic::Magnet => [0, 2, 4],
            Relic::Oil => [4, 6, 8],
            Relic::Spark => [0, 3, 6],
            Relic::Frost => [0, 1, 2],
            Relic::Boots => [1, 2, 3],
            Relic::Cloak => [8, 3, 1],
            Relic::Hourglass => [0, 15, 30],
        };
        by_copies[copies.min(MOST_COPIES)]
    }
}

impl Relics {
    pub fn copies(&self, relic: Relic) -> usize {
        self.0.iter().filter(|&&held| held == relic).count()
    }

    pub fn strength(&self, relic: Relic) -> u32 {
        relic.strength(self.copies(relic))
    }

    pub fn add(&mut self, relic: Relic) {
        self.0.push(relic);
    }

    pub fn is_sound(&self) -> bool {
        Relic::ALL
            .iter()
            .all(|&relic| self.copies(relic) <= MOST_COPIES)
    }

    /// Three of those that can still be picked, or as many as are left. `is_useful` leaves out what would mean nothing yet.
    pub fn offer(&self, seed: Seed, is_useful: impl Fn(Relic) -> bool) -> Vec<Relic> {
        let mut left = Relic::ALL.to_vec();
        left.retain(|&relic| self.copies(relic) < MOST_COPIES && is_useful(relic));
        let mut rng = Rng::new(seed);
        std::iter::from_fn(|| rng.draw(&mut left))
            .take(OFFERED)
            .collect()
    }
}
