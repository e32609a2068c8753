//! The form for a new game, and the boards that the app deals by itself.

use super::*;
use crate::engine::game::{Field, ScreenShape};
use crate::engine::link::{HEIGHT, Query, WIDTH};
use crate::games::hunt::{self, Hunt};
use crate::games::mines;
use crate::grid::Dir;

fn edit(tab: &mut Tab, values: Query) -> view::SetupView {
    tab.act(Action::Page(PageAction::EditSetup {
        values,
        is_final: true,
    }));
    tab.dialog_view(|view| pick!(view, view::DialogView::Setup))
}

fn form_of(address: &str) -> Tab {
    let mut tab = Tab::open(&Disk::default(), address);
    tab.act(Action::Page(PageAction::OpenSetup));
    tab
}

#[test]
fn numbers_show_only_under_custom() {
    let has_numbers = |form: view::SetupView| {
        form.fields
            .iter()
            .any(|field| matches!(field, Field::Numbers(_)))
    };
    for game in ["#/maze", "#/hunt", "#/mines"] {
        let mut tab = form_of(game);
        assert!(!has_numbers(edit(&mut tab, Query::default())), "{game}");
        assert!(
            has_numbers(edit(&mut tab, Query::parse("custom=1"))),
            "{game}"
        );
    }
    assert!(has_numbers(edit(&mut form_of(MAZE), Query::default())));
}

#[test]
fn a_size_takes_full_width_digits_and_no_words() {
    let mut tab = form_of("#/maze");
    let error = edit(&mut tab, Field::typed(WIDTH, "expert")).error;
    assert_eq!(
        error.as_deref(),
        Some("Width must be a whole number from 5 to 1025.")
    );
    edit(&mut tab, Field::typed(WIDTH, "２１"));
    tab.act(Action::Page(PageAction::SubmitSetup));
    assert_eq!(tab.app.session().unwrap().board().size().w, 21);
}

#[test]
fn an_error_names_its_field_and_goes_with_it() {
    let mut tab = form_of("#/hunt");
    assert!(
        edit(&mut tab, Field::typed(HEIGHT, "99"))
            .error
            .unwrap()
            .starts_with("Rows ")
    );
    assert_eq!(
        edit(&mut tab, Query::parse("mode=old-expedition")).error,
        None
    );
}

#[test]
fn each_shape_and_generator_has_a_thumbnail_of_its_own() {
    let pictures = edit(&mut form_of("#/maze"), Query::default()).thumbnails;
    let boards: std::collections::HashSet<_> = pictures
        .iter()
        .map(|(_, picture)| picture.board().fingerprint().unwrap().0)
        .collect();
    assert_eq!(boards.len(), 11);
}

#[test]
fn a_tablets_first_maze_is_wide_enough_for_a_finger() {
    let tablet = ScreenShape {
        is_tall: false,
        is_phone: false,
        is_landscape: false,
        is_handheld: true,
    };
    assert!(kind("maze").first(tablet).address().contains("w=21&h=25"));
}

#[test]
fn every_hunt_that_the_app_deals_is_fair() {
    let mut tab = Tab::open(&Disk::default(), "#/hunt?w=5&h=50&level=hard&mode=turns");
    for _ in 0..30 {
        assert!(
            tab.app
                .session()
                .unwrap()
                .board()
                .downcast::<Hunt>()
                .unwrap()
                .is_fair()
        );
        tab.act(Action::NewGame);
    }
}

#[test]
fn a_link_keeps_its_unfair_hunt_and_says_so() {
    let link = "#/hunt?w=13&h=15&level=hard&mode=turns&seed=45";
    let tab = Tab::open(&Disk::default(), link);
    assert_eq!(tab.address(), link);
    assert!(
        tab.game_view()
            .status
            .starts_with(Lang::English.say(hunt::text::UNFAIR))
    );
}

#[test]
fn a_board_two_cells_wide_gets_the_true_reason() {
    for link in [
        "#/mines?w=2&h=9&mines=3&seed=1&start=0,0",
        "#/mines?w=2&h=9&mines=4&seed=1",
    ] {
        let message = Tab::open(&Disk::default(), link).message();
        assert!(
            message.contains(Lang::English.say(mines::text::TOO_NARROW)),
            "{link}: {message}"
        );
    }
}

#[test]
fn a_card_on_the_home_page_continues_its_game_or_leads_to_a_new_one() {
    let mut tab = Tab::open(&Disk::default(), "#/maze?shape=circle&seed=1");
    for dir in Dir::ALL {
        tab.step(dir);
    }
    let home = tab.home_view();
    let cards: Vec<_> = home.cards[..3]
        .iter()
        .map(|card| (card.is_in_progress, card.address.as_str()))
        .collect();
    assert_eq!(
        cards,
        [
            (true, "#/maze"),
            (false, "#/expedition/play"),
            (false, "#/heist")
        ]
    );
}
