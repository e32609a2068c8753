//! No game is lost to a link, a new game, another tab or a full disk.

use super::*;
use crate::engine::session::{Input, Phase};

#[test]
fn a_crash_resumes_paused_and_unassisted() {
    let disk = Disk::default();
    Tab::open(&disk, MAZE).pace(3);
    for address in [MAZE, "#/maze"] {
        let tab = Tab::open(&disk, address);
        assert_eq!(
            (
                tab.moves(),
                tab.app.session().unwrap().phase(),
                tab.is_assisted()
            ),
            (3, Phase::Paused, false)
        );
        assert_eq!(tab.app.address(), MAZE);
    }
}

#[test]
fn each_game_that_a_link_displaces_is_recent_and_comes_back_unassisted() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    tab.pace(3);
    tab.visit(OTHER_MAZE);
    tab.pace(2);
    tab.visit("#/maze?w=101&h=101&seed=3");
    assert_eq!(moves_of(&tab.recent()), [2, 3]);
    tab.act(Action::Load(tab.recent()[1].0.clone()));
    assert_eq!((tab.moves(), tab.is_assisted()), (3, false));
    assert_eq!(moves_of(&tab.recent()), [2]);
}

#[test]
fn a_new_game_or_restart_can_be_undone() {
    for action in [Action::NewGame, Action::Restart] {
        let mut tab = Tab::open(&Disk::default(), MAZE);
        tab.pace(3);
        tab.act(action);
        assert_eq!((tab.moves(), tab.slots().len()), (0, 0));
        tab.accept_offer();
        assert_eq!(
            (tab.moves(), tab.app.address().as_str(), tab.is_assisted()),
            (3, MAZE, false)
        );
    }
}

#[test]
fn a_second_stray_key_does_not_take_the_undo_away() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    tab.pace(3);
    tab.act(Action::NewGame);
    tab.act(Action::NewGame);
    tab.accept_offer();
    assert_eq!(tab.moves(), 3);
}

#[test]
fn an_idle_tab_never_overwrites_newer_progress_even_unnotified() {
    let disk = Disk::default();
    let mut idle = Tab::open(&disk, MAZE);
    idle.pace(1);
    Tab::open(&disk, MAZE).pace(4);
    idle.act(Action::Hidden);
    assert_eq!(Tab::open(&disk, MAZE).moves(), 5);
}

#[test]
fn two_tabs_on_different_boards_keep_both() {
    let disk = Disk::default();
    let mut tabs = [Tab::open(&disk, MAZE), Tab::open(&disk, OTHER_MAZE)];
    for _ in 0..4 {
        tabs[0].pace(1);
        tabs[1].pace(2);
    }
    let recent = moves_of(&Tab::open(&disk, "#/").recent());
    assert!(recent.len() <= 2);
    assert!(recent.contains(&4));
    assert_eq!(Tab::open(&disk, "#/maze").moves(), 8);
}

#[test]
fn full_storage_costs_no_game_in_progress() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, MAZE);
    tab.pace(3);
    tab.act(Action::Hidden);
    disk.limit.set(Some(0));
    tab.act(Action::NewGame);
    tab.pace(2);
    assert_eq!(moves_of(&Tab::open(&disk, "#/").recent()), [3]);
    tab.act(Action::Load(tab.recent()[0].0.clone()));
    assert_eq!(
        (tab.moves(), moves_of(&tab.recent()).contains(&2)),
        (3, true)
    );
}

#[test]
fn an_unreadable_autosave_is_explained_and_kept() {
    let disk = Disk::default();
    disk.set(&Key::Autosave(kind("maze")).name(), "{\"format")
        .unwrap();
    let mut tab = Tab::open(&disk, MAZE);
    tab.pace(1);
    assert!(tab.alert().unwrap().contains("damaged"));
    assert!(tab.app.library.store().has_identical_save("{\"format"));
}

#[test]
fn a_bad_link_or_file_leaves_the_game_alone() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    tab.pace(3);
    tab.visit("#/maze?w=3&seed=1");
    assert_eq!(
        tab.alert().as_deref(),
        Some("Width (w=3 in the link) must be a whole number from 5 to 1025.")
    );
    tab.import(b"4003\n400");
    assert!(tab.import_view().error.as_ref().unwrap().contains("Line 2"));
    assert_eq!((tab.moves(), tab.app.address().as_str()), (3, MAZE));
}

#[test]
fn a_no_guess_board_that_cannot_be_made_offers_a_classic_one() {
    let mut tab = Tab::open(&Disk::default(), "#/mines?w=6&h=2&mines=3&seed=1&start=0,0");
    tab.accept_offer();
    assert_eq!(
        tab.app.address(),
        "#/mines?w=6&h=2&mines=3&layout=classic&seed=1&start=0,0"
    );
}

