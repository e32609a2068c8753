//! No move is made that the player did not mean.

use super::*;
use crate::engine::game::{Outcome, Rules};
use crate::engine::session::Input;
use crate::games::maze::Maze;
use crate::games::mines::Mines;
use crate::grid::{Dir, Pos};
use crate::store::{Setting, Settings};
use crate::testing::dealt;
use crate::tools;
use crate::tools::analysis;
use crate::tools::course::Practice;

const STARTED: &str = "#/mines?w=9&h=9&mines=10&layout=opening&seed=1&start=4,4";

fn game(tab: &Tab) -> Mines {
    tab.app
        .session()
        .unwrap()
        .board()
        .downcast::<Mines>()
        .unwrap()
        .clone()
}

fn shows_flag(tab: &Tab) -> bool {
    tab.game_view().dock.as_deref() == Some(&view::DockView::TapSwitch { taps_mark: true })
}

#[test]
fn the_flag_switch_belongs_to_its_game() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, STARTED);
    tab.act(Action::Play(Input::TapsMark(true)));
    let mine = game(&tab).field().unwrap().mines().iter().next().unwrap();
    tab.touch(mine, true);
    assert!(game(&tab).flags().has(mine), "a mouse follows the switch");
    tab.act(Action::NewGame);
    assert!(!shows_flag(&tab));
    tab.accept_offer();
    assert!(shows_flag(&tab));
    assert!(shows_flag(&Tab::open(&disk, STARTED)));
    tab.visit("#/learn/lesson?name=flags");
    assert_eq!(tab.tool_view(Practice::view).taps_mark, Some(false));
    tab.act(Action::Play(Input::TapsMark(true)));
    tab.visit("#/mines?seed=2");
    assert!(!shows_flag(&tab));
}

#[test]
fn the_whole_course_can_be_taken_by_the_flag_switch_on_a_phone() {
    let mut tab = Tab::open(&Disk::default(), "#/learn/lesson");
    tab.hold_in_hand();
    let mut positions = 0;
    while tab.app.session().is_none() {
        while let Some((cell, is_mine)) = tab.tool::<Practice>().next_tap() {
            // The switch is left wherever the last mine put it, as a learner would leave it.
            if tab.tool_view(Practice::view).taps_mark.is_some() {
                tab.act(Action::Play(Input::TapsMark(is_mine)));
            }
            tab.touch(cell, false);
            assert_ne!(
                tab.tool::<Practice>().next_tap(),
                Some((cell, is_mine)),
                "{}",
                tab.address()
            );
        }
        tab.act(Action::Play(Input::TapsMark(true)));
        tab.act(Action::Play(Input::Confirm));
        positions += 1;
    }
    assert_eq!(positions, 52);
}

#[test]
fn a_tap_on_a_hinted_mine_flags_it_in_a_lesson_too() {
    let mut tab = Tab::open(&Disk::default(), "#/learn/lesson?name=flags");
    tab.act(Action::Play(Input::Hint));
    let hinted = tab.tool_view(Practice::view).board.at;
    tab.touch(hinted, false);
    assert_eq!(
        tab.tool_view(Practice::view).board.counts.unwrap().marked,
        1
    );
}

#[test]
fn two_quick_presses_of_space_only_resume() {
    let mut tab = Tab::open(&Disk::default(), STARTED);
    let mine = game(&tab).field().unwrap().mines().iter().next().unwrap();
    for input in [
        Input::Mark(mine),
        Input::Mark(mine),
        Input::Pause,
        Input::Confirm,
        Input::Confirm,
    ] {
        tab.act(Action::Play(input));
    }
    assert_eq!(game(&tab).outcome(), None);
    tab.act(Action::Play(Input::Confirm));
    assert_eq!(game(&tab).outcome(), Some(Outcome::Lost));
}

