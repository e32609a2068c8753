//! A backup merges whole or not at all, and loses nothing that is here.

use super::*;
use crate::engine::session::Input;
use crate::engine::{RecentId, SlotId};
use crate::files;
use crate::grid::{Pos, Size};
use crate::store::{SOUND, SaveHeading, Setting, Theme};

const VERSION_1: &[u8] = include_bytes!("../../../tests/fixtures/v1/backup.json");

/// Two browsers that both have one maze in play, two steps in.
fn with_one_game() -> (Tab, Tab) {
    let mut ours = Tab::open(&Disk::default(), MAZE);
    ours.pace(2);
    let mut theirs = Tab::open(&Disk::default(), "#/");
    theirs.accept(&ours.backup());
    theirs.visit("#/maze");
    (ours, theirs)
}

/// A browser with a game in progress, a save, a recent game and their two records.
fn lived_in(steps: u32) -> (Disk, Tab) {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, OTHER_MAZE);
    tab.pace(steps);
    tab.save("kept");
    tab.visit(MAZE);
    tab.pace(steps + 1);
    tab.visit("#/saves");
    (disk, tab)
}

#[test]
fn a_version_1_backup_merges_whole() {
    let disk = Disk::default();
    Tab::open(&disk, "#/").accept(VERSION_1);
    let app = Tab::open(&disk, "#/").app;
    assert_eq!(
        app.library
            .store()
            .keys()
            .iter()
            .filter(|key| key.is_save())
            .count(),
        6
    );
    assert_eq!(
        app.library
            .history()
            .records
            .all()
            .filter_map(|record| record.facts.score)
            .max(),
        Some(100)
    );
    assert!(
        app.library
            .settings()
            .toggles
            .iter()
            .any(|toggle| toggle.key == "questions")
    );
}

#[test]
fn merging_loses_nothing_and_twice_adds_nothing() {
    let (_, mut ours) = lived_in(1);
    let (_, mut theirs) = lived_in(3);
    ours.act(Action::Set(Setting::Theme(Theme::Light)));
    theirs.act(Action::Set(Setting::Theme(Theme::Dark)));
    theirs.act(Action::Set(Setting::Toggle(SOUND, true)));
    let backup = theirs.backup();
    for _ in 0..2 {
        ours.accept(&backup);
        assert_eq!(
            (ours.slots().len(), ours.recent().len(), ours.record_count()),
            (3, 2, 4)
        );
        assert_eq!(
            (
                ours.app.library.settings().theme,
                ours.app.library.settings().is_on(SOUND)
            ),
            (Theme::Light, true)
        );
    }
}

#[test]
fn continue_opens_whichever_copy_of_a_game_is_further_on() {
    let (_, mut ours) = lived_in(1);
    let early = ours.backup();
    let mut theirs = Tab::open(&Disk::default(), "#/");
    theirs.accept(&early);
    theirs.visit("#/maze");
    theirs.pace(3);
    for backup in [theirs.backup(), early] {
        ours.accept(&backup);
        ours.visit("#/maze");
        assert_eq!(ours.moves(), 5);
    }
}

#[test]
fn a_game_that_went_another_way_in_each_browser_is_kept_twice() {
    let (mut ours, mut theirs) = with_one_game();
    theirs.escape(1000);
    ours.pace(4);
    ours.visit("#/saves");

    ours.accept(&theirs.backup());
    assert_eq!(ours.slots().len(), 1);
    ours.visit("#/maze");
    assert_eq!(ours.moves(), 6);

    // The maze has been won since, so this is a second try.
    ours.escape(1000);
    assert!(ours.is_assisted());
    assert_eq!(ours.record_count(), 2);
}

#[test]
fn recent_keeps_both_copies_of_a_game_that_went_another_way_in_each_browser() {
    let (mut ours, mut theirs) = with_one_game();
    for (tab, steps) in [(&mut ours, 2), (&mut theirs, 6)] {
        tab.pace(1);
        tab.wait(u64::from(steps) * 1000);
        tab.pace(steps);
        tab.visit(OTHER_MAZE);
    }

    let backup = theirs.backup();
    for _ in 0..2 {
        ours.accept(&backup);
        let mut moves: Vec<u32> = ours.recent().iter().map(|&(_, moves)| moves).collect();
        moves.sort_unstable();
        assert_eq!(moves, [5, 9]);
    }
}

#[test]
fn the_review_of_a_game_that_ended_in_both_browsers_is_of_the_result_that_stands() {
    let (mut unhelped, mut helped) = with_one_game();
    helped.act(Action::Play(Input::Hint));
    helped.pace(20);
    helped.escape(1000);
    unhelped.escape(1000);
    let (id, actions) = {
        let attempt = unhelped.app.session().unwrap().attempt();
        (attempt.id, attempt.actions)
    };

    let backups = [helped.backup(), unhelped.backup()];
    for (mut tab, backup) in [unhelped, helped].into_iter().zip(backups) {
        tab.accept(&backup);
        let record = tab.app.library.history().records.get(id).unwrap();
        assert!(!record.facts.assisted);
        let file: serde_json::Value = serde_json::from_slice(&tab.backup()).unwrap();
        let mut entries = file["entries"].as_array().unwrap().iter();
        let kept = entries
            .find(|entry| entry[0] == Key::Kept(id).name())
            .unwrap();
        let kept = SaveHeading::read(kept[1].as_str().unwrap()).unwrap();
        assert_eq!(kept.actions, actions);
    }
}

