//! The panel at the end of a game. It takes the place of other controls, so the board stays in view.

use yew::prelude::*;

use super::context::Ui;
use super::widgets::row;
use crate::app::view::ResultView;
use crate::app::{Action, Dialog, text};
use crate::store::link::Page;

pub fn view(ui: &Ui, view: &ResultView) -> Html {
    let onward = match view.helpers.next_round {
        None => ui.button(text::PLAY_AGAIN, "primary", Action::NewGame),
        next_round => ui.helper(next_round, "primary"),
    };
    let buttons = vec![
        ui.helper(view.helpers.result, ""),
        ui.link(text::HOME, "button", Page::Home, false),
        ui.button(text::CHANGE_LEVEL, "", Action::OpenSetup),
        ui.button(text::MORE, "wide", Action::Open(Dialog::Menu)),
        onward,
    ];
    let class = if view.is_won {
        "panel result won"
    } else {
        "panel result lost"
    };
    html! {
        <section {class} aria-label={ui.say(text::RESULT)}>
            <div class="headline">
                <h2>{ ui.say(view.headline) }</h2>
                if let Some(badge) = view.badge { { ui.note("badge", badge) } }
            </div>
            { row("details", vec![ui.figures(&view.figures), row("buttons", buttons)]) }
        </section>
    }
}
