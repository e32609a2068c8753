//! Rooms and drafts are never lost: not to Undo, a link, another tab, a merge or full storage.

use super::*;
use crate::app::Action;
use crate::engine::session::Input;
use crate::grid::Pos;
use crate::store::Item;
use crate::tools;
use crate::tools::campaign::HeistMap;
use crate::tools::editor::{self, Editor};

pub const BUILD: &str = "#/heist/edit";
const PLAIN: &str = "sjjfc-fffff-fffff";

pub fn edit(tab: &mut Tab, action: editor::Action) {
    tab.act(Action::on_tool(Editor::act, action));
}

pub fn draw(tab: &mut Tab, x: u16, y: u16) {
    tab.act(Action::Play(Input::Choose(Pos::new(x, y))));
}

/// A tab that has just saved room A.
fn with_room(disk: &Disk) -> Tab {
    let mut tab = Tab::open(disk, &format!("{BUILD}?room={PLAIN}&name=A"));
    edit(&mut tab, editor::Action::Keep);
    tab
}

/// The name and map of each kept room, in order.
fn rooms(tab: &Tab) -> Vec<(String, String)> {
    let room = |item: Item| Some((item.name.clone(), item.room()?.to_owned()));
    let mut rooms: Vec<_> = tab.items().into_iter().filter_map(room).collect();
    rooms.sort();
    rooms
}

fn room_a(map: &str) -> (String, String) {
    ("A".to_owned(), map.to_owned())
}

/// Follows Edit or Play for the first room on the map.
fn open_from_map(tab: &mut Tab, is_edit: bool) {
    tab.visit("#/heist");
    let room = tab.tool_view(HeistMap::view).rooms.remove(0);
    tab.visit(if is_edit { &room.edit } else { &room.address });
}

#[test]
fn undo_stays_within_the_room_that_is_open() {
    let mut tab = with_room(&Disk::default());
    tab.visit("#/");
    tab.visit(BUILD);
    draw(&mut tab, 1, 0);
    open_from_map(&mut tab, true);
    tab.act(Action::Play(Input::Undo));
    edit(&mut tab, editor::Action::Keep);
    assert_eq!(rooms(&tab), [room_a(PLAIN)]);
}

#[test]
fn a_draft_outlasts_playing_and_opening_a_kept_room() {
    let mut tab = with_room(&Disk::default());
    tab.visit("#/");
    tab.visit(BUILD);
    draw(&mut tab, 1, 0);
    let draft = tab.app.address();
    open_from_map(&mut tab, false);
    assert!(tab.app.session().is_some());
    open_from_map(&mut tab, true);
    tab.visit("#/");
    tab.visit(BUILD);
    assert_eq!(tab.app.address(), draft);
}

#[test]
fn saving_twice_keeps_the_room_and_deleting_can_be_undone() {
    let mut tab = with_room(&Disk::default());
    edit(&mut tab, editor::Action::Keep);
    assert_eq!(
        (rooms(&tab), tab.recent_items().len()),
        (vec![room_a(PLAIN)], 0)
    );
    edit(&mut tab, editor::Action::Remove);
    assert_eq!(rooms(&tab), []);
    tab.accept_offer();
    assert_eq!(rooms(&tab), [room_a(PLAIN)]);
}

#[test]
fn a_room_keeps_its_id_through_play_and_its_old_version_can_be_had_back() {
    let mut tab = with_room(&Disk::default());
    open_from_map(&mut tab, true);
    draw(&mut tab, 0, 2);
    edit(&mut tab, editor::Action::Play);
    tab.go(-1);
    edit(&mut tab, editor::Action::Keep);
    assert_eq!(rooms(&tab), [room_a("sjjfc-fffff-wffff")]);
    assert_eq!(tab.items().len(), 1, "a saved room needs no draft");
    tab.accept_offer();
    assert_eq!(rooms(&tab), [room_a(PLAIN)]);
}

#[test]
fn building_after_a_save_starts_a_new_room() {
    let mut tab = with_room(&Disk::default());
    tab.visit("#/heist");
    tab.visit(BUILD);
    draw(&mut tab, 1, 0);
    edit(&mut tab, editor::Action::Keep);
    assert_eq!(rooms(&tab).len(), 2);
    assert_eq!(rooms(&tab)[0], room_a(PLAIN));
}

#[test]
fn a_room_that_finds_no_space_says_so_and_leaves_its_original() {
    let disk = Disk::default();
    let mut tab = with_room(&disk);
    disk.limit.set(Some(0));
    draw(&mut tab, 0, 2);
    edit(&mut tab, editor::Action::Keep);
    assert_eq!(tab.message(), "There was no room to save that.");
    assert_eq!(rooms(&Tab::open(&disk, "#/")), [room_a(PLAIN)]);
}

