//! Parts of the download that come late, or fail.

use super::*;
use crate::app::parts::{HOME, Missing, PAGES};
use crate::app::view::{DialogView, ScreenView};
use crate::engine::parts::Part;
use crate::tools;

fn missing(tab: &Tab) -> Option<Missing> {
    match tab.app.view().screen {
        ScreenView::Missing(why) => Some(why),
        _ => None,
    }
}

#[test]
fn a_link_asks_for_its_own_part_alone_and_the_rest_follow_one_by_one() {
    let mut tab = Tab::open_without_parts(&Disk::default(), MAZE);
    assert_eq!(missing(&tab), Some(Missing::Loading));
    let mut asked = Vec::new();
    while let [Part(name)] = tab.wanted_parts[..] {
        assert!(!tab.effects.contains(&Effect::LoadedAll));
        asked.push(name);
        tab.deliver_part();
        assert_eq!(tab.address(), MAZE);
        assert_eq!(tab.moves(), 0);
    }
    assert_eq!(asked[..3], ["maze", HOME.0, PAGES.0]);
    assert_eq!(asked.len(), 3 + tools::ALL.0.len());
    assert!(tab.effects.contains(&Effect::LoadedAll));
}

#[test]
fn every_page_waits_for_its_part_and_opens_after_a_retry() {
    for page in Page::all(tools::ALL) {
        let mut tab = Tab::open_without_parts(&Disk::default(), &page.address());
        assert_eq!(tab.wanted_parts, [page.part(tools::ALL)]);
        tab.fail_part();
        assert_eq!(missing(&tab), Some(Missing::Failed));
        assert_eq!(tab.address(), page.address());
        assert_eq!(tab.wanted_parts, []);
        tab.act(Action::RetryParts);
        assert_eq!(missing(&tab), Some(Missing::Loading));
        tab.deliver_part();
        assert_eq!(missing(&tab), None);
        assert_eq!(tab.app.page(), page);
    }
}

#[test]
fn a_game_outlasts_a_part_that_fails() {
    let mut tab = Tab::open_without_parts(&Disk::default(), MAZE);
    tab.deliver_part();
    tab.pace(3);
    tab.visit("#/lab");
    tab.fail_part();
    tab.go(-1);
    assert_eq!((tab.address(), tab.moves()), (MAZE, 3));
}

#[test]
fn a_file_that_is_dropped_early_opens_when_the_pages_arrive() {
    let mut tab = Tab::open_without_parts(&Disk::default(), MAZE);
    tab.deliver_part();
    tab.import(b"3x2x1\n1HH\nHFH");
    assert_eq!(
        tab.dialog_view(|view| view),
        DialogView::Missing(Missing::Loading)
    );
    tab.are_parts_late = false;
    tab.wait(1);
    assert_eq!(tab.address(), "#/analyse?mines=1&rows=1HH-HFH");
}

#[test]
fn the_game_of_a_part_that_has_not_loaded_is_left_as_it_was() {
    let disk = Disk::default();
    let mut earlier = Tab::open(&disk, "#/hunt?mode=turns&seed=1");
    earlier.act(Action::Play(Input::Confirm));
    let mut tab = Tab::open_without_parts(&disk, MAZE);
    tab.deliver_part();
    tab.escape(100);
    tab.act(Action::StorageChanged(None));
    tab.wait(5000);
    assert_eq!(Tab::open(&disk, "#/hunt").moves(), 1);
    let reloaded = Tab::open(&disk, "#/");
    let records = reloaded.app.library.history().records.all();
    assert_eq!(
        records
            .filter(|record| record.facts.outcome.is_some())
            .count(),
        1
    );
}
