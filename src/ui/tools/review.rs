//! The review: playback under the board, and the findings beside it.

use std::fmt::Write;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::ToolProps;
use super::frame::{Parts, frame, playback_controls, switch};
use crate::app::{self, Action};
use crate::engine::game::{Count, Severity};
use crate::engine::session::Input;
use crate::store::link::Page;
use crate::tools::ToolEvent;
use crate::tools::review::{self, MomentView, ReviewScreen, ReviewView, SCALE, text};
use crate::ui::context::Ui;
use crate::ui::game;
use crate::ui::widgets::{note, row, sentence};

fn act(action: review::Action) -> Action {
    Action::Tool(ToolEvent::Review(action))
}

pub fn screen(props: &ToolProps, screen: &ReviewScreen) -> Html {
    let ui = &props.ui;
    let view = match screen {
        ReviewScreen::Reading => {
            return game::waiting(ui, &props.notices, Some(app::text::LOADING));
        }
        ReviewScreen::Missing(why) => {
            return html! {
                <main class="game tool missing">
                    <p role="alert">{ why }</p>
                    { ui.link(app::text::RECORDS, "button primary", Page::Records, false) }
                </main>
            };
        }
        ReviewScreen::Open(view) => view,
    };
    let controls = playback_controls(
        ui,
        view.playback,
        [text::EARLIER, text::LATER],
        timeline(ui, view),
    );
    let moment = view
        .moments
        .iter()
        .find(|moment| moment.is_current && !view.playback.is_running);
    let unseen = moment
        .map(|moment| format!("{}. {}", moment.title, moment.detail))
        .unwrap_or_default();
    frame(
        props,
        Parts {
            class: "review",
            board: &view.board,
            status: &view.status,
            unseen: &unseen,
            controls,
            panel: panel(ui, view),
        },
    )
}

fn timeline(ui: &Ui, view: &ReviewView) -> Html {
    let mut curve = format!("M0 {SCALE}");
    for (time, progress) in &view.curve {
        let _ = write!(curve, "H{time}V{}", SCALE - progress);
    }
    let marker = |moment: &MomentView| html! { <path class={classes!("marker", severity(moment.severity))} d={format!("M{} 0h0", moment.time)} /> };
    let oninput = ui.send(|event: InputEvent| {
        let share = event
            .target_unchecked_into::<HtmlInputElement>()
            .value()
            .parse()
            .unwrap_or(0);
        act(review::Action::Scrub(share))
    });
    html! {
        <div class="timeline">
            <svg viewBox={format!("0 0 {SCALE} {SCALE}")} preserveAspectRatio="none" aria-hidden="true">
                <path class="area" d={format!("{curve}H{SCALE}V{SCALE}z")} />
                <path class="curve" d={curve} />
                <path class="playhead" d={format!("M{} 0V{SCALE}", view.playhead)} />
                <g>{ for view.moments.iter().map(marker) }</g>
            </svg>
            <input type="range" max={SCALE.to_string()} value={view.playhead.to_string()} aria-label={ui.say(text::TIMELINE)} aria-valuetext={view.status.clone()} {oninput} />
        </div>
    }
}

fn panel(ui: &Ui, view: &ReviewView) -> Vec<Html> {
    let count = |count: &Count| {
        let class = (count.value > 0).then(|| severity(count.severity));
        html! { <div {class}><dt>{ &count.label }</dt><dd>{ count.value }</dd></div> }
    };
    let counts = match &view.counts {
        Some(counts) => html! { <dl class="figures">{ for counts.iter().map(count) }</dl> },
        None => ui.note("soft", text::JUDGING),
    };
    let mut buttons = vec![ui.button(
        text::TRY_FROM_HERE,
        "primary",
        act(review::Action::TryFromHere),
    )];
    buttons.extend(
        view.can_be_raced
            .then(|| ui.button(text::RACE, "", act(review::Action::Race))),
    );
    if let Some(shows_odds) = view.shows_odds {
        buttons.push(switch(
            ui,
            ui.say(text::ODDS),
            shows_odds,
            Action::Play(Input::ToggleAnalysis),
        ));
        buttons.push(ui.button(text::ANALYSE, "", act(review::Action::Analyse)));
    }
    let mut keeping = vec![ui.button(text::DOWNLOAD, "", act(review::Action::Download))];
    keeping.extend(view.is_starred.map(|is_starred| {
        switch(
            ui,
            ui.say(text::STAR),
            is_starred,
            act(review::Action::Star(!is_starred)),
        )
    }));
    let findings = html! {
        <section class="findings" tabindex="0" aria-label={ui.say(text::MOMENTS)}>
            <header><h2>{ &view.headline }</h2>{ note("soft", view.subtitle.clone()) }</header>
            { counts }
            if !view.effort.is_empty() {
                <dl class="figures">{ for view.effort.iter().map(count) }</dl>
            }
            if let Some(label) = &view.other_way {
                <button type="button" onclick={ui.on_click(act(review::Action::SwitchWay))}>{ label }</button>
            }
            <ol class="moments">{ for view.moments.iter().enumerate().map(|(index, it)| moment(ui, index, it)) }</ol>
            { note("soft", ui.lang.join(&view.notes)) }
            { row("buttons", keeping) }
        </section>
    };
    vec![findings, row("buttons", buttons)]
}

fn moment(ui: &Ui, index: usize, moment: &MomentView) -> Html {
    html! {
        <li class={severity(moment.severity)} aria-current={moment.is_current.then_some("step")}>
            <button type="button" onclick={ui.on_click(act(review::Action::ShowMoment(index)))}>
                <span><b>{ &moment.clock }</b>{ " " }{ &moment.title }</span>
                <span class="detail">{ sentence(&moment.detail) }</span>
            </button>
            if let Some(label) = moment.next_step.filter(|_| moment.is_current) {
                { ui.button(label, "practise", act(review::Action::NextStep)) }
            }
            if let Some(address) = moment.practice.clone().filter(|_| moment.is_current) {
                { ui.button(text::PRACTISE, "practise", Action::Visit(address)) }
            }
        </li>
    }
}

fn severity(severity: Severity) -> &'static str {
    match severity {
        Severity::Remark => "remark",
        Severity::Slip => "slip",
        Severity::Blunder => "blunder",
    }
}
