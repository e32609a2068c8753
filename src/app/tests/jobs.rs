//! The worker's replies may come late, and in any order.

use super::*;
use crate::app::Correction;
use crate::engine::input::keys::Command;
use crate::engine::session::Input;
use crate::games;
use crate::grid::Pos;
use crate::jobs::Program;

/// Its mines are laid in the worker, as Beginner's are not.
const LAID_BY_WORKER: &str = "#/mines?w=16&h=17&mines=40&seed=1";

fn late_tab(address: &str) -> Tab {
    let mut tab = Tab::open(&Disk::default(), address);
    tab.is_worker_late = true;
    tab
}

#[test]
fn only_the_last_board_asked_for_is_dealt_whichever_comes_first() {
    for order in [[0, 0], [1, 0]] {
        let mut tab = late_tab("#/");
        tab.visit("#/maze?w=101&h=101&level=natural&seed=1");
        tab.visit("#/maze?w=103&h=103&level=natural&seed=2");
        for index in order {
            tab.deliver(index);
        }
        assert_eq!(tab.app.session().unwrap().board().size().w, 103);
    }
}

#[test]
fn only_the_last_file_is_previewed_whichever_comes_first() {
    for order in [[0, 0], [1, 0]] {
        let mut tab = late_tab("#/");
        tab.import(b"*..");
        tab.import(b"403");
        for index in order {
            tab.deliver(index);
        }
        assert!(tab.import_view().notes[0].starts_with("Treasure Hunt"));
    }
}

#[test]
fn work_that_nobody_awaits_is_stopped_and_its_reply_is_dropped() {
    let mut tab = late_tab(LAID_BY_WORKER);
    tab.act(Action::Play(Input::Choose(Pos::new(4, 4))));
    tab.act(Action::NewGame);
    assert!(tab.effects.contains(&Effect::Stop(Program::Worker)));
    tab.deliver(0);
    assert_eq!(tab.moves(), 0);
}

#[test]
fn a_job_that_is_still_wanted_goes_to_the_new_worker() {
    let mut tab = late_tab(LAID_BY_WORKER);
    tab.act(Action::Play(Input::Choose(Pos::new(4, 4))));
    tab.visit("#/maze?w=101&h=101&seed=1");
    tab.replies.clear();
    tab.visit("#/mines");
    tab.deliver(0);
    assert_eq!(tab.moves(), 1);
}

#[test]
fn a_worker_that_was_stopped_is_started_early_again() {
    let mut tab = late_tab(LAID_BY_WORKER);
    let press = |command| Action::Key {
        command,
        shift: false,
    };
    tab.act(press(Command::Confirm));
    tab.effects.clear();
    tab.act(Action::NewGame);
    tab.effects
        .retain(|effect| matches!(effect, Effect::Start(_) | Effect::Stop(_)));
    assert_eq!(
        tab.effects,
        [
            Effect::Stop(Program::Worker),
            Effect::Start(Program::Worker)
        ]
    );
}

#[test]
fn the_game_chosen_for_a_file_shows_before_the_reader_has_answered() {
    let mut tab = late_tab("#/");
    tab.import(b"S.#\n#.E");
    tab.deliver(0);
    let hunt = games::find("hunt").unwrap();
    assert_ne!(tab.import_view().read_as, Some(hunt));
    tab.act(Action::Page(PageAction::CorrectImport(Correction::Game(
        hunt,
    ))));
    let view = tab.import_view();
    assert_eq!((view.read_as, view.accept), (Some(hunt), None));
}

#[test]
fn a_stage_and_beginners_first_click_wait_for_no_worker() {
    let mut tab = late_tab("#/");
    tab.visit("#/hunt?mode=heist&stage=40");
    assert_eq!(tab.app.session().unwrap().board().par(), Some(46));
    tab.visit("#/mines?seed=1");
    tab.act(Action::Play(Input::Choose(Pos::new(4, 4))));
    assert_eq!(tab.moves(), 1);
}
