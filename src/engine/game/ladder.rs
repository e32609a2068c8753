//! Ranks, which are earned by time.

use crate::engine::scene::Sprite;
use crate::engine::scene::sprites;
use crate::text::{Lang, Phrase, format, phrases};

phrases! {
    BRONZE: "Bronze", "青铜";
    SILVER: "Silver", "白银";
    GOLD: "Gold", "黄金";
    PLATINUM: "Platinum", "铂金";
    DIAMOND: "Diamond", "钻石";
    MASTER: "Master", "大师";
    TO_NEXT: "{0} s to {1}", "再快 {0} 秒升{1}";
}

const TIERS: [(Phrase, Sprite); 6] = [
    (BRONZE, sprites::BRONZE_MEDAL),
    (SILVER, sprites::SILVER_MEDAL),
    (GOLD, sprites::GOLD_MEDAL),
    (PLATINUM, sprites::TROPHY),
    (DIAMOND, sprites::GEM),
    (MASTER, sprites::CROWN),
];

/// The steps of every tier but the highest, from the lowest up.
const STEPS: [&str; 4] = ["I", "II", "III", "IV"];

/// One rung of a ladder, counted from the one that any win earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank(usize);

/// The ranks of one level of a game.
#[derive(Debug, PartialEq)]
pub struct Ladder {
    pub level: Phrase,
    /// The time to get under for each rank after the first, in tenths of a second.
    pub tenths: [u32; (TIERS.len() - 1) * STEPS.len()],
}

/// Where a best time stands on a ladder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub rank: Rank,
    pub best_ms: u32,
    /// The tenths of a second that the next rank takes off. `None` at the top.
    tenths_to_next: Option<u32>,
    /// How much of the way to it is done.
    pub percent: u32,
}

impl Rank {
    pub const FIRST: Rank = Rank(0);

    pub fn name(self, lang: Lang) -> String {
        match TIERS[self.0 / STEPS.len()].0 {
            MASTER => lang.text(MASTER),
            tier => format!("{} {}", lang.say(tier), STEPS[self.0 % STEPS.len()]),
        }
    }

    pub fn sprite(self) -> Sprite {
        TIERS[self.0 / STEPS.len()].1
    }
}

impl Ladder {
    pub fn standing(&self, best_ms: u32) -> Standing {
        let best = best_ms / 100;
        let rank = self.tenths.partition_point(|&mark| best < mark);
        let next = self.tenths.get(rank);
        let percent = next.map_or(100, |&next| {
            // The first rank has no time of its own.
            let from = rank
                .checked_sub(1)
                .map_or(2 * next, |last| self.tenths[last]);
            100 * from.saturating_sub(best + 1) / (from - next)
        });
        Standing {
            rank: Rank(rank),
            best_ms,
            tenths_to_next: next.map(|next| best + 1 - next),
            percent,
        }
    }
}

impl Standing {
    /// Such as "3.1 s to Gold I".
    pub fn to_next(self, lang: Lang) -> Option<String> {
        let seconds = format::seconds(self.tenths_to_next? * 100);
        Some(lang.fill(TO_NEXT, &[&seconds, &Rank(self.rank.0 + 1).name(lang)]))
    }
}
