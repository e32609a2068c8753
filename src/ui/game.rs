//! The screen of a game: tools above the board, the status line and touch buttons below.

use std::rc::Rc;

use yew::prelude::*;

use super::bar::level_button;
use super::board::Board;
use super::context::{Ui, use_ui};
use super::countdown::use_countdown;
use super::icons::Icon;
use super::widgets::row;
use super::{dock, notices, result};
use crate::app::view::{GameView, Notices};
use crate::app::{Action, Dialog, Subject, text};
use crate::engine::input::Zoom;
use crate::engine::session::{Input, Phase};
use crate::text::{Phrase, words};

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
    let (state, panel) = match (&view.result, view.playback) {
        (Some(view), _) => ("finished", result::view(ui, view)),
        (_, Some(playback)) => ("watching", dock::playback(ui, playback)),
        _ => ("", Html::default()),
    };
    let mut standing = Vec::new();
    if view.result.is_none() {
        standing.push(ui.figures(&view.figures));
        standing.extend(view.is_assisted.then(|| ui.note("badge", text::ASSISTED)));
    }
    if view.has_new_game_above {
        standing.insert(0, new_game(ui, view));
    }
    let tools = vec![
        level_button(ui, &view.title),
        row("standing", standing),
        actions(ui, view),
    ];
    let stage = vec![
        countdown,
        html! { <Board subject={Subject::Game} played={&view.board} /> },
        notices::busy(ui, text::WORKING, notices.busy),
    ];
    let class = classes!(
        "game",
        state,
        view.dock.as_ref().map(|_| "docked"),
        view.has_room_beside.then_some("roomy")
    );
    html! {
        <main {class}>
            { notices::alert(ui, notices) }
            { row("tools", tools) }
            { row("stage", stage) }
            { notices::status(ui, notices, &view.status, &view.surroundings) }
            if view.has_zoom_buttons { { zoom(ui) } }
            if let Some(view) = &view.dock { { dock::view(ui, view) } }
            { panel }
        </main>
    }
}

/// The screen of a board or a tool that is not there yet.
pub fn waiting(ui: &Ui, notices: &Notices, what_for: Option<Phrase>) -> Html {
    html! {
        <main class="game">
            { notices::alert(ui, notices) }
            { row("stage", what_for.map(|label| notices::busy(ui, label, notices.busy)).into_iter().collect()) }
            { notices::status(ui, notices, what_for.map_or("", |label| ui.say(label)), "") }
        </main>
    }
}

/// The button's name in full, and for a narrow screen.
fn new_game_labels(view: &GameView) -> (Phrase, Phrase) {
    if view.has_following {
        (text::NEXT_STAGE, text::NEXT)
    } else {
        (text::NEW_GAME, text::NEW)
    }
}

fn new_game(ui: &Ui, view: &GameView) -> Html {
    ui.button(new_game_labels(view).0, "primary wide", Action::NewGame)
}

fn actions(ui: &Ui, view: &GameView) -> Html {
    let pause = match view.board.phase {
        Phase::Paused => ui.icon_button(
            text::RESUME,
            Icon::Play,
            "in-play",
            Action::Play(Input::Resume),
        ),
        _ => ui.icon_button(
            text::PAUSE,
            Icon::Pause,
            "in-play",
            Action::Play(Input::Pause),
        ),
    };
    let (full, short) = new_game_labels(view);
    let short_new_game = html! {
        <button type="button" class="primary narrow" aria-label={ui.say(full)} onclick={ui.on_click(Action::NewGame)}>
            { ui.say(short) }
        </button>
    };
    let buttons = vec![
        pause,
        match view.course {
            Some(address) => ui.button(words::LEARN, "", Action::Visit(address.to_owned())),
            None => ui.helper(view.helpers.main, "in-play"),
        },
        ui.helper(view.helpers.turn, "in-play undocked"),
        ui.helper(view.helpers.undo, "in-play undocked"),
        ui.button(text::MORE, "wide", Action::Open(Dialog::Menu)),
        if view.has_new_game_above {
            Html::default()
        } else {
            new_game(ui, view)
        },
        short_new_game,
    ];
    row("actions", buttons)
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
