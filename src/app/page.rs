//! What an address leads to.

use super::parts::{HOME, PAGES};
use super::text;
use super::tool::{Family, Layout, ToolPage};
use crate::engine::game::Kind;
use crate::engine::link::{Query, Route};
use crate::engine::parts::Part;
use crate::games;
use crate::store::{RECORDS, link};
use crate::text::Phrase;

const START: Route = Route("");
const SAVES: Route = Route("saves");
/// A game's word may follow, after a slash.
const HELP: Route = Route("help");

/// A page of the app.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Home,
    Game(Kind),
    Help(Kind),
    Saves,
    Records,
    Tool(&'static ToolPage),
}

/// The list of tools, which the app is given because no shared code names one.
#[derive(Clone, Copy)]
pub struct Tools(pub &'static [Family]);

impl Tools {
    pub fn pages(self) -> impl Iterator<Item = &'static ToolPage> {
        self.0.iter().flat_map(|family| family.pages)
    }

    /// The tools that are built on a game.
    pub fn of_game(self, kind: Kind) -> impl Iterator<Item = &'static ToolPage> {
        self.pages().filter(move |page| page.game == Some(kind))
    }
}

impl Page {
    /// Reads anything from a whole URL down to what follows `#/`. `None` for a page that does not exist.
    pub fn parse(address: &str, tools: Tools) -> Option<(Page, Query)> {
        let (path, values) = link::split(address);
        let page = match path.split_once('/') {
            None if path == START.0 => Page::Home,
            None if path == SAVES.0 => Page::Saves,
            None if path == RECORDS.0 => Page::Records,
            None if path == HELP.0 => Page::Help(games::ALL[0]),
            Some((first, game)) if first == HELP.0 => Page::Help(games::find(game)?),
            _ => match tools
                .pages()
                .find(|page| page.route.0.eq_ignore_ascii_case(path))
            {
                Some(tool) => Page::Tool(tool),
                None => Page::Game(games::at(path, &values)?),
            },
        };
        Some((page, values))
    }

    /// Every page, each once.
    pub fn all(tools: Tools) -> impl Iterator<Item = Page> {
        let of_games = games::ALL
            .iter()
            .flat_map(|&kind| [Page::Game(kind), Page::Help(kind)]);
        [Page::Home, Page::Saves, Page::Records]
            .into_iter()
            .chain(of_games)
            .chain(tools.pages().map(Page::Tool))
    }

    pub fn address(self) -> String {
        match self {
            Page::Home => START.address(),
            Page::Game(kind) => kind.info().address(),
            Page::Help(kind) => format!("{}/{}", HELP.address(), kind.info().word),
            Page::Saves => SAVES.address(),
            Page::Records => RECORDS.address(),
            Page::Tool(page) => page.route.address(),
        }
    }

    pub fn name(self) -> Phrase {
        match self {
            Page::Home => text::APP,
            Page::Game(kind) => kind.info().name,
            Page::Help(_) => text::HELP,
            Page::Saves => text::SAVES,
            Page::Records => text::RECORDS,
            Page::Tool(page) => page.name,
        }
    }

    /// Whether it is a board with its controls, which never scrolls.
    pub fn fills_window(self) -> bool {
        match self {
            Page::Game(_) => true,
            Page::Tool(page) => page.layout == Layout::Board,
            Page::Home | Page::Help(_) | Page::Saves | Page::Records => false,
        }
    }

    /// The part of the download that shows it.
    pub fn part(self, tools: Tools) -> Part {
        match self {
            Page::Home => HOME,
            Page::Game(kind) => kind.part(),
            Page::Help(_) | Page::Saves | Page::Records => PAGES,
            Page::Tool(page) => {
                tools
                    .0
                    .iter()
                    .find(|family| family.pages.contains(page))
                    .expect("every tool's page is from the list")
                    .part
            }
        }
    }
}
