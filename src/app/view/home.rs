//! The home page.

use std::rc::Rc;

use crate::app::{App, Picture};
use crate::engine::game::Kind;
use crate::engine::session::Session;
use crate::games;

/// A card for each game.
#[derive(Debug, PartialEq)]
pub struct HomeView {
    pub cards: Vec<GameCard>,
}

/// One game on the home page.
#[derive(Debug, PartialEq)]
pub struct GameCard {
    pub kind: Kind,
    pub picture: Picture,
    pub is_in_progress: bool,
    pub daily_address: String,
    pub is_daily_done: bool,
    pub daily_streak: u32,
}

pub fn view(app: &App) -> HomeView {
    let today = app.now.date;
    let samples = app.views.samples.get((), || {
        games::ALL
            .iter()
            .map(|kind| Picture(Rc::new(kind.sample())))
            .collect()
    });
    let card = |(&kind, picture): (&Kind, &Picture)| GameCard {
        kind,
        picture: picture.clone(),
        is_in_progress: app.games.get(kind).is_some_and(Session::is_in_progress),
        daily_address: kind.daily(today).address(),
        is_daily_done: app.records.won_daily(kind, today),
        daily_streak: app.records.daily_streak(kind, today),
    };
    HomeView {
        cards: games::ALL.iter().zip(samples.iter()).map(card).collect(),
    }
}
