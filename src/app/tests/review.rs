//! Reviewing a game, and playing on from it.

use super::*;
use crate::engine::session::{Input, PlaybackControl};
use crate::grid::Dir;
use crate::store::Save;
use crate::tools;
use crate::tools::review::OpenReview;

pub fn opened<T>(tab: &Tab, read: impl FnOnce(&OpenReview) -> T) -> T {
    read(tab.tool::<tools::review::Review>().opened().unwrap())
}

pub fn problem(tab: &Tab) -> String {
    tab.tool::<tools::review::Review>()
        .problem(Lang::English)
        .unwrap()
}

fn steps(tab: &Tab) -> (u32, u32) {
    opened(tab, |view| view.facts().steps.unwrap())
}

fn act(tab: &mut Tab, action: tools::review::Action) {
    tab.act(Action::on_tool(tools::review::Review::act, action));
}

pub fn review_result(tab: &mut Tab) {
    let address = tab.way_to("Review");
    tab.visit(&address);
}

/// A tab in the review of a maze with one wrong turn, and how many moves that took.
fn in_review(disk: &Disk) -> (Tab, u32) {
    let mut tab = Tab::open(disk, MAZE);
    tab.pace(2);
    tab.escape(5000);
    let moves = tab.moves();
    review_result(&mut tab);
    (tab, moves)
}

#[test]
fn keys_step_and_jump_and_the_address_follows() {
    let disk = Disk::default();
    let (mut tab, moves) = in_review(&disk);
    for (key, step) in [
        ("ArrowLeft", 0),
        ("End", moves),
        ("ArrowRight", moves),
        ("ArrowLeft", moves - 1),
        ("Home", 0),
        ("ArrowDown", 1),
        ("ArrowRight", 2),
    ] {
        tab.press(key);
        assert_eq!(steps(&tab), (step, moves), "{key}");
    }
    let address = tab.address().to_owned();
    tab.visit(OTHER_MAZE);
    assert_eq!(steps(&Tab::open(&disk, &address)), (2, moves));
}

#[test]
fn playback_keeps_to_real_time() {
    let (mut tab, moves) = in_review(&Disk::default());
    tab.act(Action::Play(Input::Playback(PlaybackControl::PlayOrPause)));
    for (tenths, step) in [(1, 1), (3, 2), (40, 3), (20, moves)] {
        (0..tenths).for_each(|_| tab.wait(100));
        assert_eq!(steps(&tab).0, step);
    }
    assert!(!opened(&tab, |view| view.playback.is_running));
}

#[test]
fn trying_from_a_step_leaves_the_record_alone() {
    let disk = Disk::default();
    let (mut tab, _) = in_review(&disk);
    let records: Vec<_> = tab.app.library.history().records.all().cloned().collect();
    tab.press("End");
    act(&mut tab, tools::review::Action::TryFromHere);
    assert_eq!(tab.game_view().heading[1], "Practice");
    tab.step(Dir::Left);

    let mut tab = Tab::open(&disk, tab.address());
    assert_eq!(tab.game_view().heading[1], "Practice");
    tab.escape(0);
    assert_eq!(tab.news(), "Practice doesn't count in your records.");
    assert_eq!(
        tab.app
            .library
            .history()
            .records
            .all()
            .cloned()
            .collect::<Vec<_>>(),
        records
    );
}

#[test]
fn a_race_tells_who_was_ahead_and_back_returns_to_the_review() {
    let (mut tab, moves) = in_review(&Disk::default());
    act(&mut tab, tools::review::Action::Race);
    tab.escape(1000);
    assert_eq!(
        tab.game_view().result.as_ref().unwrap().verdict.as_deref(),
        Some("You win! Your earlier run was 4.66 s behind.")
    );
    tab.go(-1);
    assert_eq!(steps(&tab), (0, moves));
}

#[test]
fn a_downloaded_review_opens_as_a_review_and_replaces_no_game() {
    let (mut tab, moves) = in_review(&Disk::default());
    let (_, file) = tab.download(Action::on_tool(
        tools::review::Review::act,
        tools::review::Action::Download,
    ));
    for is_database_broken in [false, true] {
        let disk = Disk::default();
        disk.is_database_broken.set(is_database_broken);
        let mut other = Tab::open(&disk, OTHER_MAZE);
        other.pace(3);
        other.import(&file);
        assert_eq!(steps(&other), (0, moves));
        assert_eq!(steps(&Tab::open(&disk, other.address())), (0, moves));
        other.act(Action::Up);
        assert_eq!(other.moves(), 3);
    }
}

#[test]
fn the_review_of_a_version_1_save_starts_where_it_was_loaded() {
    let json = include_str!("../../../tests/fixtures/v1/maze.json");
    let save = Save::read(json).unwrap();
    let mut tab = Tab::open(&Disk::default(), "#/");
    tab.accept(json.as_bytes());
    tab.escape(0);
    let moves = tab.moves() - save.board.moves();
    review_result(&mut tab);
    assert_eq!(
        opened(&tab, |view| (
            view.facts().at,
            view.facts().steps,
            view.finish().is_some()
        )),
        (save.board.focus(), Some((0, moves)), false)
    );
}

#[test]
fn a_game_that_is_not_kept_gets_a_message() {
    let tab = Tab::open(&Disk::default(), "#/review?game=77");
    assert!(problem(&tab).contains("isn't in this browser"));
}
