//! The home page: today's boards, a card for each game, and the tools.

use yew::prelude::*;

use super::board::drawing;
use super::context::Ui;
use super::widgets::row;
use super::{dailies, icons};
use crate::app::text;
use crate::app::view::{GameCard, HomeView, ToolLink};
use crate::engine::scene::sprites;
use crate::text::Keyword;

pub fn page(ui: &Ui, view: &HomeView) -> Html {
    html! {
        <div class="home">
            <h1 class="unseen">{ ui.say(text::APP) }</h1>
            { dailies::today(ui, &view.today) }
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
        <section class="card" data-accent={info.accent.word()} aria-label={ui.say(info.listed_name())}>
            { drawing(&game.picture) }
            <h2>{ ui.say(info.listed_name()) }</h2>
            <p>{ &game.line }if let Some(stars) = game.stars { <span class="won">{ icons::sprite(sprites::STAR) }{ stars }</span> }</p>
            <a class={game.is_in_progress.then_some("continue")} href={game.address.clone()}><span>{ ui.say(play) }</span></a>
        </section>
    }
}

fn tools(ui: &Ui, links: &[ToolLink]) -> Html {
    html! {
        <nav class="toolbox" aria-label={ui.say(text::TOOLS)}>
            for tool in links {
                <a class="button" href={tool.route.address()}>{ icons::sprite(tool.sprite) }<span>{ ui.say(tool.label) }</span></a>
            }
        </nav>
    }
}
