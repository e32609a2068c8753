//! A game that no shared code knows of gets all that the others do.

use super::*;
use crate::engine::session::{Input, Phase};
use crate::games::lights::Lights;
use crate::grid::Size;
use crate::testing::move_times;

const LINK: &str = "#/lights?w=4&h=5&seed=9";

#[test]
fn it_opens_from_its_link_plays_pauses_saves_loads_and_replays() {
    let disk = Disk::default();
    let solution = Lights::scramble(Size::new(4, 5), Seed(9));
    let mut tab = Tab::open(&disk, LINK);
    assert_eq!(tab.app.address(), LINK);
    assert_eq!(tab.app.view().title, "Lights Out · Mines & Mazes");

    tab.act(Action::Play(Input::Choose(solution[0])));
    tab.act(Action::Play(Input::Pause));
    tab.act(Action::Tick);
    assert_eq!(tab.app.session().unwrap().phase(), Phase::Paused);
    assert_eq!(tab.app.session().unwrap().attempt().elapsed_ms, 333);

    tab.act(Action::Page(PageAction::Save {
        over: None,
        name: "one press".into(),
    }));
    let saved = tab.app.session().unwrap().board().to_board();
    let mut tab = Tab::open(&disk, MAZE);
    tab.act(Action::Load(tab.slots()[0].0.clone()));
    assert_eq!(tab.app.session().unwrap().board().to_board(), saved);

    tab.act(Action::Play(Input::Resume));
    for &cell in &solution[1..] {
        tab.act(Action::Play(Input::Choose(cell)));
    }
    let session = tab.app.session().unwrap();
    assert_eq!(session.phase(), Phase::Won);

    assert_eq!(move_times(session), [0, 660, 990]);
}
