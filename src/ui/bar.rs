//! The bar at the top of every screen but a game, which has its own.

use yew::prelude::*;

use super::context::{Shows, Ui, use_ui};
use super::icons::Icon;
use crate::app::view::BarView;
use crate::app::{Action, Dialog, Page, text};
use crate::games;
use crate::grid::Dir;

#[component]
pub fn Bar(Shows { view }: &Shows<BarView>) -> Html {
    let ui = &use_ui();
    let (back, name) = match view.page {
        Page::Game(kind) => (home_link(ui), kind.info().name),
        Page::Tool(page) if view.page.fills_window() => (
            ui.icon_button(text::BACK, Icon::Arrow(Dir::Left), "plain", Action::Up),
            page.name,
        ),
        _ => return site_bar(ui, view),
    };
    html! { <header class="bar">{ back }<h1>{ ui.say(name) }</h1></header> }
}

fn site_bar(ui: &Ui, view: &BarView) -> Html {
    let help = match view.page {
        Page::Help(kind) => kind,
        _ => view.game.unwrap_or(games::ALL[0]),
    };
    let place = |label, icon: Icon, page: Page| {
        html! {
            <a class="button icon plain" href={page.address()} aria-label={ui.say(label)} title={ui.say(label)} aria-current={(page == view.page).then_some("page")}>
                { icon.view() }
            </a>
        }
    };
    html! {
        <header class="bar site">
            <a class="brand" href={Page::Home.address()}><img src="./icon.svg" alt="" /><span>{ ui.say(text::APP) }</span></a>
            <nav class="games" aria-label={ui.say(text::GAMES)}>
                for kind in games::listed() { { ui.link(kind.info().listed_name(), "tab", Page::Game(kind), false) } }
            </nav>
            <nav class="pages" aria-label={ui.say(text::PAGES)}>
                { place(text::SAVES, Icon::Save, Page::Saves) }
                { place(text::RECORDS, Icon::Records, Page::Records) }
                { place(text::HELP, Icon::Help, Page::Help(help)) }
                { ui.icon_button(text::SETTINGS, Icon::Settings, "plain", Action::Open(Dialog::Settings)) }
            </nav>
        </header>
    }
}

pub fn home_link(ui: &Ui) -> Html {
    html! { <a class="button icon plain" href={Page::Home.address()} aria-label={ui.say(text::HOME)}>{ Icon::Arrow(Dir::Left).view() }</a> }
}
