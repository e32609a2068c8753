//! The Records page: figures and a small chart for each sort of board played.

use yew::prelude::*;

use super::widgets::{button, figures, note};
use crate::app::{Action, App};
use crate::games::{Keyword, Kind};
use crate::store::{Entry, Key, Summary, link};
use crate::text::{self, Lang, Named, Phrase, records, setup, shell};
use crate::web;

const GAMES_CHARTED: usize = 20;
/// In the chart's own units.
const BAR_PITCH: usize = 12;
const CHART_HEIGHT: u64 = 48;
const SHORTEST_BAR: u64 = 4;

pub fn view(app: &App) -> Html {
    let lang = app.lang();
    let unreadable = app.records.unreadable.len();
    html! {
        <>
            <h1>{ lang.say(shell::RECORDS) }</h1>
            { note("soft", lang.fill(records::ASSISTED_IS, &[])) }
            if unreadable > 0 { { note("error", lang.fill(records::SOME_UNREADABLE, &[&unreadable])) } }
            for &kind in Kind::ALL {
                <section class="records" data-game={kind.word()}>
                    <h2>{ lang.say(kind.name()) }</h2>
                    if app.records.of_game(kind).is_empty() { { note("soft", lang.fill(records::NONE_YET, &[])) } }
                    { for app.records.by_sort(kind).iter().map(|entries| card(lang, kind, entries)) }
                </section>
            }
        </>
    }
}

fn card(lang: Lang, kind: Kind, entries: &[&Entry]) -> Html {
    let summary = Summary::of(entries);
    let is_scored = entries.iter().any(|entry| entry.score.is_some());
    let count = |count: u32| Some(count.to_string()).filter(|_| !is_scored);
    let all = [
        (records::PLAYED, Some(summary.played.to_string())),
        (records::WON, count(summary.won)),
        (records::STREAK, count(summary.streak)),
        (records::LONGEST_STREAK, count(summary.longest_streak)),
        (records::BEST_SCORE, summary.best_score.map(|score| score.to_string())),
        (records::BEST_TIME, summary.best_ms.map(text::precise_clock)),
        (records::BEST_SPEED, summary.best_speed.filter(|_| kind == Kind::Mines).map(text::hundredths)),
        (records::BEST_EFFICIENCY, summary.best_efficiency.map(|percent| format!("{percent}%"))),
    ];
    let shown: Vec<(Phrase, String)> = all.into_iter().filter_map(|(label, value)| Some((label, value?))).collect();
    let clear = Action::Delete(entries.iter().map(|entry| Key::Record(entry.id)).collect());
    let finished: Vec<&Entry> = entries.iter().copied().filter(|entry| entry.won.is_some()).collect();
    let recent = &finished[finished.len().saturating_sub(GAMES_CHARTED)..];
    html! {
        <div class="record">
            <h3>{ setup::full_title(lang, link::recipe(&entries[0].sort).as_ref()) }</h3>
            { figures(lang, &shown) }
            if !recent.is_empty() { { chart(lang, recent) } }
            <details>
                <summary>{ lang.say(records::RECENT) }</summary>
                <ol>
                    for entry in recent.iter().rev() {
                        <li>{ [web::format_date(entry.at, lang), records::describe(lang, kind, entry)].join(" · ") }</li>
                    }
                </ol>
                { button(lang.say(records::CLEAR), "", clear) }
            </details>
        </div>
    }
}

/// A bar's height is the game's time, or an expedition's score. Wins are solid, and losses hollow.
fn chart(lang: Lang, entries: &[&Entry]) -> Html {
    let value = |entry: &Entry| u64::from(entry.score.unwrap_or(entry.elapsed_ms));
    let most = entries.iter().map(|entry| value(entry)).max().unwrap_or(0).max(1);
    let bar = |(index, entry): (usize, &&Entry)| {
        let height = SHORTEST_BAR + value(entry) * (CHART_HEIGHT - SHORTEST_BAR - 1) / most;
        let class = match (entry.won == Some(true) || entry.score.is_some(), entry.assisted) {
            (false, _) => "loss",
            (true, true) => "assisted",
            (true, false) => "win",
        };
        html! { <path {class} d={format!("M{} {CHART_HEIGHT}v-{height}h8v{height}z", index * BAR_PITCH + 1)} /> }
    };
    let view_box = format!("0 0 {} {}", GAMES_CHARTED * BAR_PITCH, CHART_HEIGHT + 1);
    html! {
        <svg class="chart" role="img" aria-label={lang.say(records::RECENT)} viewBox={view_box}>
            { for entries.iter().enumerate().map(bar) }
        </svg>
    }
}
