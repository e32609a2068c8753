//! Each game's rules and controls.

use yew::prelude::*;

use super::widgets::{link, row};
use crate::app::App;
use crate::games::{Keyword, Kind};
use crate::store::link::Page;
use crate::text::{Named, help, shell};

pub fn view(app: &App, shown: Kind) -> Html {
    let lang = app.lang();
    let tab = |&kind: &Kind| link(lang.say(kind.name()), "button", Page::Help(kind).address(), kind == shown);
    html! {
        <article class="help" data-game={shown.word()}>
            <h1>{ lang.say(shell::HELP) }</h1>
            { row("buttons", Kind::ALL.iter().map(tab).collect()) }
            for (heading, passage) in help::sections(shown) {
                <h2>{ lang.say(heading) }</h2>
                <ul>
                    for line in lang.say(passage).lines() {
                        { item(line, heading == help::CONTROLS || heading == help::EVERY_GAME) }
                    }
                </ul>
            }
            { link(lang.say(shell::PLAY), "button primary", Page::Game(shown).address(), false) }
        </article>
    }
}

fn item(line: &'static str, has_lead: bool) -> Html {
    let (lead, rest) = line.split_at(line.find([':', '：']).filter(|_| has_lead).unwrap_or(0));
    html! { <li><b>{ lead }</b>{ rest }</li> }
}
