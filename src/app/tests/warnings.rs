//! A warning lasts as long as its cause, and no longer.

use super::*;
use crate::text::Phrase;
use crate::{store, tools};

fn warning(tab: &Tab) -> Option<Phrase> {
    tab.app.view().notices.warning
}

#[test]
fn full_storage_is_told_of_until_there_is_room() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, MAZE);
    disk.limit.set(Some(0));
    tab.pace(1);
    for action in [
        Action::DismissAlert,
        Action::NewGame,
        Action::Visit("#/".into()),
        Action::Visit("#/hunt".into()),
    ] {
        tab.act(action);
        assert_eq!(warning(&tab), Some(store::text::FULL));
    }
    disk.limit.set(None);
    tab.act(Action::StorageChanged(None));
    assert_eq!(warning(&tab), None);
}

#[test]
fn blocked_storage_is_still_told_of_once_the_workers_board_has_come() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    tab.app = App::new(tools::ALL, None, tab::DESKTOP, Seed(1), tab.app.now);
    tab.follow("#/maze?w=101&h=101&seed=1");
    assert_eq!(
        (tab.app.session().is_some(), warning(&tab)),
        (true, Some(store::text::BLOCKED))
    );
}

#[test]
fn a_bad_links_alert_does_not_follow_to_another_game() {
    let mut tab = Tab::open(&Disk::default(), "#/maze?w=3");
    assert!(tab.alert().is_some());
    tab.visit("#/hunt");
    assert_eq!(tab.alert(), None);
}

#[test]
fn saves_asks_the_browser_to_keep_them_and_says_if_it_will_not() {
    let mut tab = Tab::open(&Disk::default(), "#/saves");
    assert!(tab.effects.contains(&Effect::AskToPersist));
    for is_granted in [false, true] {
        tab.act(Action::Persistence(is_granted));
        assert_eq!(tab.saves_view().advice.is_some(), !is_granted);
    }
}
