//! What lies under or beside a board: the status line and the thumb's buttons, a hint's steps, or the result.
//!
//! Its room is fixed, so that the board never moves for any of them.

use yew::prelude::*;

use super::context::Ui;
use super::icons::Icon;
use super::widgets::row;
use super::{dock, game, notices, result};
use crate::app::view::{GameView, Notices, Onward};
use crate::app::{Action, text};
use crate::engine::session::{Input, Steps};
use crate::store::{SOUND, Setting};
use crate::text::words;

pub fn view(ui: &Ui, view: &GameView, notices: &Notices) -> Html {
    let steps = view.steps.as_ref();
    let state = match (&view.result, steps) {
        (Some(_), _) => "result",
        (_, Some(_)) => "steps",
        _ => "",
    };
    let sound = if view.is_muted {
        Icon::Muted
    } else {
        Icon::Sound
    };
    let switch_sound = ui.on_click(Action::Set(Setting::Toggle(SOUND, view.is_muted)));
    html! {
        <section class={classes!("foot", state)} aria-label={view.result.as_ref().map(|_| ui.say(text::RESULT))}>
            <button type="button" class="icon plain mute" aria-label={ui.say(text::MUTE)} aria-pressed={view.is_muted.to_string()} onclick={switch_sound}>
                { sound.view() }
            </button>
            <div class="words">
                if let Some(result) = &view.result {
                    { result::summary(ui, result) }
                } else if let Some(steps) = steps {
                    { heading(ui, steps) }
                }
                { notices::status(ui, notices, &view.status, &view.surroundings) }
                if let Some(result) = &view.result {
                    { result::news(ui, result) }
                } else if view.is_assisted {
                    { ui.note("badge", text::ASSISTED) }
                }
            </div>
            if view.onward == Onward::Another {
                { ui.icon_button(text::NEW_GAME, Icon::New, "plain narrow", Action::NewGame) }
            }
            { row("actions", actions(ui, view)) }
            if let Some(result) = &view.result {
                { result::buttons(ui, view, result) }
            }
        </section>
    }
}

fn heading(ui: &Ui, steps: &Steps) -> Html {
    html! {
        <div class="lead">
            <h2>{ ui.say(steps.title) }</h2>
            <span class="dots" role="img" aria-label={ui.lang.fill(text::STEP_OF, &[&(steps.shown + 1), &steps.count])}>
                for step in 0..steps.count { <i class={(step <= steps.shown).then_some("done")} /> }
            </span>
        </div>
    }
}

fn actions(ui: &Ui, view: &GameView) -> Vec<Html> {
    let mut actions = match (&view.result, view.playback, &view.dock) {
        (Some(_), ..) => Vec::new(),
        (_, Some(playback), _) => vec![dock::playback(ui, playback)],
        (.., Some(dock)) => vec![dock::view(ui, dock)],
        _ => dock::turn_buttons(
            ui,
            view.helpers.turn,
            view.helpers.undo,
            view.helpers.has_redo,
        ),
    };
    actions.extend(
        view.course
            .map(|page| ui.button(page.name, "", Action::Visit(page.route.address()))),
    );
    match &view.steps {
        Some(steps) => actions.extend(step_buttons(ui, steps, view.result.is_some())),
        None => actions.extend(view.has_zoom_buttons.then(|| game::zoom(ui))),
    }
    actions
}

/// After a loss the steps explain it, and lead to a drill.
fn step_buttons(ui: &Ui, steps: &Steps, is_verdict: bool) -> Vec<Html> {
    let has_next = steps.shown + 1 < steps.count;
    let next = |label, class| has_next.then(|| ui.button(label, class, Action::Play(Input::Hint)));
    let buttons = if is_verdict {
        let label = if steps.shown == 0 {
            words::SHOW_WHY
        } else {
            words::NEXT_STEP
        };
        [
            next(label, "step"),
            steps
                .practice
                .clone()
                .map(|address| ui.button(text::PRACTISE, "step", Action::Visit(address))),
        ]
    } else {
        [
            Some(ui.button(text::GOT_IT, "step", Action::Play(Input::Dismiss))),
            next(words::NEXT_STEP, "step primary"),
        ]
    };
    buttons.into_iter().flatten().collect()
}
