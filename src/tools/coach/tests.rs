//! Bots with one planted weakness each.

use super::report::{self, Habit, Trend};
use crate::engine::game::{Played, Rules};
use crate::engine::session::Timed;
use crate::games::mines::habits::Habits;
use crate::games::mines::solver::{self, Advice, Pattern};
use crate::games::mines::{Layout, Mines, Move, Preset, Spec, scatter};
use crate::grid::{Mask, Pos, Rng, Seed};
use crate::text::Lang;

const USUAL_MS: u32 = 400;

#[derive(Clone, Copy, PartialEq)]
enum Weakness {
    None,
    SlowAt(Pattern),
    BlindTo(Pattern),
    Guessing,
    Flagging,
}

/// Plays an Intermediate game by the solver's advice, and opens cells without flagging.
fn play(weakness: Weakness, seed: u64) -> Habits {
    let spec = Spec {
        seed: Seed(seed),
        ..Spec::preset(Preset::Intermediate, Layout::Opening)
    };
    let centre = spec.size.centre();
    let start = Mines::started(&spec, centre, scatter(&spec, centre));
    let (mut game, mut known, mut moves) = (start.clone(), Mask::empty(spec.size), Vec::new());
    let (mut rng, mut clock_ms) = (Rng::new(Seed(seed)), 0);
    while game.outcome().is_none() {
        let position = game.position();
        let doubtful = |least_risk: f64, near: Pos| {
            let odds = solver::odds(&position).unwrap();
            position
                .closed()
                .filter(|&cell| {
                    odds.chances[cell].is_some_and(|risk| least_risk < risk && risk < 1.0)
                })
                .min_by_key(|cell| cell.distance(near))
        };
        let action = match solver::advise(&position, &known, game.focus()).unwrap() {
            Advice::Certain(proof)
                if weakness == Weakness::BlindTo(proof.pattern)
                    && doubtful(0.0, proof.cell).is_some() =>
            {
                doubtful(0.0, proof.cell).map(Move::Open)
            }
            Advice::Certain(proof) => {
                clock_ms += if weakness == Weakness::SlowAt(proof.pattern) {
                    4000
                } else {
                    0
                };
                known.set(proof.cell, proof.is_mine);
                match (proof.is_mine, weakness) {
                    (false, _) => Some(Move::Open(proof.cell)),
                    (true, Weakness::Flagging) => Some(Move::Mark {
                        cell: proof.cell,
                        questions: false,
                    }),
                    (true, _) => None,
                }
            }
            Advice::Guess { cell, .. } if weakness == Weakness::Guessing => {
                Some(Move::Open(doubtful(0.45, cell).unwrap_or(cell)))
            }
            Advice::Guess { cell, .. } => Some(Move::Open(cell)),
        };
        if let Some(action) = action {
            clock_ms += USUAL_MS / 2 + rng.below(USUAL_MS as usize) as u32;
            game.apply(&action).unwrap();
            moves.push(Timed { clock_ms, action });
        }
    }
    Habits::of(
        start,
        &Played {
            began_ms: 0,
            moves: &moves,
            lang: Lang::English,
        },
    )
}

fn games(weakness: Weakness, seeds: std::ops::Range<u64>) -> Vec<Habits> {
    seeds.map(|seed| play(weakness, seed)).collect()
}

fn named(weakness: Weakness) -> Vec<Habit> {
    report::faults(&games(weakness, 0..60))
        .iter()
        .map(|fault| fault.habit)
        .collect()
}

#[test]
fn a_sound_player_is_told_of_no_habit() {
    assert_eq!(named(Weakness::None), []);
}

#[test]
fn a_slow_pattern_is_named() {
    for planted in [Pattern::OneOne, Pattern::Reduced] {
        let named = named(Weakness::SlowAt(planted));
        assert!(
            matches!(named[..], [Habit::Slow { pattern, .. }] if pattern == planted),
            "{named:?}"
        );
    }
}

#[test]
fn a_missed_pattern_is_named() {
    for planted in [Pattern::OneOne, Pattern::Reduced] {
        let named = named(Weakness::BlindTo(planted));
        // A guess may pass over another pattern too, but the planted one must come first.
        assert!(
            matches!(named[..], [Habit::Missed { pattern, .. }, ..] if pattern == planted),
            "{named:?}"
        );
    }
}

#[test]
fn poor_guesses_are_named() {
    let named = named(Weakness::Guessing);
    assert!(matches!(named[..], [Habit::Guessing { .. }]), "{named:?}");
}

#[test]
fn flags_that_are_never_used_are_named() {
    let named = named(Weakness::Flagging);
    assert!(matches!(named[..], [Habit::Waste { .. }]), "{named:?}");
}

#[test]
fn nothing_is_said_of_too_few_games() {
    assert_eq!(report::faults(&games(Weakness::Flagging, 0..9)), []);
}

#[test]
fn a_trend_is_told_only_if_there_is_one() {
    let (bad, good) = (
        games(Weakness::Flagging, 0..24),
        games(Weakness::None, 24..30),
    );
    let trend = |games: &[Habits]| report::faults(games)[0].trend;
    assert_eq!(trend(&bad), Trend::Unclear);
    assert_eq!(trend(&[&bad[..10], &good].concat()), Trend::Better);
    assert_eq!(trend(&[&good, &bad[..10]].concat()), Trend::Worse);
    let lost_at_once = vec![
        Habits {
            clicks: 1,
            ..Habits::default()
        };
        12
    ];
    assert_eq!(trend(&[&bad, &lost_at_once[..]].concat()), Trend::Unclear);
}
