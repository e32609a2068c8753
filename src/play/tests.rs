use super::*;
use crate::games::maze::{self, Algorithm};
use crate::games::{Board, Game, Keyword, Recipe, hunt, mines};
use crate::grid::{Seed, Size, Trace};
use crate::testing;

fn session(board: Board) -> Session {
    Session::new(board, Attempt::new(Seed(1), None), 0)
}

fn dealt(recipe: Recipe) -> Session {
    Session::new(recipe.deal().unwrap(), Attempt::new(Seed(1), Some(recipe)), 0)
}

fn corridor() -> Session {
    let side = "#".repeat(40);
    session(Board::Maze(testing::maze(&format!(
        "{side}\nS{}E\n### {}\n### {}",
        " ".repeat(38),
        &side[4..],
        &side[4..]
    ))))
}

/// Wakes the session whenever it asks to be, as the browser does.
fn run_until(session: &mut Session, end: Ms) {
    while let Some(due) = session.next_due().filter(|&due| due < end) {
        session.advance(due);
        answer_all(session);
    }
    session.advance(end);
}

fn answer_all(session: &mut Session) {
    let question = |signal| if let Signal::Ask(question) = signal { Some(question) } else { None };
    while let Some(question) = session.take_signals().into_iter().find_map(question) {
        session.receive(question.answer());
    }
}

fn act(session: &mut Session, intent: Intent) {
    session.act(intent);
    answer_all(session);
}

fn at(session: &Session) -> (u16, u16) {
    session.board().game().focus().into()
}

#[test]
fn a_tap_is_one_step_and_a_hold_twelve_a_second() {
    for (held, steps) in [(100, 1), (2000, 24)] {
        let mut session = corridor();
        session.act(Intent::Press(Dir::Right));
        run_until(&mut session, held);
        session.act(Intent::Release(Dir::Right));
        run_until(&mut session, 5000);
        assert_eq!(at(&session), (steps, 1));
    }
}

#[test]
fn a_turn_tapped_early_is_taken_when_it_opens() {
    let mut session = corridor();
    session.act(Intent::Press(Dir::Right));
    run_until(&mut session, 100);
    session.act(Intent::Press(Dir::Down));
    session.act(Intent::Release(Dir::Down));
    run_until(&mut session, 1000);
    assert_eq!(at(&session), (3, 2));
}

#[test]
fn the_clock_counts_only_time_played() {
    let mut session = corridor();
    run_until(&mut session, 3000);
    assert_eq!((session.attempt().elapsed_ms, session.next_due()), (0, None));
    session.act(Intent::Run(Dir::Right));
    run_until(&mut session, 13_000);
    session.act(Intent::Pause);
    run_until(&mut session, 73_000);
    session.act(Intent::Resume);
    run_until(&mut session, 74_000);
    session.advance(8 * 3_600_000);
    assert_eq!((session.attempt().elapsed_ms, session.phase()), (11_000, Phase::Paused));
}

#[test]
fn the_frame_rate_does_not_change_a_hunt() {
    let play = |frames_a_second: u64| {
        let mut session = dealt(Recipe::Hunt(hunt::Spec { seed: Seed(3), ..hunt::Spec::STANDARD }));
        for dir in Dir::ALL {
            session.act(Intent::Run(dir));
        }
        (1..=5 * frames_a_second).for_each(|frame| session.advance(frame * 1000 / frames_a_second));
        session.board().clone()
    };
    assert!(matches!(play(30), Board::Hunt(hunt) if hunt.beats() == 5));
    assert!(play(30) == play(60) && play(60) == play(144));
}

#[test]
fn a_resumed_hunt_waits_for_the_next_move() {
    let mut session = session(Board::Hunt(testing::hunt("4000310002")));
    session.act(Intent::Run(Dir::Right));
    session.act(Intent::Pause);
    let paused = session.board().clone();
    session.act(Intent::Resume);
    run_until(&mut session, 5000);
    assert_eq!((session.phase(), session.board()), (Phase::Ready, &paused));
}

#[test]
fn the_computer_walks_the_shortest_route_until_stopped() {
    let mut session = corridor();
    session.act(Intent::Solve);
    assert_eq!(*session.notice(), Notice::Route(39));
    run_until(&mut session, 500);
    session.act(Intent::Solve);
    run_until(&mut session, 2000);
    assert_eq!((at(&session), session.route().0.len()), ((10, 1), 0));
    session.act(Intent::Solve);
    run_until(&mut session, 9000);
    assert_eq!((session.phase(), session.board().game().moves(), session.attempt().assisted), (Phase::Won, 39, true));
}

