//! The home page.

use super::{Phrase, TodayView, dailies};
use crate::app::tool::{Offered, ToolPage};
use crate::app::{App, Picture, text};
use crate::engine::game::Kind;
use crate::engine::link::Route;
use crate::engine::scene::Glyph;
use crate::games;
use crate::text::format;

/// Today's boards, and a card for each game.
#[derive(Debug, PartialEq)]
pub struct HomeView {
    pub today: TodayView,
    pub cards: Vec<GameCard>,
    pub tools: Vec<ToolLink>,
}

/// One tool on the home page.
#[derive(Debug, PartialEq)]
pub struct ToolLink {
    pub label: Phrase,
    pub glyph: Glyph,
    pub route: Route,
}

/// One game on the home page.
#[derive(Debug, PartialEq)]
pub struct GameCard {
    pub kind: Kind,
    /// Always the same small board, which gives nothing away.
    pub picture: Picture,
    /// How far the player has come, or else what the game is.
    pub line: String,
    pub is_in_progress: bool,
    pub address: String,
}

pub fn view(app: &App) -> HomeView {
    let samples = app.views.samples.get((), || {
        games::ALL
            .iter()
            .map(|kind| Picture::of(kind.code().sample()))
            .collect()
    });
    let links = |page: &'static ToolPage| {
        page.offered.iter().filter_map(|listed| match *listed {
            Offered::OnHome { label, glyph } => Some(ToolLink {
                label,
                glyph,
                route: page.route,
            }),
            _ => None,
        })
    };
    HomeView {
        tools: app.tools.pages().flat_map(links).collect(),
        today: dailies::today(app),
        cards: games::ALL
            .iter()
            .zip(samples.iter())
            .map(|(&kind, sample)| card(app, kind, sample))
            .collect(),
    }
}

fn card(app: &App, kind: Kind, sample: &Picture) -> GameCard {
    let (lang, info) = (app.lang(), kind.info());
    let game = app
        .library
        .session(kind)
        .filter(|game| game.is_in_progress() && !game.attempt().is_stale_daily(app.now.date));
    let stars = app.library.history().records.stars(kind);
    let lobby = app
        .tools
        .of_game(kind)
        .find(|page| page.offered.contains(&Offered::AsLobby));
    let line = match game {
        Some(game) => format::facts(&[
            text::board_title(lang, game.attempt()),
            game.board().progress(lang),
        ]),
        None if stars > 0 => lang.fill(text::STAR_TOTAL, &[&stars]),
        None => lang.text(info.pitch),
    };
    GameCard {
        kind,
        picture: sample.clone(),
        line,
        is_in_progress: game.is_some(),
        address: match (lobby, game) {
            (Some(lobby), None) => lobby.route.address(),
            _ => info.address(),
        },
    }
}