#[test]
fn a_setting_that_needs_a_mouse_gives_way_on_a_phone() {
    let disk = Disk::default();
    disk.set(&Key::Setting("chording".into()).name(), "both")
        .unwrap();
    let mut tab = Tab::open(&disk, STARTED);
    let chording = |tab: &Tab| {
        ["click", "both"].map(|key| {
            tab.app
                .viewport
                .toggles
                .iter()
                .any(|toggle| toggle.key == key)
        })
    };
    assert_eq!(chording(&tab), [false, true]);
    tab.hold_in_hand();
    assert_eq!(chording(&tab), [true, false]);
}

#[test]
fn a_held_direction_repeats_late_in_a_heist_and_never_ends_it() {
    for stage in 1..=12 {
        for dir in Dir::ALL {
            let mut tab = Tab::open(
                &Disk::default(),
                &format!("#/hunt?mode=heist&stage={stage}"),
            );
            tab.act(Action::Play(Input::Press(dir)));
            let first = (tab.moves(), tab.app.session().unwrap().board().outcome());
            tab.wait(260);
            assert_eq!(tab.moves(), first.0);
            for _ in 0..20 {
                tab.wait(300);
            }
            assert_eq!(
                tab.app.session().unwrap().board().outcome(),
                first.1,
                "{stage} {dir:?}"
            );
        }
    }
}

#[test]
fn a_tap_on_a_hinted_cell_does_what_the_hint_says_whatever_it_bears() {
    for marks in 0..3 {
        let mut tab = Tab::open(&Disk::default(), STARTED);
        let questions = Settings::all_toggles()
            .find(|toggle| toggle.key == "questions")
            .unwrap();
        tab.act(Action::Set(Setting::Toggle(questions, true)));
        for cell in game(&tab).position().closed() {
            for _ in 0..marks {
                tab.act(Action::Play(Input::Mark(cell)));
            }
        }
        while game(&tab).outcome().is_none() {
            let before = game(&tab);
            let is_hinted = |tab: &Tab, cell| !tab.app.session().unwrap().play().can_mark(cell);
            let cell = loop {
                tab.act(Action::Play(Input::Hint));
                if let Some(cell) = before
                    .position()
                    .closed()
                    .find(|&cell| is_hinted(&tab, cell))
                {
                    break cell;
                }
            };
            for _ in 0..2 {
                tab.act(Action::Play(Input::Choose(cell)));
                if marks == 1 {
                    break;
                }
            }
            let is_mine = before.field().unwrap().mines().has(cell);
            assert!(if is_mine {
                game(&tab).flags().has(cell)
            } else {
                game(&tab).open_cells().has(cell)
            });
        }
        assert_eq!(game(&tab).outcome(), Some(Outcome::Won));
    }
}

#[test]
fn the_middle_of_every_arrow_takes_its_way() {
    let mut maze = dealt("#/maze?shape=circle&size=15&seed=21")
        .downcast::<Maze>()
        .unwrap()
        .clone();
    for next in maze.way_out().unwrap() {
        for arrow in maze.arrows() {
            assert_eq!(
                maze.way_to(Pos::new(arrow.centre.x as u16, arrow.centre.y as u16)),
                [arrow.leads_to]
            );
        }
        maze.apply(&maze.plan().dir_to(maze.focus(), next).unwrap())
            .unwrap();
    }
}

#[test]
fn a_position_is_entered_as_it_is_typed() {
    let mut tab = Tab::open(&Disk::default(), "#/analyse?mines=1&rows=HH-HH");
    for rows in ["1H\nHH\n", "HH\n1 1\n"] {
        tab.act(Action::on_tool(
            tools::analysis::Analysis::act,
            analysis::Action::Clear,
        ));
        for key in rows.chars() {
            tab.press(&key.to_string().replace('\n', "Enter"));
        }
        assert_eq!(
            tab.address(),
            format!(
                "#/analyse?mines=1&rows={}",
                rows.trim().replace('\n', "-").replace(' ', "")
            )
        );
    }
}

#[test]
fn the_address_follows_the_screen_when_the_browser_has_lost_its_earlier_entries() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    tab.visit("#/saves");
    tab.entries.remove(0);
    tab.place = 0;
    tab.visit("#/");
    tab.act(Action::BackFailed);
    assert_eq!(tab.address(), "#/");
}
