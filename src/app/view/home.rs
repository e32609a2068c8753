//! The home page.

use super::menu::Entry;
use super::{TodayView, dailies};
use crate::app::{App, Picture, text};
use crate::engine::game::{Kind, Shortcut};
use crate::engine::link::Query;
use crate::engine::session::Session;
use crate::games;
use crate::grid::Seed;
use crate::store::link::Page;

/// A card with fewer entries than this also links to its help.
const ENTRIES: usize = 3;

/// A card for each game, and today's boards.
#[derive(Debug, PartialEq)]
pub struct HomeView {
    pub cards: Vec<GameCard>,
    pub today: TodayView,
}

/// One game on the home page.
#[derive(Debug, PartialEq)]
pub struct GameCard {
    pub kind: Kind,
    pub picture: Picture,
    /// How far the game in progress has come, if there is one.
    pub progress: Option<String>,
    /// Its modes and tools.
    pub entries: Vec<Entry>,
}

pub fn view(app: &App) -> HomeView {
    let samples = app.views.samples.get((), || {
        games::ALL
            .iter()
            .map(|kind| Picture::of(kind.sample()))
            .collect()
    });
    HomeView {
        cards: games::ALL
            .iter()
            .zip(samples.iter())
            .map(|(&kind, sample)| card(app, kind, sample))
            .collect(),
        today: dailies::today(app),
    }
}

fn card(app: &App, kind: Kind, sample: &Picture) -> GameCard {
    let game = app
        .library
        .session(kind)
        .filter(|game| game.is_in_progress() && !game.attempt().is_stale_daily(app.now.date));
    let mut entries: Vec<Entry> = kind
        .info()
        .shortcuts
        .iter()
        .map(|shortcut| mode(app, kind, shortcut, game))
        .collect();

    entries.extend(
        kind.info()
            .course
            .map(|address| Entry::address(text::LEARN_TO_PLAY, address)),
    );
    entries.extend(
        kind.info()
            .tools
            .iter()
            .map(|tool| Entry::address(tool.label, tool.address)),
    );
    if entries.len() < ENTRIES {
        entries.push(Entry::page(text::HOW_TO_PLAY, Page::Help(kind)));
    }
    GameCard {
        kind,
        picture: game.map_or_else(
            || sample.clone(),
            |game| Picture::of_game(game.board().to_board()),
        ),
        progress: game.map(|game| text::progress(app.lang(), game.board(), game.attempt())),
        entries,
    }
}

/// The link leads to the game in progress if that is in this mode, and otherwise to a new board.
fn mode(app: &App, kind: Kind, shortcut: &Shortcut, game: Option<&Session>) -> Entry {
    let own = Query::parse(shortcut.values);
    let in_play = game.and_then(|game| game.attempt().recipe.as_ref());
    let mut values = kind.first(app.device.screen).category_values();
    values.merge(&own);
    match kind.recipe(&values, Seed(0)) {
        Ok(recipe)
            if in_play.is_none_or(|played| {
                !played.category_values().holds(&own)
                    && played.category_values() != recipe.category_values()
            }) =>
        {
            Entry::address(shortcut.label, &recipe.category_address())
        }
        _ => Entry::page(shortcut.label, Page::Game(kind)),
    }
}
