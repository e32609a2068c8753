//! The expedition of versions 1 to 3: rounds on growing maps. It is kept because their saves and reviews deal later rounds.

use serde::{Deserialize, Serialize};

use super::generate::generate;
use super::{Hunt, Level};
use crate::engine::game::{Game, Outcome, Rules};
use crate::grid::{Seed, Size};

const ROUNDS_PER_LEVEL: u32 = 4;
/// Many chasers can leave no way out of their sight, so the search for a fair map ends after this many.
const MAPS_TRIED: u64 = 12;
const FIRST_BATS: u32 = 3;
const POINTS_PER_ROUND: u64 = 50;

/// How a run of rounds stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct OldExpedition {
    pub seed: Seed,
    /// Counted from 1.
    pub round: u32,
    pub lives: u32,
    pub score: u32,
    /// Whether each round is checked to need no luck. It is false only in old saves, whose logs need the rounds that they had.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fair: bool,
}

impl OldExpedition {
    pub const LIVES: u32 = 3;

    pub(super) fn new(seed: Seed) -> OldExpedition {
        OldExpedition {
            seed,
            round: 1,
            lives: OldExpedition::LIVES,
            score: 0,
            fair: true,
        }
    }

    /// The same run before its first move.
    pub(super) fn start(self) -> OldExpedition {
        OldExpedition {
            fair: self.fair,
            ..OldExpedition::new(self.seed)
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        (1..=u32::from(u16::MAX)).contains(&self.round)
            && (1..=OldExpedition::LIVES).contains(&self.lives)
    }

    pub(super) fn deal(self) -> Hunt {
        let side = (7 + 2 * self.round).min(u32::from(*Hunt::INFO.sides.end())) as u16;
        let level = match (self.round - 1) / ROUNDS_PER_LEVEL {
            0 => Level::Easy,
            1 => Level::Medium,
            _ => Level::Hard,
        };
        let chasers = if self.round < FIRST_BATS {
            0
        } else {
            self.round.div_ceil(2) as usize
        };
        let seed = self
            .seed
            .fork(u64::from(self.round))
            .fork(u64::from(self.lives));
        let deal = |seed| {
            Hunt::new(
                generate(Size::new(side, side), level, chasers, seed),
                level,
                seed,
            )
        };
        let mut maps = (0..MAPS_TRIED).map(|index| deal(seed.fork(index)));
        let fair = self.fair.then(|| maps.find(Hunt::is_fair)).flatten();
        Hunt {
            expedition: Some(self),
            ..fair.unwrap_or_else(|| deal(seed))
        }
    }
}

impl Hunt {
    /// The expedition with this round's outcome counted in.
    pub fn expedition(&self) -> Option<OldExpedition> {
        let so_far = self.expedition?;
        Some(match self.outcome() {
            None => so_far,
            Some(Outcome::Won) => OldExpedition {
                score: so_far.score.saturating_add(self.prize()),
                ..so_far
            },
            Some(Outcome::Lost) => OldExpedition {
                lives: so_far.lives - 1,
                ..so_far
            },
        })
    }

    /// What the treasure is worth: a base that grows with the round, and as much again for a shortest walk.
    pub fn prize(&self) -> u32 {
        let base =
            POINTS_PER_ROUND * u64::from(self.expedition.map_or(0, |expedition| expedition.round));
        let fewest = self.par().unwrap_or(0);
        (base + base * u64::from(fewest) / u64::from(self.moves.max(fewest).max(1))) as u32
    }

    pub fn has_next_round(&self) -> bool {
        self.outcome().is_some()
            && self
                .expedition()
                .is_some_and(|expedition| expedition.lives > 0)
    }

    /// The round after a treasure, or the same round on a new map after being caught.
    pub(super) fn next_round(&self) -> Option<Hunt> {
        if !self.has_next_round() {
            return None;
        }
        let mut expedition = self.expedition()?;
        expedition.round += u32::from(self.outcome() == Some(Outcome::Won));
        Some(expedition.deal())
    }
}
