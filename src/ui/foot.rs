//! What lies under or beside a board: the status line and the thumb's buttons, a hint's steps, or the result.
//!
//! Its room is fixed, so that the board never moves for any of them.

use yew::prelude::*;

use super::context::Ui;
use super::widgets::row;
use super::{dock, game, notices, result};
use crate::app::view::{GameView, Notices};
use crate::app::{Action, text};
use crate::engine::session::{Input, Steps};
use crate::text::words;

pub fn view(ui: &Ui, view: &GameView, notices: &Notices) -> Html {
    let steps = view.steps.as_ref();
    let state = match (&view.result, steps) {
        (Some(_), _) => "result",
        (_, Some(_)) => "steps",
        _ => "",
    };
    let has_news = view
        .result
        .as_ref()
        .is_some_and(|result| result.news.is_some());
    html! {
        <section class={classes!("foot", state, has_news.then_some("has-news"))} aria-label={view.result.as_ref().map(|_| ui.say(text::RESULT))}>
            <div class="words">
                if let Some(result) = &view.result {
                    { result::summary(ui, result) }
                } else if let Some(steps) = steps {
                    { heading(ui, steps) }
                }
                { notices::status(ui, notices, &view.status, &view.surroundings) }
                if let Some(result) = &view.result {
                    { result::news(ui, result) }
                    if let Some(steps) = steps { { verdict_button(ui, steps) } }
                } else if view.is_assisted {
                    { ui.note("badge", text::ASSISTED) }
                }
            </div>
            { row("actions", actions(ui, view)) }
            if !view.helpers.picks.is_empty() {
                { result::picks(ui, &view.helpers.picks) }
            } else if let Some(result) = &view.result {
                { result::buttons(ui, &result.ways) }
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
    let links = view
        .helpers
        .links
        .iter()
        .filter(|link| link.is_offered_first && view.is_untouched);
    actions.extend(links.map(|link| {
        ui.button(
            link.label,
            "other-form",
            Action::Visit(link.address.clone()),
        )
    }));
    match &view.steps {
        Some(_) if view.result.is_some() => {}
        Some(steps) => actions.extend(step_buttons(ui, steps)),
        None => actions.extend(view.has_zoom_buttons.then(|| game::zoom(ui))),
    }
    actions
}

fn step_buttons(ui: &Ui, steps: &Steps) -> Vec<Html> {
    let mut buttons = vec![ui.button(text::GOT_IT, "step", Action::Play(Input::Dismiss))];
    if steps.shown + 1 < steps.count {
        buttons.push(ui.button(words::NEXT_STEP, "step primary", Action::Play(Input::Hint)));
    }
    buttons
}

/// After a loss the line goes on, a step at a time, to explain it, and then leads to a drill.
fn verdict_button(ui: &Ui, steps: &Steps) -> Html {
    match &steps.practice {
        _ if steps.shown + 1 < steps.count => ui.button(
            if steps.shown == 0 {
                words::SHOW_WHY
            } else {
                words::NEXT_STEP
            },
            "link",
            Action::Play(Input::Hint),
        ),
        Some(address) => ui.button(text::PRACTISE, "link", Action::Visit(address.clone())),
        None => Html::default(),
    }
}
