//! What is stored with logs, shapes and heists must open whole in every later release. Never edit the files.

use std::collections::BTreeMap;

use base64ct::{Base64, Encoding};

use super::*;
use crate::engine::AttemptId;
use crate::store::Tries;
use crate::tools;
use crate::tools::coach::notes;

const LOCAL_STORAGE: &str = include_str!("../../../tests/fixtures/v2/local-storage.json");
/// The rows of IndexedDB, in base64.
const DATABASE: &str = include_str!("../../../tests/fixtures/v2/database.json");
const BACKUP: &[u8] = include_bytes!("../../../tests/fixtures/v2/backup.json");

fn assert_games_and_progress_are_whole(disk: &Disk) {
    let games = [
        ("#/heist/play", "Stage 24", 12, 14),
        ("#/maze", "Natural · 11×11", 1200, 1200),
        ("#/mines", "Intermediate · Patterns logic", 2, 1),
    ];
    for (address, title, moves, logged) in games {
        let tab = Tab::open(disk, address);
        let log = tab.app.session().unwrap().log();
        assert_eq!(
            (tab.title().as_str(), tab.moves(), log.count),
            (title, moves, logged)
        );
    }
    let tab = Tab::open(disk, "#/saves");
    assert_eq!(
        tab.slots()
            .into_iter()
            .map(|(_, moves)| moves)
            .collect::<Vec<_>>(),
        [2]
    );
    let tries = Tries::load(tab.app.library.store(), "drill-1-2-1");
    assert_eq!((tries.count, tries.right, tries.total_ms), (1, 1, 4200));
}

fn assert_history_is_whole(disk: &Disk) {
    let mut tab = Tab::open(disk, "#/heist");
    assert_eq!(
        tab.tool_view(tools::campaign::HeistMap::view)
            .campaign
            .stars(),
        3
    );
    assert_eq!(
        (
            tab.app.library.history().records.all().count(),
            tab.recent().len()
        ),
        (6, 1)
    );
    let (heist, circle) = (7_051_070_477_665_621_255, 379_361_710_973_160_858);
    assert!(tab.app.library.history().kept.is_starred(AttemptId(heist)));
    for (id, moves) in [(heist, 13), (circle, 26)] {
        tab.visit(&format!("#/review?game={id}"));
        assert_eq!(
            review::opened(&tab, |view| view.facts().steps.unwrap().1),
            moves
        );
    }
}

#[test]
fn local_storage_opens_whole() {
    let disk = Disk::default();
    for (key, value) in serde_json::from_str::<BTreeMap<String, String>>(LOCAL_STORAGE).unwrap() {
        disk.set(&key, &value).unwrap();
    }
    assert_games_and_progress_are_whole(&disk);
}

#[test]
fn the_database_opens_whole() {
    let disk = Disk::default();
    for (name, value) in serde_json::from_str::<BTreeMap<String, String>>(DATABASE).unwrap() {
        let bytes = Base64::decode_vec(&value).unwrap();
        disk.rows.borrow_mut().insert(name, bytes);
    }
    assert_history_is_whole(&disk);
}

#[test]
fn a_version_2_backup_merges_whole() {
    let disk = Disk::default();
    Tab::open(&disk, "#/").accept(BACKUP);
    assert_games_and_progress_are_whole(&disk);
    assert_history_is_whole(&disk);
}

#[test]
fn games_that_the_release_kept_feed_the_coach() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, "#/");
    tab.accept(include_bytes!(
        "../../../tests/fixtures/v2/backup-with-minesweeper.json"
    ));
    tab.visit("#/coach");
    tab.wait(100);
    let coach = tab.tool::<tools::coach::Coach>().view(Lang::English);
    assert_eq!(coach.progress, Some((1, 10)));
}

