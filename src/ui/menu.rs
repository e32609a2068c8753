//! Everything that sits one click away from a game.

use yew::prelude::*;

use super::context::Ui;
use super::icons::Icon;
use super::widgets::row;
use crate::app::view::{MenuEntry, MenuView, Target};
use crate::app::{Action, Dialog, Page, PageAction};
use crate::engine::session::Input;

pub fn view(ui: &Ui, view: &MenuView) -> Html {
    let list = |class, entries: &[MenuEntry]| {
        row(
            class,
            entries
                .iter()
                .map(|it| entry(ui, it, icon(&it.target)))
                .collect(),
        )
    };
    let groups = view.groups.iter().map(|group| list("group", group));
    Html::from_iter([row("groups", groups.collect()), list("places", &view.pages)])
}

/// A row with an icon, which is a link if it has an address.
fn entry(ui: &Ui, entry: &MenuEntry, icon: Icon) -> Html {
    let content = html! { <>{ icon.view() }<span>{ ui.say(entry.label) }</span></> };
    let href = match &entry.target {
        Target::Action(action) => {
            return html! { <button type="button" class="entry" onclick={ui.on_click(action.clone())}>{ content }</button> };
        }
        Target::Page(page) => page.address(),
        Target::Address(address) => address.clone(),
    };
    html! { <a class="button entry" {href}>{ content }</a> }
}

fn icon(target: &Target) -> Icon {
    match target {
        Target::Page(Page::Saves) | Target::Action(Action::Open(Dialog::Saves { .. })) => {
            Icon::Save
        }
        Target::Page(Page::Records) => Icon::Records,
        Target::Page(Page::Help(_)) => Icon::Help,
        Target::Action(Action::Restart | Action::Update) => Icon::Restart,
        Target::Action(Action::Page(PageAction::OpenSetup)) => Icon::Level,
        Target::Action(Action::Page(PageAction::Share)) => Icon::Share,
        Target::Address(_) => Icon::Watch,
        Target::Action(Action::Play(Input::Hint)) => Icon::Hint,
        Target::Action(Action::Play(Input::ToggleAnalysis)) => Icon::Odds,
        Target::Action(Action::Open(Dialog::Print { .. })) => Icon::Print,
        Target::Action(Action::Open(Dialog::Export)) => Icon::Export,
        Target::Action(Action::Open(Dialog::Import(_))) => Icon::Open,
        Target::Action(Action::Open(Dialog::Settings)) => Icon::Settings,
        _ => Icon::Play,
    }
}
