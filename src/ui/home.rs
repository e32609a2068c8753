//! The home page: a card for each game, and today's boards.

use yew::prelude::*;

use super::board::picture;
use super::context::Ui;
use super::icons::Icon;
use super::import::open_button;
use super::widgets::{note, row};
use super::{dailies, menu};
use crate::app::text;
use crate::app::view::{GameCard, HomeView};
use crate::grid::Dir;
use crate::store::link::Page;
use crate::text::Keyword;

pub fn page(ui: &Ui, view: &HomeView) -> Html {
    html! {
        <>
            <h1 class="unseen">{ ui.say(text::APP) }</h1>
            { row("cards", view.cards.iter().map(|game| card(ui, game)).collect()) }
            { dailies::today(ui, &view.today) }
            { row("about", vec![ui.note("tagline", text::TAGLINE), ui.note("soft", text::ABOUT), open_button(ui)]) }
        </>
    }
}

fn card(ui: &Ui, game: &GameCard) -> Html {
    let info = game.kind.info();
    let (play, line) = match &game.progress {
        Some(progress) => (text::CONTINUE, progress.clone()),
        None => (text::PLAY, ui.lang.text(info.pitch)),
    };
    html! {
        <section class="card" data-accent={info.accent.word()} aria-label={ui.say(info.name)}>
            { row("cover", vec![picture(&game.picture)]) }
            <h2>{ ui.say(info.name) }</h2>
            { note("soft", line) }
            { ui.link(play, "button primary", Page::Game(game.kind), false) }
            { row("entries", game.entries.iter().map(|entry| menu::entry(ui, entry, Icon::Arrow(Dir::Right))).collect()) }
        </section>
    }
}
