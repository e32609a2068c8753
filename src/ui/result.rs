//! The end of a game: one large figure, what is new about it, and one button to go on with.

use yew::prelude::*;

use super::context::Ui;
use super::hero::HeroFigure;
use super::icons;
use super::icons::Icon;
use super::widgets::{note, row};
use crate::app::view::{News, ResultView, Ways};
use crate::app::{Action, Offer};
use crate::engine::scene::sprites;
use crate::engine::session::{Input, Pick};

/// Each draws three pieces, because starting an animation takes a slow phone half a millisecond.
const CONFETTI: usize = 20;

pub fn summary(ui: &Ui, view: &ResultView) -> Html {
    html! {
        <div class={classes!("lead", (!view.is_won).then_some("lost"))}>
            if let Some(hero) = view.hero { <HeroFigure {hero} /> }
            <h2>{ view.verdict.as_deref().unwrap_or(ui.say(view.headline)) }</h2>
        </div>
    }
}

pub fn news(ui: &Ui, view: &ResultView) -> Html {
    let line = match &view.news {
        Some(News::Best(best)) => {
            html! { <p class="best">{ icons::sprite(sprites::TROPHY) }{ best }</p> }
        }
        Some(News::Streak(streak)) => {
            html! { <p class="streak">{ icons::sprite(sprites::FLAME) }{ streak }</p> }
        }
        Some(News::Promoted(sprite, line)) => {
            html! { <p class="best promoted">{ icons::sprite(*sprite) }{ line }</p> }
        }
        Some(News::Plain(line)) => note("", line.clone()),
        None => Html::default(),
    };
    html! { <div class="news">
        { line }
        if let Some(outlook) = &view.outlook { { note("", outlook.clone()) } }
        if let Some(finding) = &view.finding { { super::sitting::finding(ui, finding) } }
        if !view.figures.is_empty() { { ui.figures(&view.figures) } }
    </div> }
}

pub fn buttons(ui: &Ui, ways: &Ways) -> Html {
    let mut buttons = vec![ui.button(ways.main.label, "primary", ways.main.action.clone())];
    let lesser = |offer: &Offer| {
        ui.labelled_button(
            offer.label,
            Icon::of(offer.label, &offer.action),
            "minor plain",
            offer.action.clone(),
        )
    };
    buttons.extend(ways.lesser().iter().map(lesser));
    row("buttons", buttons)
}

pub fn picks(ui: &Ui, picks: &[Pick]) -> Html {
    let button = |(index, pick): (usize, &Pick)| {
        html! {
            <button type="button" class={pick.is_marked.then_some("marked")} onclick={ui.on_click(Action::Play(Input::Pick(index)))}>
                { icons::sprite(pick.sprite) }<b>{ ui.say(pick.label) }</b>{ " " }<span>{ ui.lang.fill(pick.detail, &[&pick.amount]) }</span>
            </button>
        }
    };
    row(
        "buttons picks",
        picks.iter().enumerate().map(button).collect(),
    )
}

/// The stylesheet lets it fall, once.
pub fn confetti() -> Html {
    html! { <div class="confetti">for _ in 0..CONFETTI { <i /> }</div> }
}
