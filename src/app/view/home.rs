//! The home page.

use super::{TodayView, dailies};
use crate::app::{App, Picture, text};
use crate::engine::game::Kind;
use crate::games;
use crate::text::format;
use crate::tools::campaign;

/// Today's boards, and a card for each game.
#[derive(Debug, PartialEq)]
pub struct HomeView {
    pub today: TodayView,
    pub cards: Vec<GameCard>,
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
            .map(|kind| Picture::of(kind.sample()))
            .collect()
    });
    HomeView {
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
    let stars = info
        .lobby
        .map_or(0, |_| campaign::star_total(&app.library.history().records));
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
        address: info
            .lobby
            .filter(|_| game.is_none())
            .map_or_else(|| info.address(), str::to_owned),
    }
}
