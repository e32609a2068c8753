//! The Records page: figures and a small chart for each category of board played.

use yew::prelude::*;

use super::context::Ui;
use super::widgets::note;
use crate::app::text;
use crate::app::view::{CategoryView, RecordsView};
use crate::engine::Keyword;
use crate::store::Record;
use crate::web;

const GAMES_CHARTED: usize = 20;
/// In the chart's own units.
const BAR_PITCH: usize = 12;
const CHART_HEIGHT: u64 = 48;
const SHORTEST_BAR: u64 = 4;

pub fn page(ui: &Ui, view: &RecordsView) -> Html {
    html! {
        <>
            <h1>{ ui.say(text::RECORDS) }</h1>
            { ui.note("soft", text::ASSISTED_IS) }
            if view.unreadable > 0 { { note("error", ui.lang.fill(text::RECORDS_UNREADABLE, &[&view.unreadable])) } }
            for (kind, categories) in &view.games {
                <section class="records" data-accent={kind.info().accent.word()}>
                    <h2>{ ui.say(kind.info().name) }</h2>
                    if categories.is_empty() { { ui.note("soft", text::NONE_YET) } }
                    { for categories.iter().map(|category| card(ui, category)) }
                </section>
            }
        </>
    }
}

fn card(ui: &Ui, category: &CategoryView) -> Html {
    let recent: Vec<&Record> = category.recent.iter().map(|(record, _)| record).collect();
    html! {
        <div class="record">
            <h3>{ &category.title }</h3>
            { ui.figures(&category.figures) }
            if !recent.is_empty() { { chart(ui, &recent) } }
            <details>
                <summary>{ ui.say(text::RECENT) }</summary>
                <ol>
                    for (record, line) in category.recent.iter().rev() {
                        <li>{ format!("{} · {line}", web::format_date(record.at, ui.lang)) }</li>
                    }
                </ol>
                { ui.button(text::CLEAR, "", category.clear.clone()) }
            </details>
        </div>
    }
}

/// A bar's height is the game's time, or its score. Wins are solid, and losses hollow.
fn chart(ui: &Ui, entries: &[&Record]) -> Html {
    let value = |entry: &Record| u64::from(entry.score.unwrap_or(entry.elapsed_ms));
    let most = entries
        .iter()
        .map(|entry| value(entry))
        .max()
        .unwrap_or(0)
        .max(1);
    let bar = |(index, entry): (usize, &&Record)| {
        let height = SHORTEST_BAR + value(entry) * (CHART_HEIGHT - SHORTEST_BAR - 1) / most;
        let class = match (
            entry.won == Some(true) || entry.score.is_some(),
            entry.assisted,
        ) {
            (false, _) => "loss",
            (true, true) => "assisted",
            (true, false) => "win",
        };
        html! { <path {class} d={format!("M{} {CHART_HEIGHT}v-{height}h8v{height}z", index * BAR_PITCH + 1)} /> }
    };
    let view_box = format!("0 0 {} {}", GAMES_CHARTED * BAR_PITCH, CHART_HEIGHT + 1);
    html! {
        <svg class="chart" role="img" aria-label={ui.say(text::RECENT)} viewBox={view_box}>
            { for entries.iter().enumerate().map(bar) }
        </svg>
    }
}
