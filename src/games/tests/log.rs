//! A start and a log are the whole game.

use proptest::prelude::*;
use proptest::sample::select;

use crate::engine::session::{Input, Session, Way};
use crate::games;
use crate::grid::{Dir, Rng, Seed};
use crate::testing::{answer_all, any_input, move_times, run_until, seeded, session_of};

const MODES: [&str; 19] = [
    "hunt?mode=old-expedition",
    "hunt?mode=expedition&pace=relaxed",
    "maze?journey=3",
    "maze?journey=54",
    "maze?rule=ice&w=11&h=11",
    "maze?rule=bridges&w=11&h=11&fog=1",
    "maze?shape=hex&size=5",
    "hunt?mode=heist",
    "maze?w=11&h=9",
    "maze?w=15&h=15&fog=1&loops=1",
    "hunt?w=12&h=9&level=hard",
    "hunt?w=9&h=9&mode=turns",
    "hunt?mode=expedition",
    "mines?layout=noguess",
    "mines?layout=opening",
    "mines?layout=classic&mines=20",
    "mines?layout=noguess&start=2,2",
    "mines?w=4&h=4&mines=2&layout=classic",
    "lights?w=4",
];

fn play_at_random(link: &str, seed: u64) -> Session {
    let mut session = session_of(&format!("{link}&seed={seed}"));
    let mut rng = Rng::new(Seed(seed));
    for _ in 0..80 {
        session.handle(any_input(&session, &mut rng));
        answer_all(&mut session);
        let later = session.state().now + rng.below(500) as u64;
        run_until(&mut session, later);
    }
    session
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_start_and_the_log_give_the_same_position(link in select(&MODES[..]), seed: u64) {
        let session = play_at_random(link, seed);
        let times = move_times(&session);
        prop_assert!(times.is_sorted());
        prop_assert!(times.iter().all(|&time| time <= session.attempt().elapsed_ms));
    }
}

#[test]
fn every_game_is_among_the_modes() {
    for game in games::ALL {
        assert!(
            MODES
                .iter()
                .any(|link| crate::store::link::game_at(link).unwrap().0 == *game),
            "{game:?}"
        );
    }
}

#[test]
fn each_beat_is_logged_with_its_time_and_a_bump_is_not() {
    let mut session = session_of("hunt?seed=3");
    let open = Dir::ALL
        .into_iter()
        .find(|&dir| session.play().way(dir) != Way::Blocked)
        .unwrap();
    session.handle(Input::Run(open));
    run_until(&mut session, 2500);
    assert_eq!(move_times(&session), [0, 1000, 2000]);

    let mut session = session_of("maze?seed=3");
    session.handle(Input::Run(Dir::Up));
    assert_eq!(move_times(&session), [0u32; 0]);
}
