//! The end of a game: one large figure, what is new about it, and one button to go on with.

use yew::prelude::*;

use super::context::Ui;
use super::hero::HeroFigure;
use super::icons::Icon;
use super::widgets::{note, row};
use crate::app::view::{GameView, Onward, ResultView};
use crate::app::{Action, PageAction, text};
use crate::store::challenge;

/// Each draws three pieces, because starting an animation takes a slow phone half a millisecond.
const CONFETTI: usize = 20;

pub fn summary(ui: &Ui, view: &ResultView) -> Html {
    html! {
        <>
            <div class={classes!("lead", (!view.is_won).then_some("lost"))}>
                <h2>{ view.verdict.as_deref().unwrap_or(ui.say(view.headline)) }</h2>
                if let (Some(best), None) = (&view.best, &view.verdict) {
                    <p class="best">{ Icon::Trophy.view() }{ best }</p>
                }
            </div>
            if let Some(hero) = view.hero { <HeroFigure {hero} /> }
        </>
    }
}

pub fn news(ui: &Ui, view: &ResultView) -> Html {
    html! {
        <div class="news">
            if let (Some(best), Some(_)) = (&view.best, &view.verdict) { { note("", best.clone()) } }
            for line in &view.news { { note("", line.clone()) } }
            if let Some(streak) = &view.streak {
                <p class={view.is_won.then_some("streak")}>if view.is_won { { Icon::Streak.view() } }{ streak }</p>
            }
            if !view.figures.is_empty() { { ui.figures(&view.figures) } }
        </div>
    }
}

pub fn buttons(ui: &Ui, game: &GameView, view: &ResultView) -> Html {
    if game.helpers.next_round.is_some() {
        return row(
            "buttons",
            vec![ui.helper(game.helpers.next_round, "primary")],
        );
    }
    let minor = |label, icon, action| ui.labelled_button(label, icon, "minor", action);
    let (label, action) = match game.onward {
        _ if view.standings.is_some() => (
            challenge::text::SEND_BACK,
            Action::Page(PageAction::Challenge),
        ),
        Onward::Another => (text::PLAY_AGAIN, Action::NewGame),
        Onward::NextStage => (text::NEXT_STAGE, Action::NewGame),
        Onward::Same => (text::PLAY_AGAIN, Action::Restart),
    };
    let needs_retry = !matches!(action, Action::Restart);
    let buttons = [
        Some(ui.button(label, "primary", action)),
        game.helpers
            .result
            .map(|helper| minor(helper.label, Icon::Undo, Action::Play(helper.input))),
        needs_retry.then(|| minor(text::RETRY, Icon::Restart, Action::Restart)),
        view.review
            .clone()
            .map(|address| minor(text::REVIEW, Icon::Review, Action::Visit(address))),
        match view.standings.clone() {
            Some(address) => Some(minor(text::COMPARE, Icon::Compare, Action::Visit(address))),
            None => view.can_challenge.then(|| {
                minor(
                    text::CHALLENGE,
                    Icon::Challenge,
                    Action::Page(PageAction::Challenge),
                )
            }),
        },
        view.day.map(|date| {
            minor(
                text::SHARE_RESULT,
                Icon::Share,
                Action::Page(PageAction::ShareDay(date)),
            )
        }),
    ];
    row("buttons", buttons.into_iter().flatten().collect())
}

/// The stylesheet lets it fall, once.
pub fn confetti() -> Html {
    html! { <div class="confetti">for _ in 0..CONFETTI { <i /> }</div> }
}