#[test]
fn a_flag_before_the_first_cell_changes_nothing_else() {
    for &layout in mines::Layout::ALL {
        let mut session = dealt(Recipe::Mines(mines::Spec { layout, mines: 30, ..mines::Spec::STANDARD }));
        act(&mut session, Intent::Mark { cell: Pos::new(0, 0), questions: false });
        assert_eq!(session.phase(), Phase::Ready);
        act(&mut session, Intent::Choose(Pos::new(4, 4)));
        let Board::Mines(game) = session.board() else { unreachable!() };
        assert_eq!((session.phase(), game.field().unwrap().mines().count()), (Phase::Playing, 30));
    }
}

#[test]
fn hints_alone_win_a_no_guess_game_with_or_without_flags() {
    for flags in [true, false] {
        let mut session = dealt(Recipe::Mines(mines::Spec::preset(mines::Preset::Expert, mines::Layout::NoGuess)));
        act(&mut session, Intent::Confirm);
        while session.phase() == Phase::Playing {
            act(&mut session, Intent::Hint);
            act(&mut session, Intent::Hint);
            let Notice::Because(proof, false) = session.notice().clone() else { panic!("{:?}", session.notice()) };
            match proof.is_mine {
                true if flags => act(&mut session, Intent::Mark { cell: proof.cell, questions: false }),
                true => {}
                false => act(&mut session, Intent::Confirm),
            }
        }
        assert_eq!(session.phase(), Phase::Won);
    }
}

#[test]
fn an_answer_about_an_older_position_is_dropped() {
    let mut session = session(Board::Mines(testing::mines("*.*.\n....\n*..*")));
    session.act(Intent::Choose(Pos::new(1, 0)));
    session.act(Intent::Hint);
    session.act(Intent::Choose(Pos::new(1, 1)));
    answer_all(&mut session);
    assert_eq!(*session.notice(), Notice::Goal);
}

#[test]
fn autoplay_steps_one_move_at_a_time_and_lifts_wrong_flags() {
    let mut session = dealt(Recipe::Mines(mines::Spec::STANDARD));
    Size::new(9, 9).cells().for_each(|cell| act(&mut session, Intent::Mark { cell, questions: false }));
    act(&mut session, Intent::Solve);
    act(&mut session, Intent::Control(Control::Step));
    run_until(&mut session, 5000);
    assert_eq!(session.board().game().moves(), 82);
    act(&mut session, Intent::Control(Control::PlayOrPause));
    run_until(&mut session, 60_000);
    assert_eq!(session.phase(), Phase::Won);
}

#[test]
fn a_lesson_ends_on_the_very_maze_and_route() {
    for &algorithm in Algorithm::ALL {
        let spec = maze::Spec { size: Size::new(15, 11), level: maze::Level::Hard, algorithm, ..maze::Spec::STANDARD };
        let plan = maze::generate(&spec, &mut Trace::off());
        let finished = |topic| {
            let mut lesson = Lesson::new(topic, spec, &plan, 0);
            while let Some(due) = lesson.next_due() {
                lesson.advance(due);
            }
            lesson.replays
        };
        let carved = &finished(Topic::Carving)[0];
        assert_eq!((&carved.plan, carved.frontier.count()), (&plan, 0), "{algorithm:?}");

        let maze = maze::Maze::from_plan(plan.clone()).unwrap();
        for replay in finished(Topic::Comparison) {
            assert_eq!(replay.route(), maze.way_out().as_deref());
            assert!(replay.explored_count == replay.explored.count() && replay.explored.has(maze.focus()));
        }
    }
}

#[test]
fn odds_wait_for_the_first_cell_and_make_way_for_a_verdict() {
    let mut session = dealt(Recipe::Mines(mines::Spec { seed: Seed(7), ..mines::Spec::STANDARD }));
    act(&mut session, Intent::ToggleOdds);
    assert_eq!((session.phase(), session.odds(), session.attempt().assisted), (Phase::Ready, None, false));

    act(&mut session, Intent::Choose(Size::new(9, 9).centre()));
    assert!(session.odds().is_some() && session.attempt().assisted);

    let Board::Mines(game) = session.board() else { unreachable!() };
    let mine = game.field().unwrap().mines().iter().next().unwrap();
    act(&mut session, Intent::Choose(mine));
    assert!(matches!(session.notice(), Notice::Verdict(_)) && session.odds().is_none());
}
