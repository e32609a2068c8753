//! The one bar above a game: its title, its figures, Hint and the menu.

use yew::prelude::*;

use super::bar;
use super::context::Ui;
use super::icons::{self, Icon};
use crate::app::view::{GameView, Onward};
use crate::app::{Action, Dialog, PageAction, text};
use crate::engine::scene::sprites;
use crate::engine::session::{Figure, Input, Phase};
use crate::grid::Dir;

pub fn view(ui: &Ui, view: &GameView) -> Html {
    let has_clock = view.figures.iter().any(|figure| figure.is_clock);
    let is_live = view.result.is_none();
    html! {
        <header class="bar">
            if view.has_parent { { ui.icon_button(text::BACK, Icon::Arrow(Dir::Left), "plain", Action::Up) } } else { { bar::home_link(ui) } }
            <div class="title">
                <h1>{ &view.heading[0] }</h1>
                <button type="button" class="level" title={ui.say(text::CHANGE_LEVEL)} onclick={ui.on_click(Action::Page(PageAction::OpenSetup))}>
                    <span>{ &view.heading[1] }</span>{ Icon::Arrow(Dir::Down).view() }
                </button>
            </div>
            if let Some(sitting) = &view.sitting { { super::sitting::tabs(ui, sitting) } }
            <dl class="figures pills">{ for view.figures.iter().map(|figure| pill(ui, view, figure)) }</dl>
            if is_live && !has_clock && view.kind.info().has_clock {
                { pause(ui, view) }
            }
            if view.onward == Onward::Another {
                { ui.labelled_button(text::NEW_GAME, Icon::New, "wide", Action::NewGame) }
            }
            if let Some(helper) = view.helpers.main {
                <button type="button" class="icon hint" aria-label={ui.say(helper.label)} title={ui.say(helper.label)} data-repeats=""
                    disabled={!is_live || view.board.phase == Phase::Lost} onclick={ui.on_click(Action::Play(helper.input))}>
                    { icons::sprite(sprites::LIGHT_BULB) }
                </button>
            }
            { ui.icon_button(text::MORE, Icon::Menu, "plain", Action::Open(Dialog::Menu)) }
        </header>
    }
}

/// The clock is also the Pause button.
fn pill(ui: &Ui, view: &GameView, figure: &Figure) -> Html {
    html! {
        <div class={figure.is_clock.then_some("clock")} title={ui.say(figure.label)}>
            <dt class="unseen">{ ui.say(figure.label) }</dt>
            <dd>
                if let Some(sprite) = figure.sprite { { icons::sprite(sprite) } }
                <span>{ figure.par.map_or(figure.value.clone(), |par| format!("{}/{par}", figure.value)) }</span>
                if figure.is_clock && view.result.is_none() { { pause(ui, view) } }
            </dd>
        </div>
    }
}

fn pause(ui: &Ui, view: &GameView) -> Html {
    let (label, icon, input) = match view.board.phase {
        Phase::Paused => (text::RESUME, Icon::Play, Input::Resume),
        _ => (text::PAUSE, Icon::Pause, Input::Pause),
    };
    ui.icon_button(label, icon, "plain", Action::Play(input))
}
