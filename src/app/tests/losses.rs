//! Ways in which work could be lost, one at a time.

use super::*;
use crate::store::database::Reply;
use crate::store::{BUTTONS, Setting};
use crate::{store, tools};

pub fn maze(seed: u64) -> String {
    format!("#/maze?w=11&h=11&level=natural&algo=backtracker&seed={seed}")
}

fn backup(tab: &mut Tab) -> Vec<u8> {
    tab.download(Action::Page(PageAction::Download(Download::Backup)))
        .1
}

fn leave_mazes(tab: &mut Tab, seeds: std::ops::Range<u64>, moves: u32) {
    for seed in seeds {
        tab.visit(&maze(seed));
        tab.pace(moves);
    }
    tab.visit(&maze(9999));
}

#[test]
fn a_merge_pushes_no_recent_game_out() {
    let disk = Disk::default();
    let (mut ours, mut theirs) = (Tab::open(&disk, "#/"), Tab::open(&Disk::default(), "#/"));
    leave_mazes(&mut ours, 0..3, 6);
    theirs.wait(100_000);
    leave_mazes(&mut theirs, 100..200, 4);
    ours.accept(&backup(&mut theirs));
    assert_eq!(Tab::open(&disk, "#/saves").recent().len(), 103);
}

#[test]
fn tries_at_one_board_take_one_place_and_trivial_games_go_first() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    leave_mazes(&mut tab, 0..1, 20);
    for _ in 0..5 {
        tab.pace(1);
        tab.act(Action::Restart);
    }
    assert_eq!(moves_of(&tab.recent()), [1, 20]);
    leave_mazes(&mut tab, 100..210, 1);
    assert_eq!((tab.recent().len(), tab.recent()[99].1), (100, 20));
}

#[test]
fn a_shorter_try_never_pushes_out_a_longer_one() {
    for (longer, shorter) in [(20, 6), (2, 1)] {
        let mut tab = Tab::open(&Disk::default(), MAZE);
        tab.pace(longer);
        tab.act(Action::Restart);
        tab.pace(shorter);
        tab.act(Action::NewGame);
        assert_eq!(moves_of(&tab.recent()), [shorter, longer]);
    }
}

#[test]
fn a_download_holds_what_is_in_memory() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, MAZE);
    tab.pace(2);
    disk.limit.set(Some(0));
    tab.pace(8);
    tab.act(Action::Set(Setting::Toggle(BUTTONS, true)));
    for download in [
        Download::Slot(Key::Autosave(kind("maze"))),
        Download::Backup,
    ] {
        let mut other = Tab::open(&Disk::default(), "#/");
        other.accept(
            &tab.download(Action::Page(PageAction::Download(download.clone())))
                .1,
        );
        other.visit("#/maze");
        assert_eq!(other.moves(), 10);
        assert_eq!(
            other.app.library.settings().is_on(BUTTONS),
            download == Download::Backup
        );
    }
}

#[test]
fn a_failed_read_is_not_taken_for_no_data() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, MAZE);
    tab.escape(100);
    let review = tab.way_to("Review");
    tab.visit(OTHER_MAZE);
    disk.is_database_broken.set(true);
    backup(&mut tab);
    assert!(tab.alert().unwrap().contains("incomplete"));
    tab.visit(&review);
    assert!(review::problem(&tab).contains("couldn't read"));
}

#[test]
fn a_page_that_closes_during_a_merge_has_merged_nothing() {
    let mut theirs = Tab::open(&Disk::default(), MAZE);
    theirs.pace(1);
    theirs.save("Theirs");
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, "#/");
    tab.is_database_late = true;
    tab.accept(&backup(&mut theirs));
    let tab = Tab::open(&disk, "#/");
    assert_eq!((tab.slots().len(), tab.record_count()), (0, 0));
}

