//! The run's promises: the same game at any frame rate, and a win in every round that is dealt.

use proptest::prelude::*;

use super::bots::Bot;
use super::enemies::Species;
use super::film::Recent;
use super::relics::Relic;
use super::rounds::{LAST_ROUND, Round};
use super::rules::Move;
use super::walker::{SECOND, TICK_MS, Walker};
use super::world::{End, World};
use super::{Expedition, Pace, Spec, solve};
use crate::engine::game::{Outcome, Rules, Snapshot};
use crate::engine::session::{Input, Session};
use crate::grid::search::distances;
use crate::grid::{Dir, Rng, Seed};
use crate::testing::{move_times, seeded, session_of};

fn round(number: u32, seed: u64) -> Expedition {
    Expedition::deal(&Spec {
        seed: Seed(seed),
        pace: Pace::Live,
        round: Some(number),
    })
}

fn run_of(session: &Session) -> &Expedition {
    session.board().downcast().unwrap()
}

/// Makes the strides with the moves that a live player has.
fn run_along(run: &mut Expedition, strides: &[Option<Dir>]) {
    for &stride in strides {
        if let Some(dir) = stride {
            run.apply(&Move::Steer(dir)).unwrap();
        }
        for _ in 0..4 {
            if run.world.end.is_none() {
                run.apply(&Move::Tick).unwrap();
            }
        }
    }
}

