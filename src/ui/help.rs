//! Each game's rules and controls.

use std::rc::Rc;

use yew::prelude::*;

use super::board::drawing;
use super::context::{Ui, use_ui};
use super::widgets::row;
use crate::app::{Page, text};
use crate::engine::game::{Kind, Rule};
use crate::engine::scene::Drawing;
use crate::games;
use crate::text::{Keyword, Phrase};

pub fn page(ui: &Ui, shown: Kind) -> Html {
    let front = games::front_of(shown);
    let behind = games::ALL
        .iter()
        .filter(|&&kind| kind != front && games::front_of(kind) == front);
    let tab = |kind: Kind| {
        ui.link(
            kind.info().listed_name(),
            "button",
            Page::Help(kind),
            kind == front,
        )
    };
    html! {
        <article class="help" data-accent={shown.info().accent.word()}>
            <h1>{ ui.say(text::HELP) }</h1>
            { row("buttons", games::listed().map(tab).collect()) }
            { game(ui, front) }
            for &kind in behind { { game(ui, kind) } }
            { section(ui, text::EVERY_GAME, text::SHARED_HELP, item_with_lead) }
            { section(ui, text::SAVING, text::SAVING_HELP, plain_item) }
            { section(ui, text::ASSISTED, text::ASSISTED_HELP, plain_item) }
            { ui.link(text::PLAY, "button primary", Page::Game(shown), false) }
            { ui.note("soft", text::ABOUT) }
            { ui.note("soft", text::PICTURES_ARE) }
        </article>
    }
}

fn game(ui: &Ui, kind: Kind) -> Html {
    let (help, front) = (kind.code().help(), games::front_of(kind));
    let heading = match (&kind.info().host, front.info().host_label()) {
        _ if kind == front => text::RULES,
        (None, Some(label)) => label,
        _ => kind.info().name,
    };
    html! {
        <>
            <h2>{ ui.say(heading) }</h2>
            <Rules {kind} />
            { section(ui, text::CONTROLS, help.controls, item_with_lead) }
            { section(ui, text::GOING_FURTHER, help.more, item_with_lead) }
            { section(ui, text::FAIRNESS, help.fairness, plain_item) }
        </>
    }
}

/// The game whose rules are shown.
#[derive(PartialEq, Properties)]
struct RulesProps {
    kind: Kind,
}

#[component]
fn Rules(&RulesProps { kind }: &RulesProps) -> Html {
    let ui = use_ui();
    let rule = |rule: &Rule| html! { <li>{ drawing(&Rc::new(Drawing::new(rule.size, &rule.draw))) }{ ui.note("", rule.text) }</li> };
    html! { <ul class="rules">{ for kind.code().help().rules.iter().map(rule) }</ul> }
}

fn section(ui: &Ui, heading: Phrase, passage: Phrase, item: fn(&'static str) -> Html) -> Html {
    html! { <><h2>{ ui.say(heading) }</h2><ul>{ for ui.say(passage).lines().map(item) }</ul></> }
}

fn plain_item(line: &'static str) -> Html {
    html! { <li>{ line }</li> }
}

/// A colon ends the lead.
fn item_with_lead(line: &'static str) -> Html {
    let (lead, rest) = line.split_at(line.find([':', '：']).unwrap_or(0));
    html! { <li><b>{ lead }</b>{ rest }</li> }
}
