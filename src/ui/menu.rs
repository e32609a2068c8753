//! Everything that sits one click away from a game.

use yew::prelude::*;

use super::context::Ui;
use super::icons::Icon;
use super::widgets::row;
use crate::app::view::{MenuEntry, MenuView, Target};
use crate::app::{Action, Page, text};

pub fn view(ui: &Ui, view: &MenuView) -> Html {
    let list =
        |class, entries: &[MenuEntry]| row(class, entries.iter().map(|it| entry(ui, it)).collect());
    let groups = view.groups.iter().map(|group| list("group", group));
    Html::from_iter([row("groups", groups.collect()), list("places", &view.pages)])
}

/// A row with an icon, which is a link if it has an address.
fn entry(ui: &Ui, entry: &MenuEntry) -> Html {
    let content = html! { <>{ icon(entry).view() }<span>{ ui.say(entry.label) }</span></> };
    let href = match &entry.target {
        Target::Action(action) => {
            // A wide screen has New game in its bar.
            let class = if *action == Action::NewGame && entry.label == text::NEW_GAME {
                "entry narrow"
            } else {
                "entry"
            };
            return html! { <button type="button" {class} onclick={ui.on_click(action.clone())}>{ content }</button> };
        }
        Target::Page(page) => page.address(),
        Target::Address(address) => address.clone(),
    };
    html! { <a class="button entry" {href}>{ content }</a> }
}

fn icon(entry: &MenuEntry) -> Icon {
    match &entry.target {
        Target::Action(action) => Icon::of(entry.label, action),
        Target::Page(Page::Records) => Icon::Records,
        Target::Page(_) => Icon::Help,
        Target::Address(_) => Icon::Watch,
    }
}
