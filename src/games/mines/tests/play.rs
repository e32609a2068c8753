//! Hints, odds and autoplay, through a session.

use std::any::Any;

use crate::engine::AttemptId;
use crate::engine::link::Recipe;
use crate::engine::session::{Attempt, Input, Phase, Play, PlaybackControl, Session};
use crate::games::mines::controls::{MinesControls, Notice};
use crate::games::mines::{Layout, Mines, Preset, Spec, Target};
use crate::grid::{Pos, Seed, Size};
use crate::testing::{answer_all, board, run_until, session_of};
use crate::text::{Keyword, Lang};

fn dealt(spec: &Spec) -> Session {
    session_of(&Recipe::of::<Mines>(spec).address())
}

fn controls(session: &Session) -> &MinesControls {
    (session.play() as &dyn Any)
        .downcast_ref::<Play<MinesControls>>()
        .unwrap()
        .controls()
}

fn act(session: &mut Session, input: Input) {
    session.handle(input);
    answer_all(session);
}

/// Presses Hint until it names a cell.
pub(super) fn follow_hint(session: &mut Session) -> Target {
    loop {
        act(session, Input::Hint);
        if let Some((_, target)) = controls(session).notice.remark().unwrap().marks.target {
            return target;
        }
    }
}

#[test]
fn a_flag_before_the_first_cell_changes_nothing_else() {
    for &layout in Layout::ALL {
        let mut session = dealt(&Spec {
            layout,
            mines: 30,
            ..Spec::STANDARD
        });
        act(&mut session, Input::Mark(Pos::new(0, 0)));
        assert_eq!(session.phase(), Phase::Ready);
        act(&mut session, Input::Choose(Pos::new(4, 4)));
        let game = session.board().downcast::<Mines>().unwrap();
        assert_eq!(
            (session.phase(), game.field().unwrap().mines().count()),
            (Phase::Playing, 30)
        );
    }
}

#[test]
fn hints_alone_win_a_no_guess_game_with_or_without_flags() {
    for flags in [true, false] {
        let mut session = dealt(&Spec::preset(Preset::Expert, Layout::NoGuess));
        act(&mut session, Input::Confirm);
        while session.phase() == Phase::Playing {
            // Tapping the marked cell does as the hint says, whichever that is.
            if follow_hint(&mut session) == Target::Safe || flags {
                act(&mut session, Input::Confirm);
            }
        }
        assert_eq!(session.phase(), Phase::Won);
    }
}

#[test]
fn an_answer_about_an_older_position_is_dropped() {
    let mut session = Session::new(
        board("*.*.\n....\n*..*"),
        Attempt::new(AttemptId(1), None),
        None,
        0,
    );
    session.handle(Input::Choose(Pos::new(1, 0)));
    session.handle(Input::Hint);
    session.handle(Input::Choose(Pos::new(1, 1)));
    answer_all(&mut session);
    assert_eq!(controls(&session).notice, Notice::Goal);
}

#[test]
fn autoplay_steps_one_move_at_a_time_and_lifts_wrong_flags() {
    let mut session = dealt(&Spec::STANDARD);
    Size::new(9, 9)
        .cells()
        .for_each(|cell| act(&mut session, Input::Mark(cell)));
    act(&mut session, Input::Solve);
    act(&mut session, Input::Playback(PlaybackControl::Step));
    run_until(&mut session, 5000);
    assert_eq!(session.board().moves(), 82);
    act(&mut session, Input::Playback(PlaybackControl::PlayOrPause));
    run_until(&mut session, 60_000);
    assert_eq!(session.phase(), Phase::Won);
}

#[test]
fn odds_wait_for_the_first_cell_and_leave_a_verdict_standing() {
    let mut session = dealt(&Spec {
        seed: Seed(7),
        ..Spec::STANDARD
    });
    act(&mut session, Input::ToggleAnalysis);
    assert_eq!(
        (
            session.phase(),
            controls(&session).odds.is_some(),
            session.attempt().assisted
        ),
        (Phase::Ready, false, false)
    );

    act(&mut session, Input::Choose(Size::new(9, 9).centre()));
    assert!(controls(&session).odds.is_some());
    assert!(session.attempt().assisted);

    let game = session.board().downcast::<Mines>().unwrap();
    let mine = game.field().unwrap().mines().iter().next().unwrap();
    act(&mut session, Input::Choose(mine));
    assert!(matches!(controls(&session).notice, Notice::Verdict(_)));
    for shows_odds in [false, true] {
        act(&mut session, Input::ToggleAnalysis);
        assert_eq!(controls(&session).odds.is_some(), shows_odds);
        assert!(matches!(controls(&session).notice, Notice::Verdict(_)));
    }
}

#[test]
fn autoplay_owns_its_own_loss_and_falls_silent_when_stopped() {
    let mut session = session_of("mines?w=9&h=9&mines=60&layout=classic&seed=1");
    act(&mut session, Input::Solve);
    run_until(&mut session, 60_000);
    assert!(
        session
            .status(Lang::English)
            .starts_with("Autoplay had to guess")
    );

    let mut session = dealt(&Spec::preset(Preset::Expert, Layout::NoGuess));
    act(&mut session, Input::Solve);
    run_until(&mut session, 1000);
    act(&mut session, Input::Solve);
    assert_eq!(session.status(Lang::English), "");
}
