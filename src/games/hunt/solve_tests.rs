//! The solver's wins are real, and the app deals only maps that need no luck.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::engine::game::{Outcome, Rules};
use crate::testing::seeded;
use crate::text::Keyword;

fn by_turns(w: u16, h: u16, level: Level, seed: u64) -> Spec {
    Spec {
        size: Size::new(w, h),
        level,
        mode: Mode::Turns,
        seed: Seed(seed),
    }
}

/// Plays the moves by the real rules, and returns whether the player ever stood in an enemy's reach at a beat.
fn needs_luck(mut hunt: Hunt, moves: &[Move]) -> bool {
    let mut was_in_reach = false;
    hunt.by_turns = true;
    for action in moves {
        let reach = hunt.danger();
        let is_beat = hunt.apply(action).unwrap().enemies_from.is_some();
        was_in_reach |= is_beat && reach.has(hunt.focus());
    }
    assert_eq!(hunt.outcome(), Some(Outcome::Won));
    was_in_reach
}

#[test]
fn the_maps_that_have_no_win_are_found_and_passed_over() {
    for (w, h, seeds) in [(13, 15, [45, 122, 126, 309]), (5, 50, [2, 8, 24, 50])] {
        for spec in seeds.map(|seed| by_turns(w, h, Level::Hard, seed)) {
            assert_eq!(Hunt::deal(&spec).solve(Caution::Lucky), None);
            assert!(Hunt::deal(&Hunt::offered(spec)).is_fair());
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_dealt_map_is_won_without_luck(w in 5..=50u16, h in 5..=50u16, level in select(Level::ALL), seed: u64) {
        let hunt = Hunt::deal(&Hunt::offered(by_turns(w, h, level, seed)));
        let win = hunt.solve(Caution::OutOfReach).unwrap();
        prop_assert!(!needs_luck(hunt, &win));
    }

    #[test]
    fn a_map_that_fails_the_check_is_won_only_by_luck(seed: u64) {
        let unfair = (seed..).map(|seed| Hunt::deal(&by_turns(5, 50, Level::Hard, seed))).filter(|hunt| !hunt.is_fair());
        let (win, hunt) = unfair.take(1000).find_map(|hunt| Some((hunt.solve(Caution::Lucky)?, hunt))).unwrap();
        prop_assert!(needs_luck(hunt, &win));
    }

    #[test]
    fn a_checked_expedition_is_won_without_luck_past_its_chasers(seed: u64, round in 1..=6u32) {
        let hunt = OldExpedition { round, ..OldExpedition::new(Seed(seed)) }.deal();
        let win = hunt.solve(Caution::OutOfReach).unwrap();
        prop_assert!(!needs_luck(hunt, &win));
    }
}

#[test]
fn a_checked_expedition_keeps_its_later_rounds() {
    let hunt = OldExpedition {
        round: 3,
        ..OldExpedition::new(Seed(7))
    }
    .deal();
    let win = hunt.solve(Caution::OutOfReach).unwrap();
    let route = super::route::Route::from_iter(win.into_iter().map(Move::dir));
    assert_eq!(
        (hunt.map().open.fingerprint(), route.letters().as_str()),
        (11_855_253_185_083_481_804, "URRRDDRRR.D....RRUU")
    );
}
