//! A game is assisted if the player was shown something hidden, took back a move, or has played its board before.

use super::*;
use crate::engine::game::FileFormat;

#[test]
fn a_load_takes_back_no_time_and_is_assisted_only_if_it_takes_back_a_move() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    tab.pace(2);
    let load = Action::Load(tab.save("here"));
    tab.wait(5000);
    tab.act(load.clone());
    assert!(!tab.is_assisted());
    assert!(tab.app.session().unwrap().attempt().elapsed_ms > 5000);
    tab.pace(1);
    tab.act(load);
    assert_eq!((tab.moves(), tab.is_assisted()), (2, true));
}

#[test]
fn a_second_try_is_assisted_even_if_the_history_comes_late() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, MAZE);
    tab.escape(2000);
    tab.act(Action::Restart);
    assert!(tab.is_assisted());
    tab.visit(OTHER_MAZE);
    tab.wait(1000);

    let mut tab = Tab::open_slowly(&disk, MAZE);
    tab.pace(1);
    tab.answer();
    assert!(tab.is_assisted());
}

#[test]
fn a_copy_of_the_board_is_help_only_if_it_shows_more_than_the_screen() {
    let print = |with_solution| Action::Open(Dialog::Print { with_solution });
    let text = Action::Page(PageAction::Download(Download::Board(FileFormat::TEXT)));
    let file = Action::Page(PageAction::Download(Download::GameFile));
    let cases = [
        ("#/maze?seed=1", print(false), false),
        ("#/maze?seed=1", print(true), true),
        ("#/maze?seed=1", text.clone(), false),
        ("#/maze?seed=1&fog=1", print(false), true),
        ("#/maze?seed=1&fog=1", text.clone(), true),
        ("#/mines?seed=1&start=4,4", text, true),
        ("#/mines?seed=1&start=4,4", file, true),
        (
            "#/mines?seed=1&start=4,4",
            Action::Page(PageAction::Share),
            false,
        ),
    ];
    for (link, action, is_help) in cases {
        let mut tab = Tab::open(&Disk::default(), link);
        tab.act(action);
        assert_eq!(tab.is_assisted(), is_help, "{link}");
    }
}

#[test]
fn sharing_a_minefield_from_a_file_warns_first_and_shows_its_mines() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    tab.accept(b"*..\n...");
    tab.act(Action::Page(PageAction::Share));
    assert!(!tab.is_assisted());
    tab.act(
        tab.dialog_view(|view| pick!(view, view::DialogView::Confirm))
            .yes
            .action,
    );
    assert!(tab.is_assisted());
}

#[test]
fn export_says_first_that_it_is_help() {
    for (link, is_help) in [("#/mines?seed=1&start=4,4", true), (MAZE, false)] {
        let mut tab = Tab::open(&Disk::default(), link);
        tab.act(Action::Open(Dialog::Export));
        assert_eq!(
            tab.dialog_view(|view| pick!(view, view::DialogView::Export))
                .is_help,
            is_help
        );
        assert!(!tab.is_assisted());
    }
}

#[test]
fn the_clock_runs_while_the_print_preview_shows_the_board() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    tab.pace(1);
    tab.act(Action::Open(Dialog::Menu));
    tab.act(Action::Open(Dialog::Print {
        with_solution: false,
    }));
    tab.wait(5000);
    assert!(tab.app.session().unwrap().attempt().elapsed_ms > 5000);
}

#[test]
fn watching_the_lab_is_no_game_played() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    tab.visit("#/lab?on=game");
    tab.act(Action::Up);
    assert!(tab.is_assisted());
    assert!(tab.app.library.history().records.played().is_empty());
}
