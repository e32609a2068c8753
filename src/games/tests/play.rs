//! The clock, held keys and the computer's walk, through real games.

use crate::engine::AttemptId;
use crate::engine::game::Board;
use crate::engine::session::{Attempt, Countdown, Input, Phase, Session};
use crate::grid::Dir;
use crate::testing::{self, run_until, session_of};
use crate::text::Lang;

fn session(board: Board) -> Session {
    Session::new(board, Attempt::new(AttemptId(1), None), None, 0)
}

fn corridor() -> Session {
    let side = "#".repeat(40);
    session(Board::new(testing::maze(&format!(
        "{side}\nS{}E\n### {}\n### {}",
        " ".repeat(38),
        &side[4..],
        &side[4..]
    ))))
}

fn at(session: &Session) -> (u16, u16) {
    session.board().focus().into()
}

#[test]
fn a_tap_is_one_step_and_a_hold_twelve_a_second() {
    for (held, steps) in [(100, 1), (2000, 24)] {
        let mut session = corridor();
        session.handle(Input::Press(Dir::Right));
        run_until(&mut session, held);
        session.handle(Input::Release(Dir::Right));
        run_until(&mut session, 5000);
        assert_eq!(at(&session), (steps, 1));
    }
}

#[test]
fn a_turn_tapped_early_is_taken_when_it_opens() {
    let mut session = corridor();
    session.handle(Input::Press(Dir::Right));
    run_until(&mut session, 100);
    session.handle(Input::Press(Dir::Down));
    session.handle(Input::Release(Dir::Down));
    run_until(&mut session, 1000);
    assert_eq!(at(&session), (3, 2));
}

#[test]
fn the_clock_counts_only_time_played() {
    let mut session = corridor();
    run_until(&mut session, 3000);
    assert_eq!(
        (session.attempt().elapsed_ms, session.next_due()),
        (0, None)
    );
    session.handle(Input::Run(Dir::Right));
    run_until(&mut session, 13_000);
    session.handle(Input::Pause);
    run_until(&mut session, 73_000);
    session.handle(Input::Resume);
    run_until(&mut session, 74_000);
    session.advance(8 * 3_600_000);
    assert_eq!(
        (session.attempt().elapsed_ms, session.phase()),
        (11_000, Phase::Paused)
    );
}

#[test]
fn the_frame_rate_does_not_change_a_hunt() {
    let play = |frames_a_second: u64| {
        let mut session = session_of("hunt?seed=3");
        for dir in Dir::ALL {
            session.handle(Input::Run(dir));
        }
        (1..=5 * frames_a_second).for_each(|frame| session.advance(frame * 1000 / frames_a_second));
        session.board().to_board()
    };
    assert_eq!(serde_json::json!(play(30).snapshot())["hunt"]["beats"], 5);
    assert!(play(30) == play(60));
    assert_eq!(play(60), play(144));
}

#[test]
fn a_resumed_hunt_waits_for_the_next_move() {
    let mut session = session(Board::new(testing::hunt("4000310002")));
    session.handle(Input::Run(Dir::Right));
    session.handle(Input::Pause);
    let paused = session.board().to_board();
    session.handle(Input::Resume);
    run_until(&mut session, 5000);
    assert_eq!(
        (session.phase(), session.board().to_board()),
        (Phase::Ready, paused)
    );
}

#[test]
fn the_computer_walks_the_shortest_route_until_stopped() {
    let mut session = corridor();
    session.handle(Input::Solve);
    assert_eq!(
        session.status(Lang::English),
        "A* found the shortest route: 39 steps."
    );
    run_until(&mut session, 500);
    session.handle(Input::Solve);
    run_until(&mut session, 2000);
    assert_eq!(at(&session), (10, 1));
    assert!(
        session.surroundings(Lang::English).starts_with("Open:"),
        "no route is left to tell"
    );
    session.handle(Input::Solve);
    run_until(&mut session, 9000);
    assert_eq!(
        (
            session.phase(),
            session.board().moves(),
            session.attempt().assisted
        ),
        (Phase::Won, 39, true)
    );
}

#[test]
fn the_dot_follows_a_quick_drag_round_a_corner() {
    let mut session = session(Board::new(testing::maze(
        "#######\nS     #\n### # #\n#   # #\n##### #\n#     E\n#######",
    )));
    for cell in [(4, 1), (5, 3), (4, 5)] {
        session.handle(Input::Lead(cell.into()));
    }
    run_until(&mut session, 1000);
    assert_eq!(at(&session), (4, 5));
}

#[test]
fn a_key_held_into_a_wall_gets_the_walls_message() {
    let mut session = session(Board::new(testing::hunt("4001\n1031")));
    session.handle(Input::Press(Dir::Right));
    run_until(&mut session, 1000);
    assert_eq!(session.status(Lang::English), "That's a wall.");
}

#[test]
fn a_hunt_that_is_loaded_between_beats_shows_how_far_the_beat_has_come() {
    let mut session = session(Board::new(testing::hunt("4000310002\neasy")));
    session.handle(Input::Run(Dir::Right));
    run_until(&mut session, 1400);
    let loaded = Session::new(
        session
            .kind()
            .code()
            .restore(&session.board().snapshot(), None)
            .unwrap(),
        session.attempt().clone(),
        None,
        0,
    );
    assert_eq!(
        loaded.play().extras(loaded.state()).countdown,
        Some(Countdown::Time {
            passed_ms: 400,
            total_ms: 1000
        })
    );
}

#[test]
fn no_game_shows_more_than_three_figures() {
    for link in [
        "maze?seed=1",
        "hunt?seed=1",
        "hunt?mode=old-expedition&seed=1",
        "mines?seed=1&start=4,4",
    ] {
        let session = session_of(link);
        assert!(session.play().figures(session.state()).len() <= 3, "{link}");
        assert!(
            session.play().final_figures(session.state()).len() <= 3,
            "{link}"
        );
    }
}
