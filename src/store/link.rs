//! Addresses, and the pages that they name.

use crate::engine::game::Kind;
use crate::engine::link::{Query, Recipe};
use crate::games;
use crate::grid::Seed;

/// What an address leads to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Home,
    Game(Kind),
    Help(Kind),
    Saves,
    Records,
}

impl Page {
    /// Reads anything from a whole URL down to what follows `#/`. `None` for a page that does not exist.
    pub fn parse(link: &str) -> Option<(Page, Query)> {
        let address = link.split_once('#').map_or(link, |(_, hash)| hash);
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let page = match path.trim_matches('/') {
            "" => Page::Home,
            "saves" => Page::Saves,
            "records" => Page::Records,
            "help" => Page::Help(games::ALL[0]),
            path => match path.strip_prefix("help/") {
                Some(game) => Page::Help(games::find(game)?),
                None => Page::Game(games::find(path)?),
            },
        };
        Some((page, Query::parse(query)))
    }

    pub fn address(self) -> String {
        match self {
            Page::Home => "#/".to_owned(),
            Page::Game(kind) => format!("#/{}", kind.info().word),
            Page::Help(kind) => format!("#/help/{}", kind.info().word),
            Page::Saves => "#/saves".to_owned(),
            Page::Records => "#/records".to_owned(),
        }
    }
}

/// The recipe of an address that a [`Recipe`] wrote.
pub fn recipe(link: &str) -> Option<Recipe> {
    match Page::parse(link)? {
        (Page::Game(kind), values) if kind.reads_any(&values) => kind.recipe(&values, Seed(0)).ok(),
        _ => None,
    }
}
