//! Everything that sits one click away from a game.

use yew::prelude::*;

use super::import::open_button;
use super::setup;
use super::widgets::{button, link, row};
use crate::app::{Action, App, Dialog, Export};
use crate::games::Kind;
use crate::play::{Intent, Topic};
use crate::store::link::Page;
use crate::text::{Phrase, files, maze, mines, saves, shell};

pub fn view(app: &App) -> Html {
    let (lang, Some(session)) = (app.lang(), app.session()) else { return Html::default() };
    let (kind, is_on) = (session.kind(), session.board().game().outcome().is_none());
    let item = |label: Phrase, action: Action| button(lang.say(label), "", action);
    let page = |label: Phrase, page: Page| link(lang.say(label), "button", page.address(), false);

    let game = vec![
        item(shell::RESTART, Action::Restart),
        item(shell::CHANGE_LEVEL, setup::open(app, kind)),
        item(saves::SAVE_OR_LOAD, Action::Open(Dialog::Saves)),
        item(shell::SHARE, Action::Share),
    ];
    let mut helpers = Vec::new();
    let mut transfers = vec![open_button(lang), item(files::EXPORT_TEXT, Action::Export(Export::Text))];
    match kind {
        Kind::Maze => {
            helpers.extend(is_on.then(|| item(shell::HINT, Action::Play(Intent::Hint))));
            helpers.push(item(maze::WATCH, Action::Watch(Topic::Carving, None)));
            helpers.push(item(maze::COMPARISON, Action::Watch(Topic::Comparison, None)));
            helpers.push(item(maze::PRINT, Action::Open(Dialog::Print { with_solution: false })));
        }
        Kind::Hunt => {}
        Kind::Mines => {
            helpers.push(item(
                if session.shows_odds() { mines::HIDE_ODDS } else { mines::SHOW_ODDS },
                Action::Play(Intent::ToggleOdds),
            ));
            helpers.extend(
                (is_on && session.transport().is_none()).then(|| item(mines::AUTOPLAY, Action::Play(Intent::Solve))),
            );
            transfers.push(item(files::EXPORT_MBF, Action::Export(Export::Mbf)));
        }
    }
    let mut pages = vec![
        page(shell::HELP, Page::Help(kind)),
        item(shell::SETTINGS, Action::Open(Dialog::Settings)),
        page(shell::SAVES, Page::Saves),
        page(shell::RECORDS, Page::Records),
    ];
    pages.extend(app.has_update.then(|| button(lang.say(shell::UPDATE), "primary", Action::Update)));
    [game, helpers, transfers, pages]
        .into_iter()
        .filter(|group| !group.is_empty())
        .map(|group| row("group", group))
        .collect()
}