#[test]
fn a_game_at_rest_asks_for_no_ticks() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    assert_eq!(tab.app.next_due(), None);
    tab.pace(1);
    tab.act(Action::Play(Input::Pause));
    tab.wait(1000);
    assert_eq!(tab.app.next_due(), None);
}

#[test]
fn a_long_game_given_up_by_a_slip_outlives_the_next_and_resumes_unassisted() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    tab.pace(30);
    tab.act(Action::Restart);
    tab.pace(1);
    tab.act(Action::NewGame);
    tab.act(Action::Load(tab.recent()[1].0.clone()));
    assert_eq!((tab.moves(), tab.is_assisted()), (30, false));
}

#[test]
fn the_daily_comes_back_from_where_it_was_put_aside() {
    let daily = daily_maze(TODAY);
    let mut tab = Tab::open(&Disk::default(), &daily);
    tab.pace(3);
    tab.visit(MAZE);
    tab.visit(&daily);
    assert_eq!((tab.moves(), tab.is_assisted()), (3, false));
}

#[test]
fn a_link_to_a_board_that_was_put_aside_offers_to_continue_it() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    tab.pace(3);
    tab.visit("#/maze?seed=99");
    tab.visit(MAZE);
    assert_eq!(tab.moves(), 0);
    tab.accept_offer();
    assert_eq!((tab.moves(), tab.is_assisted()), (3, false));
}

#[test]
fn a_game_given_up_survives_a_load_in_the_next_one() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    tab.pace(7);
    tab.visit(OTHER_MAZE);
    tab.pace(1);
    let saved = tab.save("early");
    tab.pace(3);
    tab.act(Action::Load(saved));
    assert_eq!(moves_of(&tab.recent()), [4, 7]);
}

#[test]
fn what_is_overwritten_or_deleted_is_recent_and_can_be_named_again() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    tab.pace(1);
    let slot = tab.save("mine");
    tab.pace(1);
    tab.act(Action::Page(PageAction::Save {
        over: Some(slot.clone()),
        name: "mine".into(),
    }));
    tab.act(Action::Page(PageAction::Delete(slot)));
    assert_eq!(
        (moves_of(&tab.slots()), moves_of(&tab.recent())),
        (vec![], vec![2, 1])
    );
    tab.act(Action::Page(PageAction::Rename {
        key: tab.recent()[1].0.clone(),
        name: "kept".into(),
    }));
    assert_eq!(
        (moves_of(&tab.slots()), moves_of(&tab.recent())),
        (vec![1], vec![2])
    );
}

#[test]
fn the_recent_games_are_the_last_hundred_of_thirty_days() {
    const DAY: u64 = 86_400_000;
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, MAZE);
    for seed in 10..113 {
        tab.pace(1);
        tab.visit(&format!("#/maze?w=5&h=5&seed={seed}"));
    }
    assert_eq!((tab.recent().len(), tab.slots().len()), (100, 0));
    for (days, left) in [(29, 100), (2, 0)] {
        tab.wait(days * DAY);
        tab.visit("#/saves");
        assert_eq!(tab.recent().len(), left);
    }
}

#[test]
fn overwrite_is_offered_only_inside_the_game() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    tab.save("mine");
    let offers = |list: &view::SaveList| {
        list.saves[0]
            .buttons
            .iter()
            .any(|button| button.label == text::OVERWRITE)
    };
    tab.act(Action::Open(Dialog::Saves { shown: 1 }));
    assert!(offers(
        &tab.dialog_view(|view| pick!(view, view::DialogView::Saves))
            .list
    ));
    tab.visit("#/saves");
    assert!(!offers(&tab.saves_view().list));
}

#[test]
fn unknown_values_in_a_link_count_for_nothing() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    tab.pace(3);
    tab.follow("#/maze?utm_source=x");
    assert_eq!((tab.moves(), tab.address()), (3, MAZE));
}

#[test]
fn a_game_that_was_never_autosaved_still_goes_to_the_recent_games() {
    let disk = Disk::default();
    disk.limit.set(Some(0));
    let mut tab = Tab::open(&disk, MAZE);
    tab.pace(3);
    tab.act(Action::NewGame);
    assert_eq!(moves_of(&Tab::open(&disk, "#/").recent()), [3]);
}

#[test]
fn undo_outlasts_two_new_games_that_the_worker_deals() {
    let mut tab = Tab::open(&Disk::default(), "#/maze?w=101&h=101&level=natural&seed=1");
    tab.pace(3);
    tab.act(Action::NewGame);
    tab.act(Action::NewGame);
    tab.accept_offer();
    assert_eq!(tab.moves(), 3);
}
