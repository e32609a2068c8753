//! The bar at the top of every page.

use yew::prelude::*;

use super::context::{Shows, Ui, use_ui};
use super::icons::Icon;
use crate::app::view::BarView;
use crate::app::{Action, Dialog, text};
use crate::games;
use crate::grid::Dir;
use crate::store::link::Page;
use crate::text::Named;

#[component]
pub fn Bar(Shows { view }: &Shows<BarView>) -> Html {
    let ui = use_ui();
    let tab = |label, page| ui.link(label, "tab", page, page == view.page);
    let tool = match view.page {
        Page::Tool(page) if view.page.fills_window() => Some(page),
        _ => None,
    };
    let help = match view.page {
        Page::Help(kind) => kind,
        _ => view.game.unwrap_or(games::ALL[0]),
    };
    html! {
        <header class="bar">
            <a class="brand" href={Page::Home.address()}><img src="./icon.svg" alt="" /><span>{ ui.say(text::APP) }</span></a>
            <nav class="games" aria-label={ui.say(text::GAMES)}>
                for &kind in games::ALL { { tab(kind.info().name, Page::Game(kind)) } }
            </nav>
            <nav class="pages" aria-label={ui.say(text::PAGES)}>
                { tab(text::SAVES, Page::Saves) }
                { tab(text::RECORDS, Page::Records) }
                { tab(text::HELP, Page::Help(help)) }
                { ui.icon_button(text::SETTINGS, Icon::Settings, "plain", Action::Open(Dialog::Settings)) }
            </nav>
            if let Page::Game(kind) = view.page {
                <a class="back" href={Page::Home.address()} aria-label={ui.say(text::HOME)}>
                    { Icon::Arrow(Dir::Left).view() }
                </a>
                <h1>{ ui.say(kind.info().name) }</h1>
                if let Some(title) = &view.board_title {
                    { level_button(&ui, title) }
                    { ui.icon_button(text::MORE, Icon::Menu, "plain menu", Action::Open(Dialog::Menu)) }
                }
            }
        if let Some(page) = tool {
                { ui.icon_button(text::BACK, Icon::Arrow(Dir::Left), "plain back", Action::Up) }
                <h1>{ ui.say(page.name()) }</h1>
            }
        </header>
    }
}

/// Says what is being played, and opens the setup.
pub fn level_button(ui: &Ui, title: &str) -> Html {
    html! {
        <button type="button" class="level" title={ui.say(text::CHANGE_LEVEL)} onclick={ui.on_click(Action::OpenSetup)}>
            <span>{ title }</span>
            { Icon::Arrow(Dir::Down).view() }
        </button>
    }
}
