//! Whose game is whose: replays that are watched, replays that are added, and records that are cleared.

use super::*;
use crate::app::Action;
use crate::engine::game::Rules;
use crate::engine::session::Input;
use crate::games::mines::Mines;
use crate::store::Save;
use crate::tools;
use crate::tools::coach::Coach;

/// Wins a small board, with or without the odds on.
fn win(tab: &mut Tab, seed: u64, has_odds: bool) {
    tab.visit(&format!(
        "#/mines?w=9&h=9&mines=10&layout=opening&seed={seed}&start=4,4"
    ));
    if has_odds {
        tab.act(Action::Play(Input::ToggleAnalysis));
    }
    let game = |tab: &Tab| {
        tab.app
            .session()
            .unwrap()
            .board()
            .downcast::<Mines>()
            .unwrap()
            .clone()
    };
    for cell in game(tab).size().cells() {
        if !game(tab).open_cells().has(cell) && !game(tab).field().unwrap().mines().has(cell) {
            tab.act(Action::Play(Input::Choose(cell)));
        }
    }
}

/// A win of Ann's, in a file that opens as a game or as a review.
pub fn file(seed: u64, is_review: bool) -> Vec<u8> {
    let mut tab = Tab::open(&Disk::default(), "#/");
    win(&mut tab, seed, false);
    let save = Save::read(
        &tab.app
            .library
            .stored_game(&Key::Autosave(kind("mines")))
            .unwrap(),
    )
    .unwrap();
    Save {
        is_review,
        name: Some("Ann".to_owned()),
        ..save
    }
    .to_json()
    .into_bytes()
}

pub fn add(tab: &mut Tab, seed: u64) {
    tab.visit("#/coach");
    tab.act(Action::Tool(ToolEvent::Replay {
        name: format!("{seed}.json"),
        file: file(seed, true).into(),
    }));
}

fn coached_games(tab: &mut Tab) -> usize {
    tab.visit("#/");
    tab.visit("#/coach");
    tab.tool::<Coach>().view(Lang::English).progress.unwrap().0
}

#[test]
fn only_added_replays_count_and_they_can_be_removed_and_had_back() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    tab.import(&file(1, true));
    assert_eq!(coached_games(&mut tab), 0);
    tab.visit("#/coach");
    let twice = ToolEvent::Replay {
        name: "Twice".to_owned(),
        file: file(2, true).into(),
    };
    tab.act(Action::Tool(twice.clone()));
    tab.act(Action::Tool(twice));
    assert_eq!(coached_games(&mut tab), 1);
    tab.act(PageAction::Delete(tab.items()[0].key()));
    assert_eq!(coached_games(&mut tab), 0);
    tab.act(PageAction::Recover(tab.recent_items()[0].0));
    assert_eq!(coached_games(&mut tab), 1);
}

#[test]
fn added_replays_are_all_kept_when_the_list_of_games_is_full() {
    let disk = Disk::default();
    for id in 1..=1000 {
        write_old_record(&disk, id);
        disk.rows
            .borrow_mut()
            .insert(format!("kept:{id}"), b"{}".to_vec());
    }
    let mut tab = Tab::open(&disk, "#/");
    for seed in 0..9 {
        add(&mut tab, seed);
    }
    tab.import(&file(20, true));
    let kept = tab.app.library.history().kept.ids();
    assert_eq!(
        tab.items()
            .iter()
            .filter(|item| kept.contains(&AttemptId(item.id.0)))
            .count(),
        9
    );
}

#[test]
fn cleared_and_assisted_games_never_count() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    win(&mut tab, 1, false);
    win(&mut tab, 2, true);
    assert_eq!(coached_games(&mut tab), 1);
    let group = tab.app.library.history().records.played()[0].group();
    tab.act(PageAction::ClearRecords(group));
    assert_eq!(coached_games(&mut tab), 0);
}

#[test]
fn a_replay_that_version_3_coached_is_listed() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, "#/");
    add(&mut tab, 1);
    let item = tab.items().remove(0);
    disk.remove(&item.key().name());
    let notes = Key::Coach(AttemptId(item.id.0)).name();
    disk.set(
        &notes,
        &disk
            .get(&notes)
            .unwrap()
            .replacen("\"version\":2", "\"version\":1", 1),
    )
    .unwrap();
    let mut tab = Tab::open(&disk, "#/");
    assert_eq!(coached_games(&mut tab), 1);
    assert_eq!(tab.items()[0].name, "Ann");
}

#[test]
fn somebody_elses_game_is_raced_under_their_name_and_is_no_challenge() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    tab.import(&file(1, true));
    tab.act(Action::on_tool(
        tools::review::Review::act,
        tools::review::Action::Race,
    ));
    assert_eq!(tab.game_view().race.as_ref().unwrap().rival, "Ann");
    tab.accept(&file(2, false));
    assert!(!tab.ways().contains(&"Challenge"));
    win(&mut tab, 3, false);
    assert!(tab.ways().contains(&"Challenge"));
}
