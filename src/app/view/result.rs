//! The end of a board: its headline, what is new about it, and its figures.

use crate::app::{App, text};
use crate::engine::session::{Figure, Helpers, Phase, Session};
use crate::store::link::ToolPage;
use crate::store::{DailyWin, Performance, Record, Summary};
use crate::text::{Lang, Phrase};

/// A shorter run of wins is not news.
const NOTABLE_STREAK: u32 = 3;

/// The panel at the end of a board.
#[derive(Debug, PartialEq)]
pub struct ResultView {
    pub is_won: bool,
    pub headline: Phrase,
    /// How it compares with the player's best, and what it does to a streak.
    pub news: Vec<String>,
    /// The first of `news` tells of a new best.
    pub is_best: bool,
    pub figures: Vec<Figure>,
    pub helpers: Helpers,
    /// The address of its review, if it has one.
    pub review: Option<String>,
}

pub fn view(app: &App, session: &Session) -> ResultView {
    let lang = app.lang();
    let record = Record::new(session.attempt(), session.board(), app.now.wall);
    let mut earlier = app.history.records.in_group(&record.group());
    earlier.retain(|other| other.id != record.id);
    let old_best = Performance::best_of(&earlier);
    let is_practice = session.attempt().is_practice;
    let is_known = session.board().is_over() && app.history.is_loaded() && !is_practice;
    let performance = Performance::of(&record.facts).filter(|_| is_known);
    let mut news = Vec::from_iter(
        performance
            .map(|performance| compare(lang, performance, old_best, session.board().score_unit())),
    );
    let could_be_best = record.facts.won == Some(true) || record.facts.score.is_some();
    let standing = match (is_practice, could_be_best) {
        (true, _) => text::PRACTICE_IS,
        (_, true) => text::NO_BEST,
        _ => text::ASSISTED,
    };
    news.extend(
        session
            .ghost()
            .map(|ghost| race(lang, record.facts.elapsed_ms, ghost.finish_ms())),
    );
    news.extend(record.facts.assisted.then(|| lang.text(standing)));
    if is_known {
        news.extend(streak(app, &record, &earlier));
    }
    news.extend(session.play().result_note(lang));
    ResultView {
        is_won: session.phase() == Phase::Won,
        headline: session.board().headline(),
        review: session
            .log()
            .is_kept()
            .then(|| ToolPage::review_of(record.id)),
        news,
        is_best: performance
            .is_some_and(|performance| old_best.is_none_or(|best| performance.beats(best))),
        figures: session.play().final_figures(session.state()),
        helpers: session.play().helpers(session.state()),
    }
}

fn compare(
    lang: Lang,
    performance: Performance,
    best: Option<Performance>,
    score_unit: Phrase,
) -> String {
    let Some(best) = best else {
        return lang.text(text::FIRST_BEST);
    };
    let phrase = match performance {
        _ if performance == best => text::EQUAL_BEST,
        _ if performance.beats(best) => text::NEW_BEST,
        _ => text::OFF_BEST,
    };
    lang.fill(
        phrase,
        &[&text::margin(lang, performance, best, score_unit)],
    )
}

fn race(lang: Lang, own_ms: u32, ghost_ms: u32) -> String {
    let margin = text::margin(
        lang,
        Performance::Time { ms: own_ms },
        Performance::Time { ms: ghost_ms },
        crate::text::words::POINTS,
    );
    lang.fill(
        if own_ms < ghost_ms {
            text::BEAT_GHOST
        } else {
            text::LOST_TO_GHOST
        },
        &[&margin],
    )
}

fn streak(app: &App, record: &Record, earlier: &[&Record]) -> Option<String> {
    let lang = app.lang();
    let is_won = record.facts.won == Some(true);
    if let Some(date) = record
        .facts
        .daily
        .filter(|_| is_won && !record.facts.is_late)
    {
        let days = DailyWin::streak(&app.history.records.daily_wins(), date);
        return Some(lang.fill(text::DAILY_DONE, &[&days]));
    }
    let wins = Summary::of(earlier).streak + u32::from(is_won);
    (wins >= NOTABLE_STREAK).then(|| {
        lang.fill(
            if is_won {
                text::WINS_IN_A_ROW
            } else {
                text::STREAK_ENDED
            },
            &[&wins],
        )
    })
}
