//! Records move from local storage to the database, and none is lost on the way.

use super::*;
use crate::engine::AttemptId;

/// More than move at one time.
const RECORDS: usize = 2100;

fn old_disk() -> Disk {
    let disk = Disk::default();
    for id in 0..RECORDS {
        write_old_record(&disk, id as u64);
    }
    disk
}

#[test]
fn old_records_leave_local_storage_only_once_the_database_has_them() {
    let disk = old_disk();
    let mut tab = Tab::open_slowly(&disk, "#/");
    tab.answer();
    assert_eq!(disk.local_records(), RECORDS);
    while tab.request.is_some() {
        tab.answer();
    }
    assert_eq!(
        (disk.local_records(), Tab::open(&disk, "#/").record_count()),
        (0, RECORDS)
    );
}

#[test]
fn a_tab_that_closes_at_any_point_of_the_move_loses_nothing() {
    for (answers, is_last_committed) in [(1, false), (1, true), (2, false), (2, true)] {
        let disk = old_disk();
        let mut tab = Tab::open_slowly(&disk, "#/");
        for _ in 0..answers {
            tab.answer();
        }
        if is_last_committed {
            disk.perform(&tab.request.unwrap());
        }
        assert_eq!(
            (Tab::open(&disk, "#/").record_count(), disk.local_records()),
            (RECORDS, 0)
        );
    }
}

#[test]
fn two_tabs_can_move_them_at_once() {
    let disk = old_disk();
    let mut tabs = [Tab::open_slowly(&disk, "#/"), Tab::open_slowly(&disk, "#/")];
    for turn in [0, 1, 0, 0, 1, 1, 0, 1] {
        tabs[turn].answer();
    }
    assert_eq!(
        (disk.local_records(), Tab::open(&disk, "#/").record_count()),
        (0, RECORDS)
    );
}

#[test]
fn what_an_old_tab_writes_during_and_after_the_move_follows() {
    let disk = Disk::default();
    write_old_record(&disk, 1);
    let key = Key::Record(AttemptId(1)).name();
    let won = disk.get(&key).unwrap();
    disk.set(&key, &won.replace(r#""won":true"#, r#""won":null"#))
        .unwrap();
    let mut tab = Tab::open_slowly(&disk, "#/");
    tab.answer();
    disk.set(&key, &won).unwrap();
    tab.is_database_late = false;
    tab.answer();
    write_old_record(&disk, 2);
    tab.act(Action::StorageChanged(Some(key)));
    tab.wait(1000);
    assert_eq!(disk.local_records(), 0);
    let results: Vec<_> = Tab::open(&disk, "#/")
        .app
        .library
        .history()
        .records
        .all()
        .map(|record| record.facts.outcome.map(|_| record.facts.is_won()))
        .collect();
    assert_eq!(results, [Some(true); 2]);
}

#[test]
fn records_do_not_pile_up_in_local_storage() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, "#/maze?w=5&h=5");
    for _ in 0..30 {
        tab.escape(500);
        tab.act(Action::NewGame);
    }
    tab.wait(1000);
    assert_eq!(
        (disk.local_records(), Tab::open(&disk, "#/").record_count()),
        (0, 30)
    );
}

#[test]
fn a_result_outlives_a_tab_that_closes_before_the_database_answers() {
    let disk = Disk::default();
    Tab::open_slowly(&disk, MAZE).escape(500);
    assert_eq!(Tab::open(&disk, "#/").record_count(), 1);
}

#[test]
fn with_no_database_games_and_records_are_still_kept() {
    let disk = Disk::default();
    disk.is_database_broken.set(true);
    let mut tab = Tab::open(&disk, MAZE);
    tab.pace(3);
    tab.visit(OTHER_MAZE);
    tab.pace(2);
    for is_broken in [true, false] {
        disk.is_database_broken.set(is_broken);
        let tab = Tab::open(&disk, "#/maze");
        assert_eq!(
            (tab.moves(), moves_of(&tab.recent()), tab.record_count()),
            (2, vec![3], 2)
        );
        assert_eq!(tab.app.view().notices.warning.is_some(), is_broken);
    }
}

#[test]
fn a_record_that_cannot_be_read_stays_where_it_is() {
    let disk = Disk::default();
    disk.set(&Key::Record(AttemptId(1)).name(), r#"{"version":9}"#)
        .unwrap();
    let tab = Tab::open(&disk, "#/records");
    assert_eq!(
        (
            tab.app.library.history().unreadable_entries,
            disk.local_records()
        ),
        (1, 1)
    );
}

#[test]
fn a_history_that_could_not_be_read_at_first_is_read_once_the_database_works() {
    let disk = Disk::default();
    write_old_record(&disk, 1);
    Tab::open(&disk, "#/");
    disk.is_database_broken.set(true);
    let mut tab = Tab::open(&disk, MAZE);
    disk.is_database_broken.set(false);
    tab.pace(1);
    tab.wait(1000);
    assert_eq!(
        (tab.record_count(), tab.app.view().notices.warning),
        (2, None)
    );
}

#[test]
fn a_page_from_a_newer_version_is_left_alone_and_holds_up_no_other() {
    let disk = Disk::default();
    disk.rows.borrow_mut().insert("records:5".into(), vec![2]);
    write_old_record(&disk, 5);
    write_old_record(&disk, 6);
    let tab = Tab::open(&disk, "#/");
    assert_eq!(
        (tab.record_count(), tab.app.view().notices.warning),
        (2, None)
    );
    assert_eq!(disk.local_records(), 1);
    assert_eq!(disk.rows.borrow()["records:5"], [2]);
}

#[test]
fn with_no_database_a_cleared_daily_and_an_undone_clearing_outlast_the_page() {
    let disk = Disk::default();
    disk.is_database_broken.set(true);
    let mut tab = Tab::open(&disk, "#/");
    tab.act(Action::Daily(kind("maze")));
    tab.escape(500);
    let group = tab.app.library.history().records.played()[0].group();
    let after_reload = || {
        let tab = Tab::open(&disk, "#/");
        let records = &tab.app.library.history().records;
        (records.played().len(), records.daily_wins().len())
    };
    tab.visit("#/records");
    tab.act(Action::Page(PageAction::ClearRecords(group)));
    assert_eq!(after_reload(), (0, 1));
    tab.accept_offer();
    assert_eq!(after_reload(), (1, 1));
}
