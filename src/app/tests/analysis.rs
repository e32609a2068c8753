//! The analysis board.

use super::*;
use crate::engine::link::WIDTH;
use crate::tools;
use crate::tools::analysis::Analysis;

fn status(tab: &Tab) -> String {
    tab.tool::<analysis::Analysis>().status(Lang::English)
}

fn text(tab: &mut Tab) -> String {
    String::from_utf8(
        tab.download(Action::on_tool(
            tools::analysis::Analysis::act,
            tools::analysis::Action::Download,
        ))
        .1,
    )
    .unwrap()
}

#[test]
fn it_follows_each_edit_and_undoes_it() {
    let mut tab = Tab::open(&Disk::default(), "#/analyse?mines=2&rows=HHHH-HHHH");
    tab.press("1");
    assert!(status(&tab).starts_with("Try "));
    tab.press("1");
    assert!(status(&tab).starts_with("Best move: open "));
    tab.press("ArrowDown");
    assert!(status(&tab).starts_with("It's certain that "));
    tab.press("ArrowUp");
    assert_eq!(tab.address(), "#/analyse?mines=2&rows=11HH-HHHH");
    tab.press("8");
    assert_eq!(
        status(&tab),
        "That's impossible: the 1 circled number can't be right."
    );
    tab.press("u");
    assert_eq!(text(&mut tab), "4x2x2\n11HH\nHHHH\n");
}

#[test]
fn a_total_that_cannot_be_is_named() {
    let tab = Tab::open(&Disk::default(), "#/analyse?mines=3&rows=1H-HH");
    assert!(status(&tab).contains("impossible with 3 mines"));
}

#[test]
fn a_refused_size_or_link_loses_nothing() {
    let mut tab = Tab::open(&Disk::default(), "#/analyse?mines=1&rows=1H-HF");
    tab.act(Action::on_tool(
        tools::analysis::Analysis::act,
        tools::analysis::Action::Field(WIDTH, "999".into()),
    ));
    assert_eq!(
        tab.tool::<analysis::Analysis>()
            .error(Lang::English)
            .as_deref(),
        Some("Width must be a whole number from 2 to 255.")
    );
    tab.follow("#/analyse?mines=1&rows=1H-H");
    assert!(
        tab.tool::<analysis::Analysis>()
            .error(Lang::English)
            .unwrap()
            .contains("no position")
    );
    assert_eq!(text(&mut tab), "2x2x1\n1H\nHF\n");
}

#[test]
fn a_position_opens_however_it_was_typed() {
    for file in [
        "3x2x1\n1HH\nHFH",
        "My game\r\n\r\n3 X 2 X 1\r\n1hh\r\n\r\nhfh\r\nGame mode 1",
        "\u{FEFF}3×2×1,,\n1,H,H\nH,F,H\n",
        "３x２x１\n1 . .\n. F .",
    ] {
        let mut tab = Tab::open(&Disk::default(), "#/");
        tab.import(file.as_bytes());
        assert_eq!(text(&mut tab), "3x2x1\n1HH\nHFH\n", "{file}");
    }
}

#[test]
fn a_position_without_its_total_is_previewed_first() {
    let mut tab = Tab::open(&Disk::default(), "#/");
    tab.import(b"1HH\nHHH");
    let view = tab.import_view();
    assert!(view.position.is_some());
    assert!(view.notes.concat().contains("doesn't give the mine total"));
    tab.act(Action::Page(PageAction::AcceptImport));
    assert_eq!(text(&mut tab), "3x2x1\n1HH\nHHH\n");
}

#[test]
fn a_broken_position_names_its_cause() {
    for (file, cause) in [
        ("3x2x1\n1HH\nHF", "Line 3: This row has 2 cells"),
        ("3x2x1\n1HH\nH9H", "Line 3: The symbol “9”"),
        ("3x3x1\n1HH\nHHH", "Line 1: This header"),
        ("3x1x1\n1HH\nHHH", "Line 1: This header"),
        ("300x1x1\n1HH", "too large"),
    ] {
        let mut tab = Tab::open(&Disk::default(), "#/");
        tab.import(file.as_bytes());
        let error = tab.import_view().error.unwrap();
        assert!(error.contains(cause), "{error}");
    }
}
