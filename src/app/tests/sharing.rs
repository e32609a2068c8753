//! A link or a file is the game that was meant, or says how it differs.

use super::*;
use crate::engine::game::FileFormat;
use crate::engine::session::Input;
use crate::files;
use crate::games::hunt::{self, Caution, Hunt, Move};
use crate::games::mines;
use crate::grid::Pos;

/// The address and the words that Share gives, if it gives any.
fn share(tab: &mut Tab) -> Option<(String, Option<String>)> {
    tab.effects.clear();
    tab.act(Action::Page(PageAction::Share));
    tab.effects.drain(..).find_map(|effect| match effect {
        Effect::ShareLink { address, text } => Some((address, text)),
        _ => None,
    })
}

#[test]
fn a_minefield_is_shared_only_once_it_has_mines() {
    let mut tab = Tab::open(&Disk::default(), "#/mines?seed=1");
    assert_eq!(
        (share(&mut tab), tab.message()),
        (None, Lang::English.text(mines::text::NOT_SHARED))
    );
    tab.act(Action::Play(Input::Choose(Pos::new(2, 3))));
    assert!(share(&mut tab).unwrap().0.ends_with("seed=1&start=2,3"));
}

#[test]
fn a_later_round_says_that_its_link_starts_the_run() {
    let mut tab = Tab::open(&Disk::default(), "#/hunt?mode=old-expedition&seed=1");
    let hunt = tab
        .app
        .session()
        .unwrap()
        .board()
        .downcast::<Hunt>()
        .unwrap();
    // No time passes here, so the enemies stand still, and the waits of a solution can be left out.
    for step in hunt.solve(Caution::Lucky).unwrap() {
        if let Move::Step(dir) = step {
            tab.step(dir);
        }
    }
    tab.act(Action::Play(Input::Confirm));
    assert!(share(&mut tab).is_some());
    assert_eq!(tab.message(), Lang::English.text(hunt::text::SHARES_RUN));
}

#[test]
fn a_result_is_shared_in_two_lines_that_tell_nothing_of_the_board() {
    let daily = daily_maze(TODAY);
    let mut tab = Tab::open(&Disk::default(), &daily);
    tab.escape(21_500);
    let text = "Mines & Mazes · Maze · Daily · 2030-03-02\nYou escaped! 0:21.50";
    assert_eq!(share(&mut tab), Some((daily, Some(text.to_owned()))));
}

#[test]
fn a_game_file_keeps_what_plain_text_says_it_drops() {
    for link in [
        "#/mines?seed=1&start=4,4",
        "#/hunt?mode=turns&seed=1",
        "#/maze?fog=1&seed=1",
    ] {
        let mut tab = Tab::open(&Disk::default(), link);
        let board = tab.app.session().unwrap().board().to_board();
        assert!(board.exports().dropped.is_some(), "{link}");
        let (_, file) = tab.download(Action::Page(PageAction::Download(Download::GameFile)));
        let mut friend = Tab::open(&Disk::default(), "#/");
        friend.accept(&file);
        assert_eq!(friend.app.session().unwrap().board().to_board(), board);
        assert!(!friend.is_assisted());
    }
}

#[test]
fn a_picture_and_its_answer_have_different_names() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    let downloads = [
        Download::Svg {
            with_solution: false,
        },
        Download::Svg {
            with_solution: true,
        },
        Download::Board(FileFormat::TEXT),
    ];
    let names =
        downloads.map(|download| tab.download(Action::Page(PageAction::Download(download))).0);
    assert_eq!(
        names,
        ["maze-11x11.svg", "maze-11x11-answer.svg", "maze-11x11.txt"]
    );
}

#[test]
fn the_preview_says_what_was_assumed_of_a_short_row() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    for file in ["#######\nS     E\n####", "#######\nS     E\n# ##\n#######"] {
        tab.import(file.as_bytes());
        assert!(
            tab.import_view()
                .notes
                .contains(&Lang::English.text(files::text::SHORT_ROW)),
            "{file}"
        );
    }
}

#[test]
fn a_large_file_that_is_no_board_is_called_that() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    for file in [
        vec![0; 9 << 20],
        "Dear reader, this is a long letter.\n"
            .repeat(300_000)
            .into_bytes(),
    ] {
        tab.import(&file);
        let error = tab.import_view().error.unwrap();
        assert!(
            error.contains(Lang::English.say(files::text::NOT_A_BOARD)),
            "{error}"
        );
    }
}
