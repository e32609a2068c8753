//! No game is lost to a link, a new game, another tab or a full disk.

use super::*;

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
fn each_game_that_a_link_displaces_gets_a_slot_and_comes_back_unassisted() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    tab.pace(3);
    tab.visit(OTHER_MAZE);
    tab.pace(2);
    tab.visit("#/maze?w=101&h=101&seed=3");
    let mut slots = tab.slots();
    slots.sort_by_key(|&(_, moves)| moves);
    assert_eq!([slots[0].1, slots[1].1, tab.moves()], [2, 3, 0]);

    tab.act(Action::Load(slots[1].0.clone()));
    assert_eq!(
        (tab.moves(), tab.is_assisted(), tab.slots().len()),
        (3, false, 1)
    );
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
fn going_back_or_trying_again_is_assisted() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    tab.pace(2);
    tab.act(Action::Save {
        over: None,
        name: "here".into(),
    });
    let load = Action::Load(tab.slots()[0].0.clone());
    tab.act(load.clone());
    assert!(!tab.is_assisted());
    tab.pace(1);
    tab.act(load);
    assert_eq!((tab.moves(), tab.is_assisted()), (2, true));

    tab.visit(OTHER_MAZE);
    tab.pace(1);
    assert!(!tab.is_assisted());
    tab.act(Action::Restart);
    assert!(tab.is_assisted());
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
    assert!(tabs[0].slots().len() <= 2);
    assert!(tabs[0].slots().iter().any(|&(_, moves)| moves == 4));
    assert_eq!(Tab::open(&disk, "#/maze").moves(), 8);
}

#[test]
fn full_storage_costs_no_game_in_progress() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, MAZE);
    tab.pace(3);
    tab.act(Action::Hidden);
    disk.1.set(Some(disk.used()));
    tab.act(Action::NewGame);
    tab.pace(2);
    assert!(tab.alert().is_some());
    assert!(tab.moves() == 2);
    tab.act(Action::Load(tab.slots()[0].0.clone()));
    assert_eq!(tab.moves(), 3);
    assert!(
        tab.app
            .store
            .slots()
            .iter()
            .any(|slot| slot.save.as_ref().unwrap().board.moves() == 3)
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
    assert!(tab.app.store.holds_game("{\"format"));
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
    assert_eq!(tab.app.next_due(), None);
}

#[test]
fn a_long_game_given_up_by_a_slip_outlives_the_next_and_resumes_unassisted() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    tab.pace(30);
    tab.act(Action::Restart);
    tab.pace(1);
    tab.act(Action::NewGame);
    tab.act(Action::Load(tab.slots()[0].0.clone()));
    assert_eq!((tab.moves(), tab.is_assisted()), (30, false));
}

#[test]
fn the_daily_comes_back_from_where_it_was_put_aside() {
    let daily = kind("maze").daily(0).address();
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
fn printing_is_help_only_if_it_shows_more_than_the_screen() {
    for (fog, with_solution, is_help) in [(0, false, false), (0, true, true), (1, false, true)] {
        let mut tab = Tab::open(&Disk::default(), &format!("#/maze?seed=1&fog={fog}"));
        tab.act(Action::Open(Dialog::Print { with_solution }));
        assert_eq!(tab.is_assisted(), is_help);
    }
}
