//! Back means up, and neither Back nor Forward ever deals or replaces a game.

use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

const LAB: &str = "#/lab?on=game";

fn in_game() -> Tab {
    let mut tab = Tab::open(&Disk::default(), "#/");
    tab.visit(MAZE);
    tab
}

#[test]
fn back_does_not_deal_an_old_board_over_the_game_in_progress() {
    let mut tab = Tab::open(&Disk::default(), MAZE);
    tab.follow("#/");
    tab.follow(OTHER_MAZE);
    tab.pace(3);
    tab.go(-1);
    tab.go(-1);
    assert_eq!(
        (tab.moves(), tab.address(), tab.recent().len()),
        (3, OTHER_MAZE, 0)
    );
}

#[test]
fn back_closes_a_dialog_then_the_lab_then_leaves_the_game() {
    let mut tab = in_game();
    tab.visit(LAB);
    tab.act(Action::Open(Dialog::Settings));
    tab.go(-1);
    assert!(tab.app.is_in_tool());
    tab.go(-1);
    assert!(tab.app.takes_keys());
    tab.go(-1);
    assert_eq!((tab.address(), tab.place), ("#/", 0));
}

#[test]
fn one_back_leaves_the_game_after_dialogs_were_closed_by_their_buttons() {
    let mut tab = in_game();
    for _ in 0..3 {
        tab.act(Action::Open(Dialog::Menu));
        tab.act(Action::Close);
    }
    tab.go(-1);
    assert_eq!((tab.address(), tab.place), ("#/", 0));
}

#[test]
fn going_up_does_not_grow_the_history() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    for _ in 0..5 {
        tab.visit("#/maze");
        tab.visit("#/");
    }
    assert_eq!((tab.place, tab.entries.len()), (0, 2));
}

#[test]
fn the_lab_from_the_home_page_spoils_no_game_and_leads_back_there() {
    let mut tab = in_game();
    tab.pace(3);
    tab.visit("#/");
    tab.visit("#/lab");
    assert!(tab.app.is_in_tool());
    tab.go(-1);
    assert!(matches!(tab.app.view().screen, view::ScreenView::Home(_)));
    tab.visit("#/maze");
    assert_eq!((tab.moves(), tab.is_assisted()), (3, false));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn no_journey_changes_the_game_and_the_address_follows_the_screen(steps in prop::collection::vec(0..10u8, 0..40)) {
        let mut tab = Tab::open(&Disk::default(), OTHER_MAZE);
        tab.follow(MAZE);
        tab.pace(3);
        for step in steps {
            match step {
                0 | 1 => tab.go(-1),
                2 => tab.go(1),
                3 => tab.go(-2),
                4 => tab.visit("#/"),
                5 => tab.visit("#/maze"),
                6 => tab.follow("#/records"),
                7 => tab.act(Action::Open(Dialog::Settings)),
                8 => tab.act(Action::Close),
                _ => tab.visit(LAB),
            }
            prop_assert_eq!(tab.address(), tab.app.address());
            prop_assert_eq!(tab.app.library.session(kind("maze")).unwrap().board().moves(), 3);
        }
    }
}
