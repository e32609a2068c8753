//! Logs in saves, autosaves and the history.

use super::*;
use crate::engine::AttemptId;
use crate::engine::session::{Attempt, Input, Log};
use crate::games::mines::Mines;
use crate::grid::Dir;
use crate::store;
use crate::store::{Record, Save};
use crate::testing::{move_times, session_of};

fn log_keys(tab: &Tab) -> usize {
    tab.app
        .library
        .store()
        .keys()
        .iter()
        .filter(|key| matches!(key, Key::LogPiece(_)))
        .count()
}

#[test]
fn an_autosave_stays_small_and_its_log_comes_back_whole() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, MAZE);
    tab.pace(4000);
    assert!(
        tab.app
            .library
            .store()
            .get(&Key::Autosave(kind("maze")))
            .unwrap()
            .len()
            < 3000
    );
    assert_eq!(log_keys(&tab), 5);
    let times = move_times(tab.app.session().unwrap());

    let mut tab = Tab::open(&disk, MAZE);
    assert_eq!(move_times(tab.app.session().unwrap()), times);
    tab.pace(2);
    assert_eq!(log_keys(&tab), 5);

    tab.visit(OTHER_MAZE);
    assert_eq!(log_keys(&tab), 0);
    tab.accept_offer();
    assert_eq!(move_times(tab.app.session().unwrap()).len(), 4002);
}

#[test]
fn a_game_outlives_a_lost_piece_of_its_log() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, MAZE);
    tab.pace(1000);
    let piece = tab
        .app
        .library
        .store()
        .keys()
        .into_iter()
        .find(|key| matches!(key, Key::LogPiece(_)));
    tab.app.library.store().remove(&piece.unwrap());
    assert_eq!(Tab::open(&disk, MAZE).moves(), 1000);
}

#[test]
fn past_the_limit_a_game_plays_on_without_a_log() {
    let mut session = session_of(MAZE);
    for step in 0..200_002 {
        assert_eq!(session.log().is_kept(), (1..=200_000).contains(&step));
        session.handle(Input::Step([Dir::Right, Dir::Left][step % 2]));
    }
    let json = Save::of_session(None, 0, &session, &[]);
    assert!(json.len() < 1000);
    let save = Save::read_from_file(&json).unwrap();
    assert_eq!(
        (save.board.moves(), save.log.unwrap().is_kept()),
        (200_002, false)
    );
}

#[test]
fn an_expert_game_with_every_flag_and_click_takes_under_two_kilobytes() {
    let mut session = session_of("mines?w=30&h=16&mines=99&layout=opening&seed=1");
    session.handle(Input::Confirm);
    let mines = session
        .board()
        .downcast::<Mines>()
        .unwrap()
        .field()
        .unwrap()
        .mines()
        .clone();
    for cell in mines.size().cells() {
        session.advance(session.state().now + 700);
        if !session
            .board()
            .downcast::<Mines>()
            .unwrap()
            .open_cells()
            .has(cell)
        {
            session.handle(if mines.has(cell) {
                Input::Mark(cell)
            } else {
                Input::Choose(cell)
            });
        }
    }
    assert!(session.log().count > 300);
    let json = Save::of_session(None, 0, &session, &[]);
    assert!(json.split_once(r#""log":"#).unwrap().1.len() < 2000);
}

#[test]
fn an_illegal_move_in_a_file_is_named() {
    let mut session = session_of(MAZE);
    session.handle(Input::Step(Dir::Right));
    let mut log: Log = session.log().clone();
    log.push(10, &Dir::Left);
    log.push(20, &Dir::Up);
    let save = Save {
        log: Some(log),
        ..Save::new(session.attempt().clone(), session.board().to_board())
    };
    let mut tab = Tab::open(&Disk::default(), "#/");
    tab.import(save.to_json().as_bytes());
    assert_eq!(
        tab.import_view().error.unwrap(),
        "This file could not be opened. Move 3 of its log is not a legal move."
    );
}

#[test]
fn the_history_keeps_the_latest_games_the_best_and_the_starred() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    tab.escape(100);
    let best = tab.app.session().unwrap().attempt().clone();
    let board = tab.app.session().unwrap().board().to_board();
    for number in 1..=1005 {
        let attempt = Attempt {
            id: AttemptId(number),
            elapsed_ms: 9000,
            ..best.clone()
        };
        let (history, store) = tab.app.library.history_and_store();
        history.note(
            store,
            Record::of(&attempt, &*board, 1_000_000 + number).unwrap(),
            0,
        );
        history.keep_for_review(store, attempt.id, "{}".into());
        tab.app.library.star(AttemptId(2), true);
        tab.act(Action::Tick);
    }
    let ids = tab.app.library.history().kept.ids();
    assert_eq!(
        [
            best.id,
            AttemptId(1),
            AttemptId(2),
            AttemptId(5),
            AttemptId(6)
        ]
        .map(|id| ids.contains(&id)),
        [true, false, true, false, true]
    );
    assert_eq!(ids.len(), 1002);
}

#[test]
fn a_backup_carries_reviews_and_stars() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    tab.escape(100);
    let id = tab.app.session().unwrap().attempt().id;
    tab.app.library.star(id, true);
    tab.visit(OTHER_MAZE);
    let (_, backup) = tab.download(Action::Page(PageAction::Download(Download::Backup)));

    let disk = Disk::default();
    Tab::open(&disk, "#/").accept(&backup);
    let tab = Tab::open(&disk, &store::link::review_of(id));
    assert_eq!(
        review::opened(&tab, |view| view.is_starred(tab.app.library.history())),
        Some(true)
    );
}