#[test]
fn a_backup_with_a_room_a_challenge_and_coaching_merges_whole() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, "#/");
    tab.accept(include_bytes!("../../../tests/fixtures/v3/backup.json"));
    for (address, title, moves) in [
        ("#/heist/play", "6-1 · Heave ho", 3),
        ("#/maze", "Hidden picture · 41×43", 10),
    ] {
        let tab = Tab::open(&disk, address);
        assert_eq!((tab.title().as_str(), tab.moves()), (title, moves));
    }
    tab.visit("#/saves");
    assert_eq!(
        tab.slots()
            .into_iter()
            .map(|(_, moves)| moves)
            .collect::<Vec<_>>(),
        [2]
    );
    tab.visit("#/heist");
    assert_eq!(
        tab.tool_view(tools::campaign::HeistMap::view).rooms[0].name,
        "Vault"
    );
    tab.visit("#/records");
    assert_eq!(tab.records_view().challenges.len(), 1);
    // The notes are read as they were stored, and not made again.
    assert_eq!(notes::due_puzzles(tab.app.library.store(), 0).len(), 1);
    let boards = tab
        .app
        .library
        .history()
        .records
        .all()
        .filter(|record| record.board_values.is_some())
        .count();
    assert_eq!(boards, 4);
}

#[test]
fn a_backup_with_a_journey_an_expedition_and_a_measured_loss_merges_whole() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, "#/");
    tab.accept(include_bytes!("../../../tests/fixtures/v4/backup.json"));
    for (word, progress, actions) in [
        ("journey", "journey=23", 5),
        ("rulemaze", "rule=ice", 3),
        ("expedition", "pace=relaxed", 40),
    ] {
        let tab = Tab::open(&disk, &kind(word).info().address());
        assert!(tab.address().contains(progress), "{}", tab.address());
        assert_eq!(tab.app.session().unwrap().attempt().actions, actions);
    }
    assert_eq!(tab.home_view().cards[0].stars, Some(3));
    assert_eq!(tab.items()[0].name, "Porch");
    let records = &tab.app.library.history().records;
    assert_eq!(
        records
            .all()
            .filter(|record| record.reached.is_some_and(|it| it.done < it.par))
            .count(),
        1
    );
}

/// Local storage with a room, drafts, a shaped maze, and a challenge whose link had `fair=1`.
pub fn version_3_disk() -> Disk {
    let (disk, json) = (
        Disk::default(),
        include_str!("../../../tests/fixtures/v3/local-storage.json"),
    );
    for (key, value) in serde_json::from_str::<BTreeMap<String, String>>(json).unwrap() {
        disk.set(&key, &value).unwrap();
    }
    disk
}

#[test]
fn a_challenge_whose_link_had_the_fair_switch_keeps_its_table() {
    let mut tab = Tab::open(&version_3_disk(), "#/records");
    let address = tab.records_view().challenges[0].address.clone();
    tab.visit(&address);
    let store = tab.app.library.store();
    let kept = crate::store::challenge::KeptChallenge::all(store);
    assert_eq!(kept.len(), 1);
    assert!(store.get(&Key::Challenge(kept[0].challenge.id())).is_some());
    assert!(kept[0].challenge.entries[0].run.is_some());
    assert_eq!(
        pick!(
            tab.tool_view(tools::challenge::ChallengePage::view),
            tools::challenge::ChallengeView::Open
        )
        .heading,
        "Your challenge"
    );
}

#[test]
fn a_shaped_maze_of_version_3_keeps_the_cells_that_were_walked() {
    let disk = version_3_disk();
    let old: serde_json::Value =
        serde_json::from_str(&disk.get(&Key::Autosave(kind("maze")).name()).unwrap()).unwrap();
    let new = serde_json::to_value(
        Tab::open(&disk, "#/maze")
            .app
            .session()
            .unwrap()
            .board()
            .snapshot(),
    )
    .unwrap();
    assert!(new["maze"]["walked"].is_string());
    assert_eq!(new["maze"]["walked"], old["board"]["maze"]["crossed_right"]);
}
