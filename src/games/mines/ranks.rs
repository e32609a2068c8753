//! The times for each rank. They are our own scale, and each is at most a fifth less than the one before.

use super::{Preset, text};
use crate::engine::game::Ladder;

#[rustfmt::skip]
static BEGINNER: Ladder = Ladder { level: text::BEGINNER, tenths: [
    750, 600, 500,
    400, 330, 270, 220,
    180, 150, 120, 100,
    85, 70, 60, 50,
    45, 40, 35, 30,
    25,
] };

#[rustfmt::skip]
static INTERMEDIATE: Ladder = Ladder { level: text::INTERMEDIATE, tenths: [
    2400, 2000, 1700,
    1400, 1200, 1000, 850,
    700, 600, 520, 450,
    400, 350, 300, 260,
    220, 200, 170, 150,
    130,
] };

#[rustfmt::skip]
static EXPERT: Ladder = Ladder { level: text::EXPERT, tenths: [
    6000, 5000, 4200,
    3600, 3000, 2500, 2100,
    1800, 1600, 1400, 1200,
    1000, 900, 800, 700,
    600, 550, 500, 450,
    400,
] };

impl Preset {
    pub fn ladder(self) -> Option<&'static Ladder> {
        match self {
            Preset::Beginner => Some(&BEGINNER),
            Preset::Intermediate => Some(&INTERMEDIATE),
            Preset::Expert => Some(&EXPERT),
            Preset::Relaxed => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Lang;

    #[test]
    fn the_next_rank_is_always_within_a_fifth() {
        for ladder in [&BEGINNER, &INTERMEDIATE, &EXPERT] {
            assert!(
                ladder
                    .tenths
                    .is_sorted_by(|slow, fast| fast < slow && 5 * fast >= 4 * slow)
            );
        }
    }

    #[test]
    fn a_rank_takes_a_time_under_its_mark() {
        let told = |ms| {
            let standing = EXPERT.standing(ms);
            (
                standing.rank.name(Lang::English),
                standing.to_next(Lang::English).unwrap_or_default(),
            )
        };
        for (ms, rank, next) in [
            (1_300_000, "Bronze I", "700.1 s to Bronze II"),
            (100_000, "Gold IV", "0.1 s to Platinum I"),
            (99_999, "Platinum I", "10.0 s to Platinum II"),
            (59_990, "Diamond I", "5.0 s to Diamond II"),
            (0, "Master", ""),
        ] {
            assert_eq!(told(ms), (rank.to_owned(), next.to_owned()));
        }
    }
}
