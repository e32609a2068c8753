//! The home page: today's boards, a card for each game, and the tools.

use yew::prelude::*;

use super::board::picture;
use super::context::Ui;
use super::dailies;
use super::icons::{self, Icon};
use super::widgets::{note, row};
use crate::app::view::{GameCard, HomeView, ToolLink};
use crate::app::{Action, Dialog, text};
use crate::text::Keyword;

pub fn page(ui: &Ui, view: &HomeView) -> Html {
    html! {
        <div class="home">
            <h1 class="unseen">{ ui.say(text::APP) }</h1>
            { dailies::today(ui, view) }
            { row("cards", view.cards.iter().map(|game| card(ui, game)).collect()) }
            { tools(ui, &view.tools) }
        </div>
    }
}

fn card(ui: &Ui, game: &GameCard) -> Html {
    let info = game.kind.info();
    let play = if game.is_in_progress {
        text::CONTINUE
    } else {
        text::PLAY
    };
    html! {
        <section class="card" data-accent={info.accent.word()} aria-label={ui.say(info.name)}>
            { row("cover", vec![picture(&game.picture)]) }
            <h2>{ ui.say(info.name) }</h2>
            { note("soft", game.line.clone()) }
            <a class="button primary" href={game.address.clone()}>{ ui.say(play) }</a>
        </section>
    }
}

fn tools(ui: &Ui, links: &[ToolLink]) -> Html {
    let open = ui.on_click(Action::Open(Dialog::Import(Default::default())));
    html! {
        <nav class="toolbox" aria-label={ui.say(text::TOOLS)}>
            for tool in links {
                <a class="button" href={tool.route.address()}>{ icons::glyph(tool.glyph) }<span>{ ui.say(tool.label) }</span></a>
            }
            <button type="button" aria-label={ui.say(text::OPEN)} onclick={open}>{ Icon::Open.view() }<span>{ ui.say(text::OPEN_SHORT) }</span></button>
        </nav>
    }
}
