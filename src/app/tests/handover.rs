//! The first download gives way to the full app, and nothing is lost on the way.

use super::*;
use crate::engine::session::Phase;
use crate::store::link::ToolPage;
use crate::text::Keyword;

fn first_download(disk: &Disk, address: &str) -> Tab {
    let mut tab = Tab::open(disk, address);
    tab.app.full = None;
    tab
}

fn handover(tab: &Tab) -> Option<Vec<u8>> {
    tab.effects.iter().find_map(|effect| match effect {
        Effect::HandOver(bytes) => Some(bytes.clone()),
        _ => None,
    })
}

/// The tab once the full app has loaded and started in it.
fn handed_over(mut tab: Tab, disk: &Disk) -> Tab {
    assert!(tab.effects.contains(&Effect::LoadFullApp));
    tab.act(Action::FullAppLoaded(true));
    Tab::take_over(disk, tab.address(), &handover(&tab).unwrap())
}

#[test]
fn a_file_is_carried_over() {
    let disk = Disk::default();
    let mut tab = first_download(&disk, MAZE);
    tab.import(b"S.E");
    assert!(handed_over(tab, &disk).import_view().notes[0].starts_with("Maze · 3×1"));
}

#[test]
fn each_dialog_opens_again_and_the_game_goes_on_after_it() {
    let openings = [
        Action::OpenSetup,
        Action::Open(Dialog::saves()),
        Action::Open(Dialog::Settings),
        Action::Open(Dialog::Export),
        Action::Open(Dialog::Calendar(TODAY)),
        Action::Open(Dialog::Import(Import::default())),
    ];
    for opening in openings {
        let disk = Disk::default();
        let mut tab = first_download(&disk, MAZE);
        tab.pace(1);
        tab.act(opening);
        let dialog = tab.app.navigation.dialog.clone();
        let mut tab = handed_over(tab, &disk);
        assert_eq!(tab.app.navigation.dialog, dialog);
        tab.act(Action::Close);
        assert_eq!(tab.app.session().unwrap().phase(), Phase::Playing);
    }
}

#[test]
fn it_waits_until_the_database_has_everything() {
    let mut tab = first_download(&Disk::default(), MAZE);
    tab.is_database_late = true;
    tab.escape(100);
    review::review_result(&mut tab);
    tab.act(Action::FullAppLoaded(true));
    assert_eq!(handover(&tab), None);
    tab.is_database_late = false;
    tab.answer();
    assert!(handover(&tab).is_some());
}

#[test]
fn games_that_could_be_stored_nowhere_are_carried_over() {
    let disk = Disk::default();
    disk.is_database_broken.set(true);
    disk.limit.set(Some(0));
    let mut tab = first_download(&disk, OTHER_MAZE);
    tab.pace(5);
    tab.visit(MAZE);
    tab.pace(3);
    tab.act(Action::Open(Dialog::Settings));
    let tab = handed_over(tab, &disk);
    assert_eq!((tab.moves(), moves_of(&tab.recent())), (3, vec![5]));
}

#[test]
fn the_offer_of_an_update_stands() {
    let disk = Disk::default();
    let mut tab = first_download(&disk, "#/");
    tab.act(Action::UpdateReady);
    tab.visit("#/saves");
    assert!(handed_over(tab, &disk).app.view().notices.has_update);
}

#[test]
fn the_loader_knows_every_tool() {
    let loader = include_str!("../../../static/boot.js");
    let (_, pages) = loader.split_once("FULL_APP_PAGES = /^#\\/(").unwrap();
    let pages: Vec<&str> = pages.split(')').next().unwrap().split('|').collect();
    for tool in ToolPage::ALL {
        let first_part = tool.word().split('/').next().unwrap();
        assert!(pages.contains(&first_part), "{first_part}");
    }
}