#[test]
fn recent_keeps_the_copy_of_a_game_that_got_further_whichever_was_left_later() {
    let (mut phone, mut laptop) = with_one_game();
    laptop.pace(6);
    laptop.visit(OTHER_MAZE);
    phone.visit("#/");
    phone.wait(60_000);
    phone.visit(OTHER_MAZE);

    let (stale, further) = (phone.backup(), laptop.backup());
    for (mut tab, backup) in [(laptop, stale), (phone, further)] {
        tab.accept(&backup);
        let moves: Vec<u32> = tab.recent().iter().map(|&(_, moves)| moves).collect();
        assert_eq!(moves, [8]);
    }
}

#[test]
fn a_backup_that_cannot_be_stored_whole_changes_nothing_and_says_why() {
    for (is_database_broken, reason) in [
        (false, text::BACKUP_DOES_NOT_FIT),
        (true, text::BACKUP_NOT_STORED),
    ] {
        let (disk, mut tab) = lived_in(1);
        tab.wait(1000);
        let before = (disk.used(), tab.record_count());
        disk.limit
            .set((!is_database_broken).then(|| disk.used() + VERSION_1.len() / 3));
        disk.is_database_broken.set(is_database_broken);
        tab.accept(VERSION_1);
        assert_eq!(tab.alert(), Some(Lang::English.text(reason)));
        assert_eq!((disk.used(), tab.record_count()), before);
    }
}

#[test]
fn a_merge_shows_its_progress_until_it_is_done() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    tab.is_database_late = true;
    tab.accept(VERSION_1);
    assert_eq!(tab.app.view().notices.merged_percent, Some(0));
    tab.answer();
    assert_eq!(tab.app.view().notices.merged_percent, None);
}

#[test]
fn a_backup_larger_than_any_board_file_opens() {
    let (disk, mut tab) = lived_in(1);
    disk.set(&Key::Slot(SlotId(1)).name(), &"x".repeat(files::MOST_BYTES))
        .unwrap();
    let backup = tab.backup();
    tab.import(&backup);
    assert_eq!(tab.import_view().accept, Some(text::MERGE));
}

#[test]
fn an_older_backup_leaves_the_later_end_of_a_game_for_review() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, "#/");
    tab.accept(b"*....\n....*\n.*...");
    let open = |tab: &mut Tab, x, y| tab.act(Action::Play(Input::Choose(Pos::new(x, y))));
    open(&mut tab, 1, 0);
    open(&mut tab, 0, 0);
    let lost = tab.backup();
    tab.act(Action::Play(Input::Undo));
    let safe = |cell: &Pos| ![(0, 0), (4, 1), (1, 2)].contains(&(cell.x, cell.y));
    for cell in Size::new(5, 3).cells().filter(safe) {
        open(&mut tab, cell.x, cell.y);
    }
    let row = format!("kept:{}", tab.app.session().unwrap().attempt().id.0);
    let won = disk.rows.borrow()[&row].clone();
    assert!(String::from_utf8_lossy(&won).contains(r#""fatal":null"#));
    tab.accept(&lost);
    assert_eq!(disk.rows.borrow()[&row], won);
}

#[test]
fn an_autosave_that_a_merge_replaces_leaves_no_pieces_of_its_log() {
    let (disk, mut ours) = lived_in(800);
    let pieces = || {
        disk.keys()
            .iter()
            .filter(|key| key.contains(":log:"))
            .count()
    };
    let mut theirs = Tab::open(&Disk::default(), "#/");
    theirs.accept(&ours.backup());
    theirs.visit("#/maze");
    theirs.pace(2);
    assert_eq!(pieces(), 1);
    ours.accept(&theirs.backup());
    assert_eq!(pieces(), 0);
}

#[test]
fn a_recent_game_that_cannot_be_read_is_in_the_backup() {
    let disk = Disk::default();
    disk.set(&Key::Recent(RecentId(1)).name(), "from the future")
        .unwrap();
    let backup = Tab::open(&disk, "#/").backup();
    assert!(
        String::from_utf8(backup)
            .unwrap()
            .contains("from the future")
    );
}

#[test]
fn a_second_merge_is_refused_in_words_while_the_first_goes_on() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    tab.is_database_late = true;
    tab.accept(VERSION_1);
    tab.accept(VERSION_1);
    assert_eq!(tab.alert(), Some(Lang::English.text(text::STILL_MERGING)));
}
