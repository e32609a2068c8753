//! The screen of a game: a bar, the board, and its foot.

use std::rc::Rc;

use yew::prelude::*;

use super::board::Board;
use super::context::{Ui, use_ui};
use super::countdown::use_countdown;
use super::icons::Icon;
use super::place::{Scenery, use_place};
use super::widgets::{note, row};
use super::{foot, game_bar, notices, panel, result};
use crate::app::view::{DockView, GameView, Notices, RaceView};
use crate::app::{Action, Subject, text};
use crate::engine::input::Zoom;
use crate::engine::session::Phase;
use crate::store::challenge;
use crate::text::Phrase;

/// A game, and the messages that go with it.
#[derive(PartialEq, Properties)]
pub struct GameProps {
    pub view: Rc<GameView>,
    pub notices: Rc<Notices>,
}

#[component]
pub fn GameScreen(GameProps { view, notices }: &GameProps) -> Html {
    let ui = &use_ui();
    let countdown = use_countdown(view.countdown, view.board.phase == Phase::Playing);
    let node = use_place(view.place);
    let stage = vec![
        view.race
            .as_ref()
            .map(|race| race_bars(ui, race))
            .or_else(|| Some(note("target", view.target.clone()?)))
            .unwrap_or_default(),
        countdown,
        html! { <div class="table">if let Some(panel) = view.panel { { panel::view(ui, panel) } }<Board subject={Subject::Game} played={&view.board} /></div> },
        notices::busy(ui, text::WORKING, notices.busy),
    ];
    let class = classes!(
        "game",
        "play",
        if view.panel.is_some() {
            "classic"
        } else {
            "placed"
        },
        (view.dock.is_some() && view.sitting.is_none()).then_some("docked"),
        view.sitting.as_ref().map(|_| "tabbed"),
        (view.dock.is_none() && view.helpers.turn.or(view.helpers.undo).is_some())
            .then_some("by-turns"),
        matches!(view.dock.as_deref(), Some(DockView::Directions { .. })).then_some("steered"),
        (view.is_compact && view.sitting.is_none()).then_some("compact")
    );
    html! {
        <main ref={node} {class}>
            if let Some(place) = view.place { <Scenery {place} /> }
            { game_bar::view(ui, view) }
            { notices::alert(ui, notices) }
            { row("stage", stage) }
            { foot::view(ui, view, notices) }
            if let Some((sitting, (_, speed))) = view.sitting.as_ref().zip(view.kind.info().par_labels) { <super::sitting::Sitting view={sitting} {speed} /> }
            if view.result.as_ref().is_some_and(|result| result.is_won && result.hero.is_some() && view.helpers.next_round.is_none()) {
                { result::confetti() }
            }
        </main>
    }
}

fn race_bars(ui: &Ui, RaceView { rival, own, theirs }: &RaceView) -> Html {
    html! {
        <div class="race" role="img" aria-label={ui.lang.fill(text::RACE_IS, &[own, rival, theirs])}>
            for (name, percent) in [(ui.say(challenge::text::YOU), own), (rival, theirs)] {
                <b>{ name }</b><progress max="100" value={percent.to_string()} />
            }
        </div>
    }
}

/// The screen of a board or a tool that is not there yet.
pub fn waiting(ui: &Ui, notices: &Notices, what_for: Option<Phrase>) -> Html {
    html! {
        <main class="game waiting">
            { notices::alert(ui, notices) }
            { row("stage", what_for.map(|label| notices::busy(ui, label, notices.busy)).into_iter().collect()) }
            { notices::status(ui, notices, what_for.map_or("", |label| ui.say(label)), "") }
        </main>
    }
}

pub fn zoom(ui: &Ui) -> Html {
    let button = |label, icon, zoom| ui.icon_button(label, icon, "", Action::Zoom(zoom));
    let buttons = vec![
        button(text::ZOOM_OUT, Icon::ZoomOut, Zoom::Out),
        button(text::FIT, Icon::Fit, Zoom::Fit),
        button(text::ZOOM_IN, Icon::ZoomIn, Zoom::In),
    ];
    row("zoom", buttons)
}
