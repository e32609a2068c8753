//! A backup merges whole or not at all, and loses nothing that is here.

use super::*;
use crate::store::{SOUND, Setting, Theme};

const VERSION_1: &[u8] = include_bytes!("../../../tests/fixtures/v1/backup.json");

fn back_up(tab: &mut Tab) -> Vec<u8> {
    tab.download(Action::Download(Download::Backup)).1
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
        app.store
            .keys()
            .iter()
            .filter(|key| key.holds_game())
            .count(),
        6
    );
    assert_eq!(
        app.history
            .records
            .all()
            .filter_map(|record| record.facts.score)
            .max(),
        Some(100)
    );
    assert!(
        app.settings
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
    let backup = back_up(&mut theirs);
    for _ in 0..2 {
        ours.accept(&backup);
        assert_eq!(
            (ours.slots().len(), ours.recent().len(), ours.record_count()),
            (3, 2, 4)
        );
        assert_eq!(
            (ours.app.settings.theme, ours.app.settings.is_on(SOUND)),
            (Theme::Light, true)
        );
    }
}

#[test]
fn continue_opens_whichever_copy_of_a_game_is_further_on() {
    let (_, mut ours) = lived_in(1);
    let early = back_up(&mut ours);
    let mut theirs = Tab::open(&Disk::default(), "#/");
    theirs.accept(&early);
    theirs.visit("#/maze");
    theirs.pace(3);
    for backup in [back_up(&mut theirs), early] {
        ours.accept(&backup);
        ours.visit("#/maze");
        assert_eq!(ours.moves(), 5);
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
    disk.set(
        &Key::Slot(Seed(1)).name(),
        &"x".repeat(crate::engine::files::MOST_BYTES),
    )
    .unwrap();
    let backup = back_up(&mut tab);
    tab.import(&backup);
    assert_eq!(tab.import_view().accept, Some(text::MERGE));
}
