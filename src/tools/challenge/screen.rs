//! A challenge's page.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::ChallengePage;
use crate::app::tool::{Files, Keeps, Layout, ToolPage};
use crate::app::{self, Action, Subject};
use crate::store;
use crate::text::format;
use crate::tools::challenge::{self, ChallengeView, DuelView, OpenView, SIDE, text};
use crate::tools::review;
use crate::ui::board::Board;
use crate::ui::context::Ui;
use crate::ui::icons::Icon;
use crate::ui::tool::{Descriptor, ToolProps};
use crate::ui::widgets::{error, note};
use crate::ui::{dock, root};

pub const TOOL: Descriptor<ChallengePage> = Descriptor {
    page: ToolPage {
        route: store::challenge::PAGE,
        name: store::challenge::text::PART,
        game: None,
        layout: Layout::Scrolling,
        needs_worker: true,
        keeps: Keeps::Nothing,
        files: Files::None,
        offered: &[],
    },
    open: ChallengePage::open,
    render: screen,
    style: include_str!("style.css"),
};

fn act(action: challenge::Action) -> Action {
    Action::on_tool(ChallengePage::act, action)
}

fn screen(
    tool: &ChallengePage,
    ToolProps {
        ui,
        notices,
        sources,
        ..
    }: &ToolProps,
) -> Html {
    let content = match &tool.view(sources) {
        ChallengeView::Checking => {
            html! { <div class="busy"><h1>{ ui.say(app::text::LOADING) }</h1><progress aria-label={ui.say(app::text::LOADING)} /></div> }
        }
        ChallengeView::Refused(why) => error(Some(&ui.lang.text(*why))),
        ChallengeView::Open(view) => open(ui, view),
    };
    root::page(ui, notices, content)
}

fn open(ui: &Ui, view: &OpenView) -> Html {
    html! {
        <div class="challenge">
            <section class="invitation">
                { Icon::Challenge.view() }
                <h1>{ &view.heading }</h1>
                { note("soft", view.subject.clone()) }
                { error(view.damage.map(|why| ui.lang.text(why)).as_ref()) }
                if let Some([result, caption]) = &view.target { <p><span class="soft">{ caption }</span><b>{ result }</b></p> }
                for &line in &view.notes { { ui.note("", line) } }
                <div class="buttons">
                    if let Some(label) = view.send { { ui.button(label, "primary", act(challenge::Action::Send)) } }
                    { ui.button(view.start, if view.send.is_some() { "" } else { "primary" }, act(challenge::Action::Start)) }
                    if view.offers_copy { { ui.button(app::text::COPY_LINK, "", act(challenge::Action::CopyLink)) } }
                </div>
            </section>
            if !view.table.is_empty() {
                <section class="pane">
                    <h2>{ ui.say(text::TABLE) }</h2>
                    <ol class="standings">
                        for row in &view.table { <li value={row.place.to_string()} class={row.is_own.then_some("own")}><bdi>{ &row.name }</bdi>{ " " }<b>{ &row.result }</b></li> }
                    </ol>
                </section>
            }
            if let Some((view, rival)) = &view.duel { { duel(ui, view, rival) } }
        </div>
    }
}

fn duel(ui: &Ui, view: &DuelView, rival: &str) -> Html {
    let names = [ui.say(store::challenge::text::YOU), rival];
    let oninput = ui.send(|event: InputEvent| {
        act(challenge::Action::Scrub(
            event
                .target_unchecked_into::<HtmlInputElement>()
                .value()
                .parse()
                .unwrap_or(0),
        ))
    });
    html! {
        <>
            if view.curves.iter().all(|curve| !curve.is_empty()) { { chart(ui, view, names) } }
            if let Some(playback) = view.playback {
                <section class="pane">
                    <h2>{ ui.say(text::WATCH) }</h2>
                    <div class="runs">
                        for (index, name) in names.into_iter().enumerate() { <div><b>{ name }</b><Board subject={Subject::ToolPicture(index)} /></div> }
                    </div>
                    <div class="playback">
                        { dock::play_or_pause(ui, playback) }
                        <input type="range" max={SIDE.to_string()} value={view.playhead.to_string()} aria-label={ui.say(review::text::TIMELINE)} aria-valuetext={format::clock(view.clock_ms)} {oninput} />
                        { dock::speed(ui, playback) }
                    </div>
                </section>
            }
        </>
    }
}

fn chart(ui: &Ui, view: &DuelView, names: [&str; 2]) -> Html {
    let point = |curve: &[u16], index: usize| {
        format!(
            "{} {}",
            index * SIDE as usize / (curve.len() - 1),
            SIDE.saturating_sub(curve[index].into())
        )
    };
    let line = |curve: &Vec<u16>| html! { <path d={format!("M{}", (0..curve.len()).map(|index| point(curve, index)).collect::<Vec<_>>().join("L"))} /> };
    let changes: Vec<_> = view
        .lead_changes
        .iter()
        .map(|&index| format!("M{}h0", point(&view.curves[0], index)))
        .collect();
    let heading = match changes.len() {
        0 => ui.lang.text(text::LEAD_KEPT),
        count => ui.lang.fill(text::LEAD_CHANGED, &[&count]),
    };
    html! {
        <section class="pane lead-chart">
            <h2>{ heading }</h2>
            <svg viewBox={format!("0 0 {SIDE} {SIDE}")} preserveAspectRatio="none" aria-hidden="true">
                { for view.curves.iter().map(line) }
                <path d={changes.concat()} />
            </svg>
            <p><span>{ format::clock(0) }</span>for name in names { <b>{ name }</b> }<span>{ format::clock(view.duration_ms) }</span></p>
        </section>
    }
}