#[test]
fn an_erased_database_is_written_back() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, MAZE);
    tab.escape(100);
    leave_mazes(&mut tab, 5..6, 2);
    tab.wait(2000);
    disk.rows.borrow_mut().clear();
    tab.act(Action::Database(Reply::Erased));
    let tab = Tab::open(&disk, "#/");
    assert_eq!((tab.record_count(), tab.recent().len()), (2, 1));
}

#[test]
fn clearing_records_asks_and_stays_on_the_category() {
    let mut tab = Tab::open(&Disk::default(), "#/maze?w=7&h=7&seed=1");
    tab.escape(100);
    tab.visit(MAZE);
    tab.escape(100);
    tab.visit("#/records");
    let page = tab.records_view();
    let shown = page.shown.as_ref().unwrap();
    let question = shown.clear.clone().unwrap();
    assert!(question.question.contains("1 game of Natural · 11×11"));
    tab.act(question.yes.action);
    let after = tab.records_view();
    assert_eq!(
        after.shown.as_ref().map(|it| (&it.group, &it.clear)),
        Some((&shown.group, &None))
    );
    tab.visit("#/help");
    tab.go(-1);
    assert_eq!(
        tab.records_view().shown.as_ref().unwrap().group,
        shown.group
    );
}

#[test]
fn every_tool_opens_as_it_was_left() {
    let disk = Disk::default();
    for (page, values) in [
        ("analyse", "mines=1&rows=1H-HH"),
        ("worksheet", "count=2&title=Friday"),
        ("lab", "search=bfs&step=2"),
        ("shape", "mask=4x2._w"),
    ] {
        let mut tab = Tab::open(&disk, &format!("#/{page}?{values}"));
        let address = tab.address().to_owned();
        tab.visit("#/");
        assert_eq!(Tab::open(&disk, &format!("#/{page}")).address(), address);
    }
}

#[test]
fn a_worksheet_keeps_its_choices_on_the_way_to_a_shape_and_back() {
    let mut tab = Tab::open(&Disk::default(), "#/worksheet?count=2&title=Friday");
    tab.visit("#/shape?mask=4x2._w");
    tab.visit(
        &tab.tool::<tools::own_shape::OwnShape>()
            .print_address()
            .unwrap(),
    );
    let choices =
        tools::worksheet::choices::Choices::read(&store::link::split(tab.address()).1, Seed(0))
            .unwrap();
    assert_eq!(
        (
            choices.count,
            choices.title.as_str(),
            choices.mask.is_some()
        ),
        (2, "Friday", true)
    );
}

#[test]
fn a_lesson_opens_at_its_position() {
    let tab = Tab::open(&Disk::default(), "#/learn/lesson?name=1-1&at=3");
    assert_eq!(
        tab.tool_view(tools::course::Practice::view).progress,
        Some((2, 4))
    );
    assert_eq!(tab.address(), "#/learn/lesson?name=1-1&at=3");
}

#[test]
fn each_review_from_a_file_has_its_own_address() {
    let disk = Disk::default();
    let addresses = [MAZE, OTHER_MAZE].map(|link| {
        let mut player = Tab::open(&Disk::default(), link);
        player.escape(100);
        review::review_result(&mut player);
        let (_, file) = player.download(Action::on_tool(
            tools::review::Review::act,
            tools::review::Action::Download,
        ));
        let mut tab = Tab::open(&disk, "#/");
        tab.import(&file);
        (
            tab.address().to_owned(),
            review::opened(&tab, |view| view.curve()),
        )
    });
    assert_ne!(addresses[0].0, addresses[1].0);
    assert_eq!(
        review::opened(&Tab::open(&disk, &addresses[0].0), |view| view.curve()),
        addresses[0].1
    );
}

#[test]
fn any_address_that_is_pasted_is_followed() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    let rows = vec!["H".repeat(100); 100].join("-");
    for (address, page) in [
        (format!("#/analyse?mines=9&rows={rows}"), "#/analyse"),
        ("#/lab?search=bfs&step=2".to_owned(), "#/lab"),
    ] {
        tab.import(format!("https://example.org/{address}").as_bytes());
        assert!(tab.address().starts_with(page));
    }
}
