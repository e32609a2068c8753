//! The home page: a card for each game.

use yew::prelude::*;

use super::board::picture;
use super::context::Ui;
use super::import::open_button;
use super::widgets::{link_to, note, row};
use crate::app::text;
use crate::app::view::{GameCard, HomeView};
use crate::engine::Keyword;
use crate::store::link::Page;

pub fn page(ui: &Ui, view: &HomeView) -> Html {
    html! {
        <>
            <h1 class="tagline">{ ui.say(text::TAGLINE) }</h1>
            { row("cards", view.cards.iter().map(|game| card(ui, game)).collect()) }
            { row("about", vec![open_button(ui), ui.note("soft", text::ABOUT)]) }
        </>
    }
}

fn card(ui: &Ui, game: &GameCard) -> Html {
    let info = game.kind.info();
    let play = if game.is_in_progress {
        text::CONTINUE
    } else {
        text::PLAY
    };
    let mut daily = Vec::new();
    daily.extend(game.is_daily_done.then(|| ui.lang.text(text::DAILY_DONE)));
    daily.extend(
        (game.daily_streak > 0).then(|| ui.lang.fill(text::DAILY_STREAK, &[&game.daily_streak])),
    );
    let links = vec![
        ui.link(play, "button primary", Page::Game(game.kind), false),
        link_to(
            ui.say(text::DAILY),
            "button",
            game.daily_address.clone(),
            false,
        ),
    ];
    html! {
        <section class="card" data-accent={info.accent.word()} aria-label={ui.say(info.name)}>
            { picture(&game.picture) }
            <h2>{ ui.say(info.name) }</h2>
            { ui.note("soft", info.pitch) }
            { row("buttons", links) }
            if !daily.is_empty() { { note("streak", ui.lang.join(&daily)) } }
        </section>
    }
}
