//! The level tabs in a game's bar, and the panel beside its board.

use yew::prelude::*;

use super::context::{Ui, use_ui};
use super::icons;
use super::widgets::note;
use crate::app::advice::Finding;
use crate::app::view::{RankView, SittingRow, SittingView};
use crate::app::{Action, PageAction, text};
use crate::text::{Phrase, words};

pub fn tabs(ui: &Ui, view: &SittingView) -> Html {
    let tab = |label, is_chosen: bool, action| {
        html! {
            <button type="button" aria-pressed={is_chosen.to_string()} onclick={ui.on_click(action)}>{ ui.say(label) }</button>
        }
    };
    html! {
        <div class="levels" role="group" aria-label={ui.say(words::LEVEL)}>
            for it in &view.tabs { { tab(it.label, it.is_chosen, Action::SetUp(it.category.clone())) } }
            { tab(text::OTHER_LEVEL, view.tabs.iter().all(|it| !it.is_chosen), Action::Page(PageAction::OpenSetup)) }
        </div>
    }
}

/// A sitting, and what its game calls speed.
#[derive(PartialEq, Properties)]
pub struct SittingProps {
    pub view: std::rc::Rc<SittingView>,
    pub speed: Phrase,
}

#[component]
pub fn Sitting(SittingProps { view, speed }: &SittingProps) -> Html {
    let ui = &use_ui();
    let Some(games) = &view.games else {
        return Html::default();
    };
    html! {
        <aside class="sitting" aria-label={ui.say(text::SITTING)}>
            if let Some(it) = &view.rank { { rank(ui, it) } }
            <div class="rows">
                <table>
                    <thead><tr>for label in [text::SITTING, words::TIME, *speed, text::SHORT_EFFICIENCY] { <th>{ ui.say(label) }</th> }</tr></thead>
                    <tbody>{ for games.iter().map(row) }</tbody>
                </table>
                if games.is_empty() { { ui.note("", text::NO_GAMES_YET) } }
            </div>
            if let Some(it) = &view.finding { { finding(ui, it) } }
        </aside>
    }
}

fn rank(ui: &Ui, rank: &RankView) -> Html {
    html! {
        <div class={classes!("rank", (!rank.is_earned).then_some("unearned"))}>
            { icons::sprite(rank.sprite) }
            <h2>{ &rank.name }</h2>
            { note("", rank.line.clone()) }
            <progress max="100" value={rank.percent.to_string()} aria-label={ui.say(text::RANK)} />
        </div>
    }
}

fn row(game: &SittingRow) -> Html {
    html! {
        <tr class={game.is_won.then_some("win")}>
            <td><a href={game.review.clone()}>{ &game.outcome }</a>if !game.remark.is_empty() { <small>{ &game.remark }</small> }</td>
            for figure in &game.figures { <td>{ figure }</td> }
        </tr>
    }
}

pub fn finding(ui: &Ui, finding: &Finding) -> Html {
    html! {
        <a class="finding" href={finding.address.clone()}>{ icons::sprite(finding.sprite) }<b>{ ui.say(finding.name) }</b>{ " " }<span>{ &finding.line }</span></a>
    }
}
