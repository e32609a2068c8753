//! What stands beside a game that is played many times over: its levels, the player's rank and their latest games.

use std::rc::Rc;

use super::records::{percent, review_address};
use crate::app::advice::Finding;
use crate::app::{App, text};
use crate::engine::game::{Ladder, Rank};
use crate::engine::link::Recipe;
use crate::engine::scene::Sprite;
use crate::engine::session::Session;
use crate::store::{Facts, Reached, Record};
use crate::text::{Lang, Phrase, format};

const MOST_ROWS: usize = 50;

/// The tabs in the bar, and the panel.
#[derive(Debug, PartialEq)]
pub struct SittingView {
    pub tabs: Vec<LevelTab>,
    pub rank: Option<RankView>,
    /// The latest first. `None` in a calm game.
    pub games: Option<Vec<SittingRow>>,
    pub finding: Option<Finding>,
}

/// A level that is one press away.
#[derive(Debug, PartialEq)]
pub struct LevelTab {
    pub label: Phrase,
    pub category: Recipe,
    pub is_chosen: bool,
}

/// The player's rank at one level.
#[derive(Debug, PartialEq)]
pub struct RankView {
    pub name: String,
    pub sprite: Sprite,
    pub is_earned: bool,
    pub line: String,
    /// How much of the way to the next is done.
    pub percent: u32,
}

/// One finished game.
#[derive(Debug, PartialEq)]
pub struct SittingRow {
    pub is_won: bool,
    pub outcome: String,
    /// Its level if that is another, and whether it had help.
    pub remark: String,
    /// Its time, speed and efficiency.
    pub figures: [String; 3],
    pub review: Option<String>,
}

/// `None` where there is no room, and for a game that has no tabs.
pub(super) fn of(app: &App, session: &Session) -> Option<Rc<SittingView>> {
    let recipe = session.attempt().recipe.as_ref()?;
    if !app.device.is_wide || recipe.setup().tabs().is_empty() {
        return None;
    }
    // Records change with every move, but nothing here does until a game ends.
    let key = (
        app.stamp().between_games(),
        session.attempt().id,
        session.board().is_over(),
        app.is_calm(session.kind()),
    );
    Some(app.views.sitting.get(key, || view(app, session, recipe)))
}

fn view(app: &App, session: &Session, recipe: &Recipe) -> SittingView {
    let (kind, ladder) = (session.kind(), recipe.setup().ladder());
    let tab = |(label, category): (Phrase, Recipe)| LevelTab {
        label,
        is_chosen: ladder.is_some() && category.setup().ladder() == ladder,
        category,
    };
    let tabs = recipe.setup().tabs().into_iter().map(tab).collect();
    if app.is_calm(kind) {
        return SittingView {
            tabs,
            rank: None,
            games: None,
            finding: None,
        };
    }
    let games = app.library.history().records.sitting(kind, app.now.wall);
    SittingView {
        tabs,
        rank: ladder.map(|ladder| rank(app, ladder)),
        games: Some(
            games
                .into_iter()
                .take(MOST_ROWS)
                .map(|record| row(app, record, ladder))
                .collect(),
        ),
        finding: app.finding(kind),
    }
}

fn rank(app: &App, ladder: &Ladder) -> RankView {
    let lang = app.lang();
    let Some(standing) = app.library.history().records.standing(ladder, None) else {
        let line = lang.fill(text::HOW_TO_RANK, &[&Rank::FIRST.name(lang)]);
        return RankView {
            name: lang.text(text::NO_RANK),
            sprite: Rank::FIRST.sprite(),
            is_earned: false,
            line,
            percent: 0,
        };
    };
    let mut facts = vec![lang.fill(text::BEST_IS, &[&format::precise_clock(standing.best_ms)])];
    facts.extend(standing.to_next(lang));
    RankView {
        name: standing.rank.name(lang),
        sprite: standing.rank.sprite(),
        is_earned: true,
        line: format::facts(&facts),
        percent: standing.percent,
    }
}

fn row(app: &App, record: &Record, shown: Option<&Ladder>) -> SittingRow {
    let (lang, facts) = (app.lang(), record.facts);
    let (outcome, time) = match record.reached {
        _ if facts.is_won() => (
            lang.text(text::WIN),
            Some(format::precise_clock(facts.elapsed_ms)),
        ),
        Some(reached) => (
            lang.fill(text::LOST_AT, &[&reached.percent()]),
            reached
                .estimate_ms(facts.elapsed_ms)
                .map(|ms| format!("≈ {}", format::clock(ms))),
        ),
        None => (lang.text(text::LOSS), None),
    };
    // The rates of a loss are for the part that was done.
    let rated = Facts {
        par: facts.par.or(record.reached.map(|reached| reached.done)),
        ..facts
    };
    let speed = time.as_ref().and(rated.speed()).map(format::hundredths);
    let level = match record.category.ladder() {
        _ if facts.daily.is_some() => Some(text::DAILY),
        own if own == shown => None,
        own => Some(own.map_or(text::UNRANKED_LEVEL, |ladder| ladder.level)),
    };
    let remarks: Vec<_> = level
        .into_iter()
        .chain(facts.assisted.then_some(text::ASSISTED))
        .map(|it| lang.text(it))
        .collect();
    SittingRow {
        is_won: facts.is_won(),
        outcome,
        remark: format::facts(&remarks),
        figures: [time, speed, rated.efficiency().map(percent)]
            .map(|figure| figure.unwrap_or_else(|| format::NONE.to_owned())),
        review: review_address(app, record),
    }
}

/// How far a lost game came, and the time that it was heading for.
pub(super) fn pace(lang: Lang, session: &Session) -> Option<String> {
    let reached = Reached::of(session.board())?;
    let estimate = reached.estimate_ms(session.attempt().elapsed_ms)?;
    Some(lang.fill(text::PACE, &[&reached.percent(), &format::clock(estimate)]))
}
