//! The Records page: figures, a chart and tables for one category of board.

use yew::prelude::*;

use super::context::Ui;
use super::fields::SelectOption;
use super::hero::HeroFigure;
use super::icons::Icon;
use super::widgets::{empty, note, row};
use super::{chart, icons};
use crate::app::view::{
    CategoryView, ChallengeItem, GameSummary, RecordsView, TableRow, TableView,
};
use crate::app::{Action, Dialog, Download, PageAction, text};
use crate::engine::scene::sprites;
use crate::store::Group;
use crate::text::{Keyword, Phrase, format};
use crate::web::{DateStyle, format_moment};

pub fn page(ui: &Ui, view: &RecordsView) -> Html {
    let mut parts = vec![html! { <h1>{ ui.say(text::RECORDS) }</h1> }];
    let challenges = (!view.challenges.is_empty())
        .then(|| pane(ui, text::CHALLENGES, challenge_list(ui, &view.challenges)));
    match &view.shown {
        Some(shown) => {
            let summaries = view
                .games
                .iter()
                .map(|game| summary(ui, game, game.kind == shown.kind));
            parts.extend([
                row("summaries", summaries.collect()),
                category(ui, shown),
                challenges.unwrap_or_default(),
            ]);
        }
        None => parts.extend([
            challenges.unwrap_or_default(),
            empty(ui, sprites::TROPHY, text::NONE_YET),
        ]),
    }
    parts.extend((view.unreadable > 0).then(|| {
        note(
            "error",
            ui.lang.fill(text::RECORDS_UNREADABLE, &[&view.unreadable]),
        )
    }));
    Html::from_iter(parts)
}

fn challenge_list(ui: &Ui, items: &[ChallengeItem]) -> Html {
    html! {
        <ul class="challenges">
            for item in items {
                <li><a class="button entry" href={item.address.clone()}>{ Icon::Challenge.view() }<b>{ &item.title }</b>{ " " }<span class="soft">{ format::facts(&[format_moment(item.at, DateStyle::Brief, ui.lang), item.standing.clone()]) }</span></a>
                    { ui.icon_button(text::DELETE, Icon::Close, "plain", Action::Page(PageAction::Delete(item.key.clone()))) }
                </li>
            }
        </ul>
    }
}

fn summary(ui: &Ui, game: &GameSummary, is_shown: bool) -> Html {
    let info = game.kind.info();
    html! {
        <button type="button" class="summary" data-accent={info.accent.word()} aria-current={is_shown.then_some("true")} onclick={ui.on_click(Action::ShowRecords(game.group.clone()))}>
            <b>{ icons::sprite(game.kind.code().cover().face) }{ ui.say(info.name) }</b>
            <span class="soft">{ &game.title }</span>
            if let Some(hero) = game.best { <HeroFigure {hero} /> }
            if let Some(chart) = &game.chart { { chart::sparkline(chart) } }
            <span class="soft">{ &game.trend }</span>
        </button>
    }
}

fn category(ui: &Ui, view: &CategoryView) -> Html {
    let option = |(group, title): &(Group, String)| SelectOption {
        value: title.clone().into(),
        label: title.clone(),
        is_chosen: *group == view.group,
        action: Action::ShowRecords(group.clone()),
    };

    let mut panes: Vec<_> = view
        .chart
        .as_ref()
        .map(|it| pane(ui, text::TREND, chart::view(ui, it)))
        .into_iter()
        .collect();
    panes.extend(
        (!view.best.rows.is_empty()).then(|| pane(ui, text::TEN_BEST, table(ui, &view.best))),
    );
    panes.extend(
        (!view.starred.rows.is_empty()).then(|| pane(ui, text::STARRED, table(ui, &view.starred))),
    );
    let buttons = vec![
        ui.button(
            text::EXPORT_CSV,
            "",
            Action::Page(PageAction::Download(Download::Records)),
        ),
        view.clear
            .clone()
            .map(|question| {
                ui.button(
                    text::CLEAR,
                    "",
                    Action::Open(Dialog::Confirm(Box::new(question))),
                )
            })
            .unwrap_or_default(),
    ];
    html! {
        <div class="records" data-accent={view.kind.info().accent.word()}>
            { ui.select(text::CATEGORY, view.choices.iter().map(option).collect()) }
            { row("pane totals", vec![ui.figures(&view.counts), ui.figures(&view.bests)]) }
            { row("panes", panes) }
            <details class="pane" open=true><summary>{ ui.say(text::LATEST) }</summary>{ table(ui, &view.latest) }</details>
            { ui.note("soft", text::ASSISTED_IS) }
            { row("buttons", buttons) }
        </div>
    }
}

fn pane(ui: &Ui, heading: Phrase, content: Html) -> Html {
    html! { <section class="pane"><h2>{ ui.say(heading) }</h2>{ content }</section> }
}

fn table(ui: &Ui, table: &TableView) -> Html {
    let heading = |&label: &Phrase| html! { <th>{ ui.say(label) }</th> };
    let line = |TableRow { at, cells, review }: &TableRow| {
        let date = format_moment(*at, DateStyle::Brief, ui.lang);
        let review = review.clone().map(|address| {
            ui.icon_button(text::REVIEW, Icon::Review, "plain", Action::Visit(address))
        });
        let cells = [&date]
            .into_iter()
            .chain(cells)
            .map(|cell| html! { { cell } })
            .chain([review.unwrap_or_default()]);
        html! { <tr>{ for cells.map(|cell| html! { <td>{ cell }</td> }) }</tr> }
    };
    html! {
        <table class={table.headings.contains(&text::OUTCOME).then_some("with-outcome")}>
            <thead><tr>{ for table.headings.iter().chain([&text::REVIEW]).map(heading) }</tr></thead>
            <tbody>{ for table.rows.iter().map(line) }</tbody>
        </table>
    }
}
