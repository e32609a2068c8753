//! The bar at the top of every page.

use yew::prelude::*;

use super::game::level_button;
use super::icons::Icon;
use super::widgets::{icon_button, link};
use crate::app::{Action, App, Dialog};
use crate::games::{Keyword, Kind};
use crate::grid::Dir;
use crate::store::link::Page;
use crate::text::{Named, Phrase, shell};

pub fn view(app: &App) -> Html {
    let lang = app.lang();
    let to = |label: Phrase, page: Page| link(lang.say(label), "tab", page.address(), page == app.page);
    let (game, help) = match app.page {
        Page::Game(kind) => (Some(kind), kind),
        Page::Help(kind) => (None, kind),
        _ => (None, Kind::Maze),
    };
    html! {
        <header class="bar">
            { link(lang.say(shell::APP), "brand", Page::Home.address(), false) }
            <nav class="games" aria-label={lang.say(shell::GAMES)}>
                for &kind in Kind::ALL { { to(kind.name(), Page::Game(kind)) } }
            </nav>
            <nav class="pages" aria-label={lang.say(shell::PAGES)}>
                { to(shell::SAVES, Page::Saves) }
                { to(shell::RECORDS, Page::Records) }
                { to(shell::HELP, Page::Help(help)) }
                { icon_button(lang.say(shell::SETTINGS), Icon::Settings, "plain", Action::Open(Dialog::Settings)) }
            </nav>
            if let Some(kind) = game {
                <a class="back" href={Page::Home.address()} aria-label={lang.say(shell::HOME)}>
                    { Icon::Arrow(Dir::Left).view() }
                </a>
                <h1>{ lang.say(kind.name()) }</h1>
                { level_button(app, kind) }
                { icon_button(lang.say(shell::MORE), Icon::Menu, "plain menu", Action::Open(Dialog::Menu)) }
            }
        </header>
    }
}
