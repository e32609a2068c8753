use proptest::prelude::*;

use super::*;
use crate::engine::game::{Outcome, Rules};
use crate::games::mines::{Layout, Logic, Minefield, Mines, Preset, Spec, lay, scatter};
use crate::grid::{Grid, Mask, Pos, Rng, Seed, Size};
use crate::testing::seeded;

fn position(mines: u32, rows: &[&str]) -> Position {
    serde_json::from_value(serde_json::json!({ "mines": mines, "rows": rows })).unwrap()
}

/// A real board with a random part of its safe cells open.
fn glimpse(size: Size, mines: u32, percent_open: usize, seed: u64) -> Position {
    let spec = Spec {
        size,
        mines,
        layout: Layout::Classic,
        seed: Seed(seed),
        start: None,
        logic: Logic::Any,
    };
    let field = Minefield::new(scatter(&spec, Pos::new(0, 0)));
    let mut rng = Rng::new(Seed(!seed));
    let shown = |cell| {
        (rng.below(100) < percent_open && !field.mines().has(cell)).then(|| field.number(cell))
    };
    Position {
        numbers: Grid::from_fn(size, shown),
        mines,
    }
}

/// Every set of mines that fits the `numbers`, and the total if there is one.
fn brute_force(position: &Position, numbers: &[Pos], total: Option<u32>) -> Vec<Mask> {
    let closed: Vec<_> = position.closed().collect();
    let size = position.size();
    (0..1u32 << closed.len())
        .filter(|bits| total.is_none_or(|total| bits.count_ones() == total))
        .map(|bits| {
            Mask::of(
                size,
                closed
                    .iter()
                    .enumerate()
                    .filter(|(i, _)| bits >> i & 1 == 1)
                    .map(|(_, &cell)| cell),
            )
        })
        .filter(|mines| {
            numbers.iter().all(|&at| {
                position.numbers[at]
                    == Some(size.around(at).filter(|&c| mines.has(c)).count() as u8)
            })
        })
        .collect()
}

