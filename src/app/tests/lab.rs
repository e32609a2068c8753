//! The lab, as its player meets it.

use std::rc::Rc;

use super::Disk;
use super::Tab;
use crate::app::Action;
use crate::engine::session::Input;
use crate::grid::Pos;
use crate::tools::ToolEvent;
use crate::tools::ToolView;
use crate::tools::lab::LabView;
use crate::tools::lab::{self};

const FIELD: &str = "#/lab?map=field";

fn view(tab: &Tab) -> Rc<LabView> {
    Rc::new(tab.tool_view(|view| pick!(view, ToolView::Lab)))
}

fn drag(tab: &mut Tab, cells: &[(u16, u16)]) {
    tab.act(Action::Play(Input::ReleaseAll));
    for pair in cells.windows(2) {
        tab.act(Action::Play(Input::Drag {
            from: pair[0].into(),
            to: pair[1].into(),
        }));
    }
}

#[test]
fn a_drag_is_one_edit_that_the_result_and_the_address_follow() {
    let mut tab = Tab::open(&Disk::default(), FIELD);
    assert!(view(&tab).verdicts[0].contains("costs 10,"));
    drag(&mut tab, &[(6, 2), (6, 4), (6, 6)]);
    assert!(view(&tab).verdicts[0].contains("costs 16,"));

    let reloaded = Tab::open(&Disk::default(), &tab.app.address());
    assert_eq!(view(&reloaded).verdicts, view(&tab).verdicts);
    assert_eq!(view(&reloaded).step, view(&tab).steps);

    tab.act(Action::Play(Input::Undo));
    assert!(view(&tab).verdicts[0].contains("costs 10,"));
    assert!(tab.app.address().contains("map=field"));
}

#[test]
fn a_drag_from_an_end_moves_it() {
    let mut tab = Tab::open(&Disk::default(), FIELD);
    drag(&mut tab, &[(11, 4), (8, 4), (4, 4)]);
    assert!(view(&tab).verdicts[0].contains("costs 3,"));
}

#[test]
fn your_turn_accepts_any_tie_and_goes_on_from_it() {
    for tied in [(1, 3), (2, 4), (1, 5), (0, 4)] {
        let mut tab = Tab::open(&Disk::default(), "#/lab?map=field&search=dijkstra");
        tab.act(Action::Tool(ToolEvent::Lab(lab::Action::YourTurn(true))));
        tab.act(Action::Play(Input::Choose(Pos::new(9, 0))));
        assert!(view(&tab).status.contains("is not on the open list"));
        tab.act(Action::Play(Input::Choose(tied.into())));
        assert!(view(&tab).status.starts_with("Yes"));
        tab.act(Action::Play(Input::Choose(tied.into())));
        assert!(view(&tab).status.contains("is not on the open list"));
    }
    let mut tab = Tab::open(&Disk::default(), FIELD);
    tab.act(Action::Tool(ToolEvent::Lab(lab::Action::YourTurn(true))));
    tab.act(Action::Play(Input::Choose(Pos::new(0, 4))));
    assert!(
        view(&tab)
            .status
            .starts_with("Not 0,4: A* takes the cell with the lowest f")
    );
}

#[test]
fn a_file_opens_in_the_lab() {
    let mut tab = Tab::open(&Disk::default(), FIELD);
    tab.accept(b"S.#\n#.#\n#.E");
    assert!(view(&tab).verdicts[0].contains("costs 4,"));
}

#[test]
fn a_damaged_map_in_a_link_is_refused_by_name() {
    let tab = Tab::open(
        &Disk::default(),
        "#/lab?map=own&walls=3x3.AQE&from=0,0&to=1,1",
    );
    assert!(tab.app.messages.alert().unwrap().contains("from=0,0"));
}
