use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::engine::game::{Outcome, Refusal, Rules};
use crate::grid::search::distances;
use crate::grid::{Dir, Mask, Pos};
use crate::testing::{hunt, seeded};
use crate::text::Keyword;

fn deal(w: u16, h: u16, level: Level, seed: u64) -> Hunt {
    Hunt::deal(&Spec {
        size: Size::new(w, h),
        level,
        seed: Seed(seed),
        ..Spec::STANDARD
    })
}

/// Lets the beats of `ms` fall.
pub fn pass_time(hunt: &mut Hunt, ms: u32) {
    for _ in 0..ms {
        if hunt.run_beat_timer(1) {
            hunt.apply(&Move::Beat).unwrap();
        }
    }
}

fn step(hunt: &mut Hunt, dir: Dir) -> Result<Option<Outcome>, Refusal> {
    hunt.apply(&Move::Step(dir)).map(|_| hunt.outcome())
}

fn assert_well_formed(hunt: &Hunt) {
    let Map {
        open,
        treasure,
        player,
        enemies,
    } = hunt.map();
    let (Size { w, h }, area) = (open.size(), open.size().area());
    let (walls, foes) = [(25, 4), (30, 8), (35, 12)][hunt.level() as usize];
    assert_eq!(area - open.count() as usize, area * walls / 100);
    assert_eq!(
        Mask::of(open.size(), enemies.iter().map(|enemy| enemy.at)).count() as usize,
        area * foes / 100
    );

    let steps = distances(open, *player);
    assert!(steps[*treasure].unwrap() >= u32::from((w + h) / 2).min(30));
    for Enemy { at, .. } in enemies {
        assert!(open.has(*at));
        assert!(at != treasure);
        assert!(steps[*at].is_none_or(|steps| steps > u32::from(w.min(h) / 2).min(5)));
        assert!(
            at.sides()
                .iter()
                .any(|next| open.has(*next) && next != treasure)
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_map_is_fair(w in 5..=50u16, h in 5..=50u16, level in select(Level::ALL), seed: u64) {
        assert_well_formed(&deal(w, h, level, seed));
    }

    #[test]
    fn the_extreme_sizes_are_fair(size in select(vec![(5, 5), (5, 50), (50, 5), (50, 50)]), seed: u64) {
        assert_well_formed(&deal(size.0, size.1, Level::Hard, seed));
    }

    #[test]
    fn every_enemy_that_can_step_does(side in 5..30u16, seed: u64) {
        let mut hunt = deal(side, side, Level::Hard, seed);
        while hunt.beats < 10 && hunt.outcome().is_none() {
            let before = hunt.enemies().to_vec();
            pass_time(&mut hunt, 600);
            let occupied = Mask::of(hunt.size(), hunt.enemies().iter().map(|enemy| enemy.at));
            let legal = |cell: Pos| hunt.map().open.has(cell) && cell != hunt.map().treasure;
            prop_assert_eq!(occupied.count() as usize, before.len());
            for (old, new) in before.iter().zip(hunt.enemies()) {
                let stuck = new.at.sides().into_iter().all(|next| !legal(next) || occupied.has(next));
                prop_assert!(legal(new.at));
                prop_assert!(old.at.distance(new.at) == 1 || old == new && stuck);
            }
        }
    }
}

#[test]
fn each_move_has_its_own_result() {
    let mut hunt = hunt("41\n03");
    let results = [Dir::Up, Dir::Right, Dir::Down, Dir::Right].map(|dir| step(&mut hunt, dir));
    assert_eq!(
        results,
        [
            Err(Refusal::OffBoard),
            Err(Refusal::Blocked),
            Ok(None),
            Ok(Some(Outcome::Won))
        ]
    );
    assert_eq!((hunt.moves(), hunt.outcome()), (2, Some(Outcome::Won)));
}

#[test]
fn player_and_enemy_never_pass_through_each_other() {
    let mut player_first = hunt("423");
    assert_eq!(step(&mut player_first, Dir::Right), Ok(Some(Outcome::Lost)));
    pass_time(&mut player_first, 5000);
    assert_eq!((player_first.captor(), player_first.beats), (Some(0), 0));

    let mut enemy_first = hunt("423");
    pass_time(&mut enemy_first, 800);
    assert_eq!(enemy_first.outcome(), Some(Outcome::Lost));
    assert_eq!(step(&mut enemy_first, Dir::Right), Err(Refusal::GameOver));
    assert_eq!(enemy_first.focus(), Pos::new(0, 0));
}

#[test]
fn by_turns_enemies_wait_for_the_players_moves() {
    for (level, moves) in [(Level::Easy, 5), (Level::Medium, 4), (Level::Hard, 3)] {
        let mut hunt = Hunt::deal(&Spec {
            level,
            mode: Mode::Turns,
            ..Spec::STANDARD
        });
        pass_time(&mut hunt, 10_000);
        for left in (1..=moves).rev() {
            assert_eq!((hunt.beats, hunt.moves_to_beat()), (0, Some(left)));
            assert_eq!(
                hunt.apply(&Move::Wait).map(|event| event.player_from),
                Ok(hunt.focus())
            );
        }
        assert_eq!(hunt.beats, 1);
    }
}

#[test]
fn a_chaser_sees_six_cells_along_a_clear_line() {
    let pursuit = |text: &str| {
        let hunt = hunt(text);
        hunt.pursuit(Enemy {
            chases: true,
            ..hunt.enemies()[0]
        })
    };
    assert_eq!(pursuit("400000203"), Some(Pos::new(5, 0)));
    assert_eq!(pursuit("4000000203"), None);
    assert_eq!(pursuit("4010203"), None);

    let mut hunt = hunt("40000203");
    hunt.enemies[0].chases = true;
    pass_time(&mut hunt, 5 * 800);
    assert_eq!(hunt.outcome(), Some(Outcome::Lost));
}

#[test]
fn an_expedition_grows_scores_and_ends_after_three_lives() {
    let mut hunt = Hunt::deal(&Spec {
        mode: Mode::OldExpedition,
        ..Spec::STANDARD
    });
    for (round, side) in (1..=9).zip((9..).step_by(2)) {
        assert_eq!(
            (hunt.size(), hunt.level()),
            (Size::new(side, side), Level::ALL[(round - 1) / 4])
        );
        assert_eq!(hunt.enemies().iter().any(|enemy| enemy.chases), round >= 3);
        assert_well_formed(&hunt);
        (hunt.player, hunt.moves) = (hunt.map.treasure, hunt.par().unwrap());
        assert_eq!(
            Hunt {
                moves: hunt.moves * 2,
                ..hunt.clone()
            }
            .prize(),
            75 * round as u32
        );
        hunt.apply(&Move::NextRound).unwrap();
    }
    for lives in (0..3).rev() {
        let map = hunt.map().clone();
        hunt.player = hunt.enemies[0].at;
        assert_eq!(
            hunt.expedition()
                .map(|run| (run.round, run.lives, run.score)),
            Some((10, lives, 4500))
        );
        assert_eq!(hunt.has_next_round(), lives > 0);
        assert_eq!(hunt.apply(&Move::NextRound).is_ok(), lives > 0);
        assert_eq!(*hunt.map() != map, lives > 0);
    }
}

#[test]
fn the_levels_are_distinct_and_winnable() {
    let wins = |level| {
        (0..200)
            .filter(|&seed| bot::play(&mut deal(25, 25, level, seed)))
            .count()
            / 2
    };
    let rates = [wins(Level::Easy), wins(Level::Medium), wins(Level::Hard)];
    assert!(rates[0] >= 95, "{rates:?}");
    assert!((70..=92).contains(&rates[1]), "{rates:?}");
    assert!((25..=60).contains(&rates[2]), "{rates:?}");
}