fn all_layouts(position: &Position) -> Vec<Mask> {
    let numbers: Vec<_> = position
        .size()
        .cells()
        .filter(|&cell| position.numbers[cell].is_some())
        .collect();
    brute_force(position, &numbers, Some(position.mines))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn odds_agree_with_brute_force(w in 2..=5u16, h in 3..=4u16, mines in 1..=5u32, claimed in 0..3u32, seed: u64) {
        // Claiming a wrong total makes some positions contradictory.
        let position = Position { mines: mines + claimed - 1, ..glimpse(Size::new(w, h), mines, 45, seed) };
        prop_assume!(position.closed().count() <= 14);
        let layouts = all_layouts(&position);
        match odds(&position) {
            Err(Contradiction) => prop_assert!(layouts.is_empty()),
            Ok(odds) => for cell in position.size().cells() {
                let truth = layouts.iter().filter(|mines| mines.has(cell)).count() as f64 / layouts.len() as f64;
                let chance = odds.chances[cell].unwrap();
                prop_assert!((chance - truth).abs() < 1e-9);
                prop_assert!((chance % 1.0 == 0.0) == (truth % 1.0 == 0.0));
            },
        }
    }

    #[test]
    fn a_hint_follows_from_just_the_numbers_it_shows(mines in 2..=6u32, seed: u64) {
        let position = glimpse(Size::new(5, 4), mines, 55, seed);
        prop_assume!((mines as usize + 1..=12).contains(&position.closed().count()));
        let mut rng = Rng::new(Seed(seed));
        let flags = Mask::of(position.size(), position.closed().filter(|_| rng.below(2) == 0));
        let layouts = all_layouts(&position);

        match advise(&position, &flags, Pos::new(0, 0)).unwrap() {
            Advice::Certain(proof) => {
                prop_assert!(proof.given.iter().all(|&mine| layouts.iter().all(|mines| mines.has(mine))));
                let mut fitting =
                    if proof.rule == Rule::MineCount { layouts } else { brute_force(&position, &proof.numbers, None) };
                fitting.retain(|mines| proof.given.iter().all(|&mine| mines.has(mine)));
                prop_assert!(fitting.iter().all(|mines| mines.has(proof.cell) == proof.is_mine));
            }
            Advice::Guess { .. } => prop_assert!(position.closed().all(|cell| layouts.iter().any(|mines| mines.has(cell)))),
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn grades_agree_with_brute_force(mines in 2..=5u32, count in 1..=3usize, seed: u64) {
        let position = glimpse(Size::new(5, 4), mines, 50, seed);
        let mut closed: Vec<Pos> = position.closed().collect();
        prop_assume!((count..=13).contains(&closed.len()));
        let layouts = all_layouts(&position);
        let always = |cell: Pos, is_mine| layouts.iter().all(|mines| mines.has(cell) == is_mine);
        let had_safe_cell = closed.iter().any(|&cell| always(cell, false));
        let mut rng = Rng::new(Seed(seed));
        let cells: Vec<Pos> = (0..count).filter_map(|_| rng.draw(&mut closed)).collect();
        let fatal = layouts.iter().filter(|mines| cells.iter().any(|&cell| mines.has(cell))).count();
        let is_blunder = cells.iter().any(|&cell| always(cell, true));
        match Grader::new(&position).grade(&cells, || position.clone()) {
            Grade::Safe => prop_assert_eq!(fatal, 0),
            Grade::Blunder => prop_assert!(is_blunder),
            grade @ (Grade::Forced { risk } | Grade::Needless { risk }) => {
                prop_assert!(fatal > 0 && !is_blunder);
                prop_assert!((risk - fatal as f64 / layouts.len() as f64).abs() < 1e-9);
                prop_assert_eq!(matches!(grade, Grade::Needless { .. }), had_safe_cell);
            }
            Grade::NotJudged => prop_assert!(false),
        }
    }

    #[test]
    fn a_conflict_is_impossible_and_has_no_number_to_spare(wrong in 0..=4u8, seed: u64) {
        let mut position = glimpse(Size::new(5, 4), 4, 60, seed);
        position.numbers[Pos::new(2, 1)] = Some(wrong);
        prop_assume!(position.closed().count() <= 11 && odds(&position).is_err());
        let conflict = conflict(&position);
        let all: Vec<Pos> = position.size().cells().filter(|&cell| position.numbers[cell].is_some()).collect();
        prop_assert_eq!(conflict.is_empty(), !brute_force(&position, &all, None).is_empty());
        for spared in 0..conflict.len() {
            prop_assert!(brute_force(&position, &conflict, None).is_empty());
            let rest = [&conflict[..spared], &conflict[spared + 1..]].concat();
            prop_assert!(!brute_force(&position, &rest, None).is_empty());
        }
    }
}

#[test]
fn huge_counts_neither_overflow_nor_lose_the_total() {
    let mut position = Position {
        numbers: Grid::filled(Size::new(255, 255), None),
        mines: 20_000,
    };
    (1..250)
        .step_by(5)
        .for_each(|at| position.numbers[Pos::new(at, at)] = Some(3));
    let odds = odds(&position).unwrap();
    let expected_mines: f64 = odds
        .chances
        .rows()
        .flatten()
        .map(|chance| chance.unwrap())
        .sum();
    assert!(odds.exact);
    assert!((expected_mines - 20_000.0).abs() < 1e-4);
    assert!((odds.chances[Pos::new(0, 0)].unwrap() - 3.0 / 8.0).abs() < 1e-12);
}

#[test]
fn a_position_too_large_to_count_keeps_only_sound_certainties() {
    let size = Size::new(255, 255);
    let position = glimpse(size, 20_000, 35, 1);
    let mines = scatter(
        &Spec {
            size,
            mines: 20_000,
            layout: Layout::Classic,
            seed: Seed(1),
            start: None,
            logic: Logic::Any,
        },
        Pos::new(0, 0),
    );
    let odds = odds(&position).unwrap();
    assert!(!odds.exact);
    assert!(position.closed().any(|cell| odds.chances[cell].is_some()));
    assert!(
        size.cells().all(
            |cell| odds.chances[cell].is_none_or(|chance| chance == f64::from(mines.has(cell)))
        )
    );
    let Ok(Advice::Certain(proof)) = advise(&position, &Mask::empty(size), size.centre()) else {
        panic!("no hint")
    };
    assert_eq!(proof.is_mine, mines.has(proof.cell));
}

#[test]
fn hints_use_the_simplest_rule_that_works() {
    let rule = |mines, rows: &[&str]| {
        let position = position(mines, rows);
        match advise(&position, &Mask::empty(position.size()), Pos::new(0, 0)).unwrap() {
            Advice::Certain(proof) => Some((proof.rule, proof.numbers.len())),
            Advice::Guess { .. } => None,
        }
    };
    assert_eq!(rule(1, &["1..."]), Some((Rule::OneNumber, 1)));
    assert_eq!(rule(2, &["11..", "...."]), Some((Rule::TwoNumbers, 2)));
    assert_eq!(rule(3, &["1..", "...", "...", "..."]), None);
    assert_eq!(rule(1, &["1..", "..."]), Some((Rule::MineCount, 0)));
    // The 3 takes at most one mine from each side, so the cell below it holds the third.
    assert_eq!(rule(3, &["1.3.1", "....."]), Some((Rule::Group, 3)));
    assert_eq!(rule(1, &["1.", ".."]), None);
}

#[test]
fn a_wrong_flag_is_pointed_out_and_never_trusted() {
    let position = position(2, &["11...", "....."]);
    let wrong = Pos::new(2, 1);
    let Ok(Advice::Certain(proof)) = advise(
        &position,
        &Mask::of(position.size(), [wrong]),
        Pos::new(2, 0),
    ) else {
        panic!("no hint");
    };
    assert_eq!((proof.cell, proof.is_mine), (wrong, false));
}

#[test]
fn each_kind_of_loss_gets_its_verdict() {
    let verdict = |mines, rows: &[&str], x, y| {
        let position = position(mines, rows);
        judge(&position, &Mask::empty(position.size()), &[Pos::new(x, y)]).unwrap()
    };
    assert!(matches!(
        verdict(1, &["1..."], 1, 0),
        Verdict::ProvablyMine(Proof {
            rule: Rule::OneNumber,
            ..
        })
    ));
    assert_eq!(
        verdict(2, &["11..", "...."], 1, 1),
        Verdict::Needless {
            risk: Some(500),
            safe: Pos::new(2, 1)
        }
    );
    assert_eq!(
        verdict(2, &["1...", "...."], 1, 0),
        Verdict::Forced {
            risk: Some(333),
            safest: Pos::new(2, 0),
            safest_risk: 250,
            is_best: false
        }
    );
}

#[test]
fn a_losing_chord_is_judged_by_all_that_it_risked() {
    let verdict = |position: Position, risked: [(u16, u16); 2]| {
        judge(
            &position,
            &Mask::empty(position.size()),
            &risked.map(Pos::from),
        )
        .unwrap()
    };
    assert!(matches!(
        verdict(position(1, &["1.", ".."]), [(1, 0), (0, 1)]),
        Verdict::Forced {
            risk: None,
            safest_risk: 333,
            ..
        }
    ));
    let Verdict::ProvablyMine(proof) = verdict(position(2, &["...1"]), [(0, 0), (2, 0)]) else {
        panic!("a guess")
    };
    assert_eq!(proof.cell, Pos::new(2, 0));
}

#[test]
fn no_guess_boards_clear_with_cells_of_probability_zero() {
    let boards = [
        (5, 5, 8),
        (9, 9, 10),
        (9, 9, 35),
        (2, 30, 10),
        (30, 16, 99),
        (30, 16, 130),
        (30, 16, 170),
    ];
    for (index, (w, h, mines)) in boards
        .into_iter()
        .cycle()
        .take(70)
        .chain([(100, 100, 2000)])
        .enumerate()
    {
        let spec = Spec {
            size: Size::new(w, h),
            mines,
            seed: Seed(index as u64),
            ..Spec::STANDARD
        };
        let start = spec.size.pos(index * 37 % spec.size.area());
        let laid = lay(&spec, start).unwrap();
        assert_eq!(laid.count(), mines);
        let mut game = Mines::started(&spec, start, laid);
        while game.outcome().is_none() {
            let position = game.position();
            let odds = odds(&position).unwrap();
            let safe: Vec<_> = position
                .closed()
                .filter(|&cell| odds.chances[cell] == Some(0.0))
                .collect();
            assert!(!safe.is_empty(), "{spec:?} needs a guess");
            for cell in safe {
                game.open(cell);
            }
        }
        assert_eq!(game.outcome(), Some(Outcome::Won));
    }
}

#[test]
fn autoplay_wins_most_beginner_games_and_every_no_guess_one() {
    let wins = |preset, layout, games| {
        (0..games)
            .filter(|&seed| {
                play_out(&Spec {
                    seed: Seed(seed),
                    ..Spec::preset(preset, layout)
                })
            })
            .count()
    };
    assert!(wins(Preset::Beginner, Layout::Classic, 300) >= 260);
    assert_eq!(wins(Preset::Expert, Layout::NoGuess, 10), 10);
}
