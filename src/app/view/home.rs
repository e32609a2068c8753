//! The home page.

use std::rc::Rc;

use super::{Phrase, dailies};
use crate::app::tool::{Offered, ToolPage};
use crate::app::{App, DayCard, text};
use crate::engine::game::{Cover, Kind};
use crate::engine::link::Route;
use crate::engine::scene::{Drawing, Sprite};
use crate::games;
use crate::store::campaign::Campaign;
use crate::store::{Performance, Record};
use crate::text::format;

/// Today's boards, and a card for each game.
#[derive(Debug, PartialEq)]
pub struct HomeView {
    pub today: DayCard,
    pub cards: Vec<GameCard>,
    pub tools: Vec<ToolLink>,
}

/// One tool on the home page.
#[derive(Debug, PartialEq)]
pub struct ToolLink {
    pub label: Phrase,
    pub sprite: Sprite,
    pub route: Route,
}

/// One game on the home page.
#[derive(Debug, PartialEq)]
pub struct GameCard {
    pub kind: Kind,
    pub picture: Rc<Drawing>,
    /// How far the player has come, or else what the game is.
    pub line: String,
    /// Those of its stages, if it has won any.
    pub stars: Option<u32>,
    pub is_in_progress: bool,
    pub address: String,
}

pub fn view(app: &App) -> HomeView {
    let covers = app.views.covers.get((), || {
        games::listed()
            .map(|kind| Rc::new(picture(kind.code().cover())))
            .collect()
    });
    let links = |page: &'static ToolPage| {
        page.offered.iter().filter_map(|listed| match *listed {
            Offered::OnHome { label, sprite } => Some(ToolLink {
                label,
                sprite,
                route: page.route,
            }),
            _ => None,
        })
    };
    HomeView {
        tools: app.tools.pages().flat_map(links).collect(),
        today: dailies::day_card(app, app.now.date),
        cards: games::listed()
            .zip(covers.iter())
            .map(|(kind, cover)| card(app, kind, cover))
            .collect(),
    }
}

/// It has no floor, so that the card shows through.
fn picture(cover: &Cover) -> Drawing {
    Drawing::new(cover.size, &|scene, camera| {
        scene.strokes.clear();
        (cover.draw)(scene, camera);
    })
}

/// The rank, or else the best result, in the category that was played last.
fn best(app: &App, kind: Kind) -> Option<String> {
    let records = &app.library.history().records;
    let is_usual = |record: &&Record| record.kind() == Some(kind) && record.facts.daily.is_none();
    let latest = records.played().into_iter().rfind(is_usual)?;
    if let Some(standing) = latest
        .category
        .ladder()
        .and_then(|ladder| records.standing(ladder, None))
    {
        let facts: Vec<_> = [standing.rank.name(app.lang())]
            .into_iter()
            .chain(standing.to_next(app.lang()))
            .collect();
        return Some(format::facts(&facts));
    }
    let best = Performance::best_of(&records.in_group(&latest.group()))?;
    Some(app.lang().fill(text::BEST_IS, &[&text::performance(best)]))
}

fn card(app: &App, kind: Kind, picture: &Rc<Drawing>) -> GameCard {
    let (lang, info) = (app.lang(), kind.info());
    let is_of_card = |other: &Kind| games::front_of(*other) == kind;
    let latest = app
        .library
        .history()
        .records
        .all()
        .filter(|record| record.kind().is_some_and(|other| is_of_card(&other)))
        .max_by_key(|record| record.facts.at);
    // Of the games behind one card, only the one that was played last is offered to continue.
    let played_last = latest.and_then(Record::kind).into_iter().chain([kind]);
    let game = played_last
        .filter_map(|kind| app.library.session(kind))
        .find(|game| game.is_in_progress() && !game.attempt().is_stale_daily(app.now.date));
    let campaign =
        Campaign::of(&app.library.history().records, kind).filter(|campaign| campaign.stars() > 0);
    let lobby = app
        .tools
        .of_game(kind)
        .find(|page| page.offered.contains(&Offered::AsLobby));
    let line = match (game, &campaign) {
        (Some(game), _) => Some(game.board().progress(lang)),
        (None, Some(campaign)) => campaign
            .current()
            .map(|stage| stage.recipe.setup().title(lang).remove(0)),
        (None, None) if info.score.stars.is_some() || app.is_calm(kind) => None,
        (None, None) => best(app, kind),
    };
    GameCard {
        kind,
        picture: picture.clone(),
        line: line.unwrap_or_else(|| lang.text(info.pitch)),
        stars: campaign.map(|campaign| campaign.stars()),
        is_in_progress: game.is_some(),
        address: match (lobby, game) {
            (_, Some(game)) => game.info().address(),
            (Some(lobby), None) => lobby.route.address(),
            (None, None) => info.address(),
        },
    }
}