/// A round with nobody else in it.
fn alone(number: u32) -> World {
    let mut map = (*round(number, 1).world.map).clone();
    map.lairs.clear();
    World::new(map.into(), Default::default(), 0)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_solver_wins_every_round_at_the_games_own_pace(number in 1..=25u32, seed: u64) {
        let mut run = round(number, seed);
        let win = solve::win(&run.world).unwrap();
        run_along(&mut run, &win);
        prop_assert_eq!((run.outcome(), run.lives), (Some(Outcome::Won), 3));
    }

    #[test]
    fn a_map_is_whole_and_has_no_dead_end(number in 1..=14u32, seed: u64) {
        let map = round(number, seed).world.map;
        let steps = distances(&map.open, map.start);
        prop_assert!(map.open.size().w <= 13 && map.open.size().h <= 17);
        prop_assert!(map.open.iter().all(|cell| steps[cell].is_some() && map.ways(cell).count() >= 2));
        prop_assert!(map.gems.iter().all(|gem| map.gems.iter().filter(|other| other.distance(*gem) < 4).count() == 1));
        prop_assert!(map.lines.len() >= 2);
    }

    #[test]
    fn an_enemy_takes_the_turn_that_it_showed(number in 5..=12u32, seed: u64) {
        let mut world = round(number, seed).world;
        for _ in 0..200 {
            let before = world.enemies.clone();
            world.tick();
            for (was, now) in before.iter().zip(&world.enemies).filter(|(was, now)| was.walker.cell != now.walker.cell) {
                prop_assert_eq!((now.walker.cell, now.walker.dir), (was.walker.ahead(), was.next));
            }
        }
    }

    #[test]
    fn a_catch_is_seen_and_its_way_out_works(number in 5..=12u32, seed: u64) {
        let (mut run, mut rng, mut recent) = (round(number, seed), Rng::new(Seed(seed)), Recent::default());
        while run.world.end.is_none() {
            recent.note(&run.world);
            if rng.below(4) == 0 {
                run.apply(&Move::Steer(Dir::ALL[rng.below(4)])).unwrap();
            }
            run.apply(&Move::Tick).unwrap();
            prop_assert_eq!(&Snapshot::of(&run).restore::<Expedition>().unwrap().world.ticks, &run.world.ticks);
        }
        recent.note(&run.world);
        prop_assume!(run.world.end != Some(End::Found));
        prop_assert!(run.world.clearance() < 0.6);
        let Some(film) = recent.film() else { return Err(TestCaseError::reject("no way out")) };
        let mut world = film.fork.clone();
        for &stride in &film.strides {
            world.stride(stride, &mut |_| {});
            prop_assert!(!matches!(world.end, Some(End::Caught(_))));
        }
        prop_assert!(world.ticks >= run.world.ticks + SECOND || world.end == Some(End::Found));
        prop_assert!(film.at(0).is_some() && film.at(60_000).is_none());
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_run_is_the_same_at_any_frame_rate(seed: u64, frame_ms in 1..=100u64) {
        let play = |frame_ms: u64| {
            let (mut session, mut rng) = (session_of(&format!("hunt?mode=expedition&seed={seed}")), Rng::new(Seed(seed)));
            for _ in 0..120 {
                session.handle(if session.board().outcome().is_some() { Input::Confirm } else { Input::Run(Dir::ALL[rng.below(4)]) });
                let until = session.state().now + 50 + rng.below(400) as u64;
                while session.state().now < until {
                    session.advance((session.state().now + frame_ms).min(until));
                }
            }
            // This replays the log, and checks that it leads to the same position.
            move_times(&session);
            run_of(&session).clone()
        };
        let run = play(frame_ms);
        prop_assert!(run.moves() > 0);
        prop_assert_eq!(run, play(TICK_MS.into()));
    }
}

#[test]
fn the_hero_runs_five_cells_a_second_and_takes_an_early_turn() {
    let mut world = alone(7);
    let open = world.map.open.clone();
    let has_late_turn = |cell: crate::grid::Pos| {
        (0..3).all(|dx| open.has(cell.shifted(dx, 0)) && open.has(cell.shifted(dx, 1)) == (dx == 2))
    };
    let from = open.iter().find(|&cell| has_late_turn(cell)).unwrap();
    world.hero = Walker::on(from, Dir::Up, 4);
    world.steer(Dir::Right);
    world.tick();
    world.steer(Dir::Down);
    for _ in 1..3 * SECOND / 5 {
        world.tick();
    }
    assert_eq!((world.hero.cell, world.hero.done), (from.shifted(2, 1), 0));
}

#[test]
fn only_an_unbroken_line_pays_more() {
    let points = |pause: u32| {
        let mut world = alone(1);
        let line = world.map.lines[0].clone();
        let dir = line[0].dir_to(line[1]);
        world.hero = Walker::on(line[0], Dir::Up, 4);
        world.stride(None, &mut |_| {});
        for _ in 0..pause {
            world.stride(None, &mut |_| {});
        }
        for _ in 1..line.len() {
            world.stride(dir, &mut |_| {});
        }
        world.taken.points
    };
    assert_eq!([points(0), points(1)], [150, 50]);
}

#[test]
fn each_enemy_that_a_lamp_catches_is_worth_double() {
    let mut world = round(2, 1).world;
    world.hero = Walker::on(world.map.lamps[0], Dir::Up, 4);
    world.tick();
    let mut paid = Vec::new();
    for index in 0..3 {
        world.enemies[index].walker = Walker {
            cell: world.hero.cell,
            done: 0,
            ..world.enemies[index].walker
        };
        paid.extend(world.tick().iter().map(|gain| gain.points));
    }
    assert_eq!((paid, world.end), (vec![100, 200, 400], None));
}

#[test]
fn each_enemy_has_its_first_round_to_itself() {
    for (number, species) in (1..).zip(Species::ALL) {
        assert_eq!(Round::numbered(number).newcomer, Some(species));
        let lairs = &round(number, 3).world.map.lairs;
        assert!(!lairs.is_empty() && lairs.iter().all(|lair| lair.species == species));
    }
}

#[test]
fn a_shield_takes_one_catch() {
    let dealt = round(1, 1).world;
    let mut relics = super::relics::Relics::default();
    relics.add(Relic::Shield);
    let mut world = World::new(dealt.map, relics.into(), 1);
    world.hero.cell = world.enemies[0].walker.cell;
    world.tick();
    assert_eq!((world.end, world.shields), (None, 0));
    (world.safe, world.hero.cell) = (0, world.enemies[1].walker.cell);
    world.tick();
    assert_eq!(world.end, Some(End::Caught(1)));
}

#[test]
fn a_player_who_ignores_the_enemies_is_soon_out() {
    let rounds = (0..20).map(|seed| {
        let mut run = Expedition::deal(&Spec::at(Pace::Live, Seed(seed)));
        Bot::Careless.finish(&mut run, &mut Rng::new(Seed(seed)));
        run.round()
    });
    assert!(rounds.filter(|&round| round <= 3).count() >= 15);
}

#[test]
fn the_ending_leads_home_or_on_and_the_run_stays_won() {
    let finished = |seed| {
        let mut run = Expedition::deal(&Spec::at(Pace::Live, Seed(seed)));
        Bot::Careful.finish(&mut run, &mut Rng::new(Seed(seed)));
        run.is_at_ending().then_some(run)
    };
    let mut run = (0..30).find_map(finished).unwrap();
    assert_eq!(
        (run.round(), run.is_over(), run.choices()),
        (LAST_ROUND, false, vec![Move::GoOn, Move::GoHome])
    );
    let (mut home, score) = (run.clone(), run.score());
    home.apply(&Move::GoHome).unwrap();
    assert_eq!(
        (home.is_over(), home.outcome(), home.score()),
        (true, Some(Outcome::Won), score)
    );

    run.apply(&Move::GoOn).unwrap();
    assert_eq!((run.round(), run.score()), (LAST_ROUND + 1, score));
    let mut later = run.clone();
    assert!(later.apply(&Move::GoHome).is_err());
    later.world.end = Some(super::world::End::Found);
    assert_eq!(later.choices().last(), Some(&Move::GoHome));
    later.apply(&Move::GoHome).unwrap();
    assert_eq!(
        (later.is_over(), later.outcome()),
        (true, Some(Outcome::Won))
    );
    assert_eq!(
        Expedition::try_from(super::snapshot::Data::from(&later)).ok(),
        Some(later)
    );
    while !run.is_over() {
        run.apply(if run.world.end.is_some() {
            &Move::GoOn
        } else {
            &Move::Tick
        })
        .unwrap();
    }
    assert_eq!((run.lives, run.outcome()), (0, Some(Outcome::Won)));
}

#[test]
fn at_the_relaxed_pace_nothing_moves_until_the_player_does() {
    let mut session = session_of("hunt?mode=expedition&pace=relaxed&seed=7");
    let win = solve::win(&run_of(&session).world).unwrap();
    for stride in win {
        let before = run_of(&session).clone();
        session.advance(session.state().now + 900);
        assert_eq!(*run_of(&session), before);
        session.handle(stride.map_or(Input::Confirm, Input::Run));
    }
    assert_eq!(
        (session.board().outcome(), run_of(&session).offer().len()),
        (Some(Outcome::Won), 3)
    );
}
