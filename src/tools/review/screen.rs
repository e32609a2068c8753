//! The review: playback under the board, and the findings beside it.

use std::fmt::Write;

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::{OpenReview, Review};
use crate::app::tool::{Files, Keeps, Layout, ToolPage};
use crate::app::{self, Action, Page};
use crate::engine::game::{Count, Moment, Severity};
use crate::engine::session::Input;
use crate::games::mines::Mines;
use crate::store::{History, link};
use crate::text::{format, words};
use crate::tools::review;
use crate::tools::review::{SCALE, text};
use crate::ui::context::Ui;
use crate::ui::game;
use crate::ui::tool::{Areas, Descriptor, ToolProps, frame, playback_controls, switch};
use crate::ui::widgets::{note, row, sentence};

pub const TOOL: Descriptor<Review> = Descriptor {
    page: ToolPage {
        route: link::REVIEW,
        name: app::text::REVIEW,
        game: None,
        layout: Layout::Board,
        needs_worker: true,
        keeps: Keeps::Nothing,
        files: Files::None,
        offered: &[],
    },
    open: Review::open,
    render: screen,
    style: include_str!("style.css"),
};

fn act(action: review::Action) -> Action {
    Action::on_tool(Review::act, action)
}

fn screen(tool: &Review, props: &ToolProps) -> Html {
    let ui = &props.ui;
    if let Some(why) = tool.problem(ui.lang) {
        return html! {
            <main class="game tool missing">
                <p role="alert">{ why }</p>
                { ui.link(app::text::RECORDS, "button primary", Page::Records, false) }
            </main>
        };
    }
    let Some(game) = tool.opened() else {
        return game::waiting(ui, props.notices, Some(app::text::LOADING));
    };
    let status = game.status(ui.lang);
    let controls = playback_controls(
        ui,
        game.playback.view(),
        [text::EARLIER, text::LATER],
        timeline(ui, game, &status),
    );
    let unseen = match game.moment().zip(game.detail()) {
        Some(((_, moment), detail)) if !game.playback.is_running => {
            format!("{}. {detail}", moment.title)
        }
        _ => String::new(),
    };
    let panel = vec![findings(ui, game, props.sources.history), buttons(ui, game)];
    frame(
        props,
        Areas {
            class: "review",
            board: &game.facts(),
            status: &status,
            unseen: &unseen,
            controls,
            panel,
        },
    )
}

fn timeline(ui: &Ui, game: &OpenReview, status: &str) -> Html {
    let mut curve = format!("M0 {SCALE}");
    for (time, progress) in game.curve() {
        let _ = write!(curve, "H{time}V{}", SCALE - progress);
    }
    let marker = |moment: &Moment| html! { <path class={classes!("marker", severity(moment.severity))} d={format!("M{} 0h0", game.place(game.timeline.clock_at(moment.step + 1)))} /> };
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
                <path class="playhead" d={format!("M{} 0V{SCALE}", game.playhead())} />
                <g>{ for game.moments().iter().map(marker) }</g>
            </svg>
            <input type="range" max={SCALE.to_string()} value={game.playhead().to_string()} aria-label={ui.say(text::TIMELINE)} aria-valuetext={status.to_owned()} {oninput} />
        </div>
    }
}

fn buttons(ui: &Ui, game: &OpenReview) -> Html {
    let mut buttons = vec![ui.button(
        text::TRY_FROM_HERE,
        "primary",
        act(review::Action::TryFromHere),
    )];
    if game.finish().is_some() {
        buttons.push(ui.button(text::RACE, "", act(review::Action::Race)));
    }
    if game.timeline.board().downcast::<Mines>().is_some() {
        buttons.push(switch(
            ui,
            ui.say(text::ODDS),
            game.odds.is_shown,
            Action::Play(Input::ToggleAnalysis),
        ));
        buttons.push(ui.button(text::ANALYSE, "", act(review::Action::Analyse)));
    }
    row("buttons", buttons)
}

fn findings(ui: &Ui, game: &OpenReview, history: &History) -> Html {
    let count = |count: &Count| {
        let class = (count.value > 0).then(|| severity(count.severity));
        html! { <div {class}><dt>{ &count.label }</dt><dd>{ count.value }</dd></div> }
    };
    let mut keeping = vec![ui.button(text::DOWNLOAD, "", act(review::Action::Download))];
    keeping.extend(game.is_starred(history).map(|is_starred| {
        switch(
            ui,
            ui.say(text::STAR),
            is_starred,
            act(review::Action::Star(!is_starred)),
        )
    }));
    let notes = game.findings.as_ref().map(|findings| {
        ui.lang.join(
            &findings
                .notes
                .iter()
                .cloned()
                .chain(game.distance(ui.lang))
                .collect::<Vec<_>>(),
        )
    });
    html! {
        <section class="findings" tabindex="0" aria-label={ui.say(text::MOMENTS)}>
            <header><h2>{ game.headline(ui.lang) }</h2>{ note("soft", game.subtitle(ui.lang)) }</header>
            if let Some(findings) = &game.findings {
                <dl class="figures">{ for findings.counts.iter().map(count) }</dl>
                if !findings.effort.is_empty() {
                    <dl class="figures">{ for findings.effort.iter().map(count) }</dl>
                }
            } else {
                { ui.note("soft", text::JUDGING) }
            }
            if let Some(label) = game.other_way_label(ui.lang) {
                <button type="button" onclick={ui.on_click(act(review::Action::SwitchWay))}>{ label }</button>
            }
            <ol class="moments">{ for (0..game.moments().len()).map(|index| moment(ui, game, index)) }</ol>
            { note("soft", notes.unwrap_or_default()) }
            { row("buttons", keeping) }
        </section>
    }
}

fn moment(ui: &Ui, game: &OpenReview, index: usize) -> Html {
    let moment = &game.moments()[index];
    let is_current = game.moment().is_some_and(|(current, _)| current == index);
    let detail = match game.detail() {
        Some(detail) if is_current => detail,
        _ => &moment.detail,
    };
    let next_step = if game.reason.is_some() {
        words::NEXT_STEP
    } else {
        words::SHOW_WHY
    };
    html! {
        <li class={severity(moment.severity)} aria-current={is_current.then_some("step")}>
            <button type="button" onclick={ui.on_click(act(review::Action::ShowMoment(index)))}>
                <span><b>{ format::clock(game.timeline.clock_at(moment.step + 1)) }</b>{ " · " }{ &moment.title }</span>
                <span class="detail">{ sentence(detail) }</span>
            </button>
            if is_current {
                if !moment.steps.is_empty() {
                    { ui.button(next_step, "practise", act(review::Action::NextStep)) }
                }
                if let Some(address) = moment.practice.clone() {
                    { ui.button(text::PRACTISE, "practise", Action::Visit(address)) }
                }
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
