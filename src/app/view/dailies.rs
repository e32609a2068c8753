//! The daily boards: today's with the week's streak, and a calendar of all the others.

use crate::app::App;
use crate::app::day_card::DayCard;
use crate::engine::Date;
use crate::engine::game::{Kind, Outcome};
use crate::games;
use crate::store::DailyWin;

const WEEK: usize = 7;

/// One game's board of one day.
#[derive(Debug, PartialEq)]
pub struct DailyLink {
    pub kind: Kind,
    pub address: String,
    pub result: DailyResult,
}

/// How a daily board has gone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DailyResult {
    Open,
    Lost,
    /// The first win, with its stars or its points if the game has those.
    Won {
        ms: u32,
        stars: Option<u32>,
        points: Option<u32>,
        had_help: bool,
    },
}

impl DailyResult {
    pub fn is_done(self) -> bool {
        matches!(self, DailyResult::Won { .. })
    }
    pub fn had_help(self) -> bool {
        matches!(self, DailyResult::Won { had_help: true, .. })
    }
}

/// A month, with one of its days chosen.
#[derive(Debug, PartialEq)]
pub struct CalendarView {
    pub chosen: Date,
    pub links: Vec<DailyLink>,
    /// A week's days from Monday, for the headings.
    pub week: Vec<Date>,
    pub days: Vec<CalendarDay>,
    /// A day in the month before and in the month after, where those can be shown.
    pub earlier: Option<Date>,
    pub later: Option<Date>,
}

/// One day of the calendar.
#[derive(Debug, PartialEq)]
pub struct CalendarDay {
    pub date: Date,
    pub has_come: bool,
    /// The games whose boards have been won.
    pub won: Vec<Kind>,
    /// The games that had a board that day.
    pub games: Vec<Kind>,
}

pub fn day_card(app: &App, date: Date) -> DayCard {
    let wins = app.library.history().records.daily_wins();
    DayCard {
        date,
        links: links(app, date, &wins),
        streak: DailyWin::streak(&wins, date),
    }
}

pub fn calendar(app: &App, chosen: Date) -> CalendarView {
    let today = app.now.date;
    let wins = app.library.history().records.daily_wins();
    let day = |number| {
        let date = chosen.with_day(number);
        let had_board = |kind: &Kind| kind.daily(date).is_some();
        let won = games::ALL
            .iter()
            .copied()
            .filter(|&kind| had_board(&kind) && first_win(&wins, kind, date).is_some());
        CalendarDay {
            date,
            has_come: date <= today,
            won: won.collect(),
            games: games::ALL.iter().copied().filter(had_board).collect(),
        }
    };
    CalendarView {
        chosen,
        links: links(app, chosen, &wins),
        week: week_of(chosen),
        days: (1..=chosen.days_in_month()).map(day).collect(),
        earlier: Some(chosen.with_day(1).previous()).filter(|date| date.is_real()),
        later: Some(chosen.with_day(chosen.days_in_month()).next()).filter(|&date| date <= today),
    }
}

fn week_of(date: Date) -> Vec<Date> {
    let monday = date.going_back().nth(date.weekday() as usize);
    std::iter::successors(monday, |day| Some(day.next()))
        .take(WEEK)
        .collect()
}

/// The time of the first win of a game's board of that date, and the most stars of any.
fn first_win(wins: &[DailyWin], kind: Kind, date: Date) -> Option<DailyResult> {
    let own = wins
        .iter()
        .filter(|win| win.date == date && win.record.is_listed_with(kind));
    let stars = kind
        .info()
        .score
        .stars
        .and(own.clone().filter_map(|win| win.record.facts.score).max());
    let first = &own
        .clone()
        .min_by_key(|win| win.record.facts.at)?
        .record
        .facts;
    let had_help = match stars {
        Some(_) => own
            .filter(|win| win.record.facts.score == stars)
            .all(|win| win.record.facts.assisted),
        None => first.assisted,
    };
    Some(DailyResult::Won {
        ms: first.elapsed_ms,
        stars,
        points: if stars.is_some() { None } else { first.score },
        had_help,
    })
}

fn links(app: &App, date: Date, wins: &[DailyWin]) -> Vec<DailyLink> {
    let is_lost = |kind| {
        let mut records = app.library.history().records.all();
        records.any(|record| {
            record.facts.daily == Some(date)
                && record.facts.outcome == Some(Outcome::Lost)
                && record.is_listed_with(kind)
        })
    };
    let link = |&kind: &Kind| {
        Some(DailyLink {
            kind,
            address: kind.daily(date)?.address(),
            result: match first_win(wins, kind, date) {
                Some(won) => won,
                None if is_lost(kind) => DailyResult::Lost,
                None => DailyResult::Open,
            },
        })
    };
    games::ALL.iter().filter_map(link).collect()
}