#[test]
fn a_lab_map_is_replaced_only_by_drawing_another_and_can_be_had_back() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, "#/lab?map=field");
    draw(&mut tab, 5, 5);
    let drawn = tab.app.address();
    for address in [MAZE, "#/lab?on=game", "#/", "#/lab?map=trap", "#/", "#/lab"] {
        tab.visit(address);
    }
    assert_eq!(tab.app.address(), drawn);

    let mut tab = Tab::open(&disk, "#/lab?map=trap");
    draw(&mut tab, 0, 0);
    tab.visit("#/saves");
    let [(id, _)] = tab.recent_items()[..] else {
        panic!("one draft was replaced")
    };
    tab.act(PageAction::Recover(id));
    assert_eq!(tab.app.address(), drawn);
}

#[test]
fn a_reload_goes_on_with_the_same_draft() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, BUILD);
    draw(&mut tab, 1, 0);
    let mut tab = Tab::open(&disk, tab.address());
    draw(&mut tab, 2, 0);
    assert_eq!((tab.items().len(), tab.recent_items().len()), (1, 0));
}

#[test]
fn two_tabs_that_edit_one_draft_keep_both_versions() {
    let disk = Disk::default();
    let mut first = Tab::open(&disk, BUILD);
    draw(&mut first, 1, 0);
    let mut second = Tab::open(&disk, BUILD);
    draw(&mut first, 2, 0);
    draw(&mut second, 1, 3);
    assert_eq!((second.items().len(), second.recent_items().len()), (1, 1));
}

#[test]
fn a_merge_keeps_both_drafts_and_both_versions_of_a_room() {
    let mut desktop = with_room(&Disk::default());
    let mut phone = Tab::open(&Disk::default(), "#/");
    phone.accept(&desktop.backup());
    draw(&mut desktop, 0, 2);
    edit(&mut desktop, editor::Action::Keep);
    for (tab, x) in [(&mut desktop, 1), (&mut phone, 2)] {
        tab.visit("#/");
        tab.visit(BUILD);
        draw(tab, x, 0);
    }
    for _ in 0..2 {
        phone.accept(&desktop.backup());
        phone.wait(2000);
    }
    assert_eq!(rooms(&phone), [room_a("sjjfc-fffff-wffff")]);
    assert_eq!(phone.recent_items()[0].1.room(), Some(PLAIN));
    assert_eq!(phone.saves_view().list.saves.len(), 2);
}

#[test]
fn what_is_only_looked_at_in_the_lab_takes_little_storage() {
    let disk = Disk::default();
    let mut tab = Tab::open(&disk, "#/lab?map=field&w=201&h=201&search=dijkstra");
    let trace = tab
        .download(Action::on_tool(
            tools::lab::Lab::act,
            tools::lab::Action::Export(tools::lab::Export::Csv),
        ))
        .1;
    let rows = String::from_utf8(trace).unwrap();
    let cells: Vec<_> = rows
        .lines()
        .skip(1)
        .map(|row| row.split('"').nth(1).unwrap())
        .collect();
    tab.act(Action::on_tool(
        tools::lab::Lab::act,
        tools::lab::Action::Answer(cells.join(" ")),
    ));
    assert!(
        tab.tool::<tools::lab::Lab>()
            .status(Lang::English)
            .starts_with("Correct")
    );
    tab.visit("#/");
    assert!(disk.used() < 1000);
}

#[test]
fn the_rooms_and_drafts_of_version_3_open_whole() {
    let disk = fixtures::version_3_disk();
    let mut tab = Tab::open(&disk, BUILD);
    assert_eq!(rooms(&tab), [("Vault".to_owned(), PLAIN.to_owned())]);
    assert!(
        tab.app
            .address()
            .contains("name=Draft&room=sjjfc-fwfwf-fffff")
    );
    for (route, value) in [("#/lab", "map=own"), ("#/analyse", "rows=")] {
        tab.visit(route);
        assert!(tab.app.address().contains(value));
    }
    assert_eq!(tab.items().len(), 4);
}

#[test]
fn a_cleared_room_is_a_new_one_with_no_name_until_that_is_undone() {
    let mut tab = with_room(&Disk::default());
    edit(&mut tab, editor::Action::Clear);
    assert!(!tab.app.address().contains("name=A"));
    tab.act(Action::Play(Input::Undo));
    edit(&mut tab, editor::Action::Keep);
    assert_eq!(rooms(&tab), [room_a(PLAIN)]);
}
