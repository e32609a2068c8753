//! The end of a board: its headline, what is new about it, and its figures.

use super::Ways;
use super::onward::Outlook;
use crate::app::advice::Finding;
use crate::app::{App, text};
use crate::engine::game::{Score, Standing};
use crate::engine::scene::{Sprite, sprites};
use crate::engine::session::{Attempt, AttemptKind, Figure, Finish, Phase, Rival, Session};
use crate::store::challenge::{self, KeptChallenge};
use crate::store::{DailyWin, History, Performance, Record, Records, Summary};
use crate::text::{Lang, Phrase};

/// A shorter run of wins is not news.
const NOTABLE_STREAK: u32 = 3;

/// A result shows the adviser's finding after every so many games of a category.
const GAMES_BETWEEN_FINDINGS: usize = 10;

/// The panel at the end of a board.
#[derive(Debug, PartialEq)]
pub struct ResultView {
    pub is_won: bool,
    pub headline: Phrase,
    pub hero: Option<Hero>,
    /// Who won, if it was a race.
    pub verdict: Option<String>,
    /// The one line under the headline, unless the game's own status line has more to say.
    pub news: Option<News>,
    /// How far the next rank is or, after a loss, how far the game came.
    pub outlook: Option<String>,
    pub finding: Option<Finding>,
    pub figures: Vec<Figure>,
    pub ways: Ways,
}

/// What is most worth telling about a result.
#[derive(Debug, PartialEq)]
pub enum News {
    /// A first win or a new best.
    Best(String),
    Streak(String),
    Promoted(Sprite, String),
    /// How it compares with the best, or why it doesn't count.
    Plain(String),
}

/// What the table of a challenge says of the game that answers it.
pub struct Standings {
    address: String,
    /// The player's result there, which may be that of an earlier try.
    own: Option<Finish>,
}

pub fn standings(app: &App, session: &Session) -> Option<Standings> {
    let store = app.library.store();
    let KeptChallenge { challenge, .. } = KeptChallenge::read(store, session.rival()?.challenge?)?;
    Some(Standings {
        address: challenge.address(challenge::LONGEST),
        own: challenge.own_entry(store).map(|entry| entry.finish),
    })
}

/// The one large figure of a result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hero {
    Time {
        ms: u32,
    },
    Score(u32),
    Stars {
        count: u32,
        most: u32,
    },
    /// A round has ended, and the game goes on.
    Emblem(Sprite),
}

impl Hero {
    pub(super) fn of(performance: Performance, score: &Score) -> Hero {
        match (performance, score.stars) {
            (Performance::Time { ms }, _) => Hero::Time { ms },
            (Performance::Score(count), Some(most)) => Hero::Stars { count, most },
            (Performance::Score(points), None) => Hero::Score(points),
        }
    }
}

/// What the records hold of a game that has ended.
struct Recorded<'a> {
    /// Only what was recorded is news. A finished game that was merely opened has no record.
    own: Option<&'a Record>,
    /// The other games of its group.
    earlier: Vec<&'a Record>,
}

impl<'a> Recorded<'a> {
    fn of(history: &'a History, session: &Session) -> Recorded<'a> {
        let (attempt, board) = (session.attempt(), session.board());
        let own = history.records.get(attempt.id).filter(|_| board.is_over());
        let mut earlier = own
            .map(|own| history.records.in_group(&own.group()))
            .unwrap_or_default();
        earlier.retain(|other| other.id != attempt.id);
        let own = own.filter(|own| {
            own.facts.outcome == board.outcome()
                && own.facts.actions == attempt.actions
                && history.is_loaded()
        });
        Recorded { own, earlier }
    }

    fn wins_before(&self) -> u32 {
        Summary::of(&self.earlier).streak
    }
}

/// Where an unassisted win leaves the player among the ranks of its level.
struct Ranked {
    now: Standing,
    is_promoted: bool,
}

impl Ranked {
    fn of(records: &Records, win: &Record) -> Option<Ranked> {
        let ladder = win
            .category
            .ladder()
            .filter(|_| win.facts.is_unassisted_win())?;
        let now = records.standing(ladder, None)?;
        let before = records.standing(ladder, Some(win.id));
        Some(Ranked {
            now,
            is_promoted: before.is_none_or(|before| before.rank < now.rank),
        })
    }

    fn promotion(&self, lang: Lang) -> Option<News> {
        let rank = self.now.rank;
        self.is_promoted.then(|| {
            News::Promoted(
                rank.sprite(),
                lang.fill(text::PROMOTED, &[&rank.name(lang)]),
            )
        })
    }

    /// The gap is from the best time, which needs saying unless that is this game's.
    fn to_next(&self, lang: Lang, elapsed_ms: u32) -> Option<String> {
        let gap = self.now.to_next(lang)?;
        Some(if self.now.best_ms == elapsed_ms {
            gap
        } else {
            lang.fill(text::FROM_BEST, &[&gap])
        })
    }
}

pub fn view(app: &App, session: &Session) -> ResultView {
    let (lang, attempt, history) = (app.lang(), session.attempt(), app.library.history());
    let recorded = Recorded::of(history, session);
    let is_won = session.phase() == Phase::Won;
    let standings = app
        .parts
        .pages()
        .and_then(|pages| (pages.standings)(app, session));
    let in_table = standings.as_ref().and_then(|standings| standings.own);
    let outlook = Outlook {
        standings: standings.map(|standings| standings.address),
        can_challenge: hero(session).is_some() && history.records.get(attempt.id).is_some(),
        wins_in_a_row: if is_won && recorded.own.is_some() {
            recorded.wins_before() + 1
        } else {
            0
        },
        is_first_win: recorded.earlier.iter().all(|other| !other.facts.is_won()),
    };
    let ranked = recorded
        .own
        .and_then(|own| Ranked::of(&history.records, own));
    let promotion = ranked.as_ref().and_then(|ranked| ranked.promotion(lang));
    let is_finding_due = promotion.is_none()
        && !app.device.is_wide
        && (recorded.earlier.len() + 1).is_multiple_of(GAMES_BETWEEN_FINDINGS);
    let finding = is_finding_due
        .then(|| app.finding(session.kind()))
        .flatten();
    let view = ResultView {
        is_won,
        headline: session.board().headline(),
        news: promotion.or_else(|| news(app, session, &recorded)),
        hero: hero(session),
        outlook: match ranked {
            _ if finding.is_some() => None,
            Some(ranked) => ranked.to_next(lang, attempt.elapsed_ms),
            // A race's bars measure progress in another way.
            None if session.rival().is_some() => None,
            None => super::sitting::pace(lang, session),
        },
        finding,
        verdict: match session.rival() {
            Some(rival) if session.board().is_over() => {
                Some(verdict(lang, session, rival, in_table))
            }
            _ => None,
        },
        ways: Ways::of(app, session, outlook),
        figures: session.play().final_figures(session.state()),
    };
    if app.is_calm(session.kind()) {
        return ResultView {
            hero: view.hero.map(|_| Hero::Emblem(sprites::TROPHY)),
            news: None,
            outlook: None,
            finding: None,
            ..view
        };
    }
    view
}

fn news(app: &App, session: &Session, recorded: &Recorded) -> Option<News> {
    let (lang, attempt) = (app.lang(), session.attempt());
    let could_count =
        session.board().is_over() && (hero(session).is_some() || attempt.kind != AttemptKind::Real);
    if (attempt.assisted || attempt.kind == AttemptKind::Practice) && could_count {
        return Some(News::Plain(lang.text(why_no_record(app, session))));
    }
    let own = recorded.own?;
    let streak = streak(app, own, recorded.wins_before());
    if streak.is_some() && attempt.daily.is_some() && own.facts.is_done() {
        return streak.map(News::Streak);
    }
    // Stars speak for themselves, and after a loss the game says why.
    if matches!(hero(session), None | Some(Hero::Stars { .. })) {
        return None;
    }
    let Some(performance) = Performance::of(&own.facts) else {
        return streak.map(News::Streak);
    };
    let old_best = Performance::best_of(&recorded.earlier);
    let was_helped = |other: &&Record| other.facts.assisted && other.facts.is_done();
    let comparison = match (old_best, performance) {
        (Some(best), _) => compare(lang, performance, best, &session.info().score),
        _ if recorded.earlier.iter().any(was_helped) => lang.text(text::FIRST_UNHELPED),
        (None, Performance::Score(_)) => lang.text(text::FIRST_SCORE),
        (None, Performance::Time { .. }) => lang.text(text::FIRST_BEST),
    };
    let is_best = old_best.map_or(streak.is_none(), |best| performance.beats(best));
    Some(match streak {
        _ if is_best => News::Best(comparison),
        Some(streak) => News::Streak(streak),
        None => News::Plain(comparison),
    })
}

fn why_no_record(app: &App, session: &Session) -> Phrase {
    let attempt = session.attempt();
    let was_played = || {
        let records = &app.library.history().records;
        records
            .on_board(session.board().fingerprint(), attempt.recipe.as_ref())
            .came_before(&Attempt::new(attempt.id, None))
    };
    match attempt.kind {
        AttemptKind::Practice => text::PRACTICE_IS,
        AttemptKind::Computer => text::COMPUTER_PLAYED,
        _ if session.info().is_easier_again && was_played() => text::PLAYED_BEFORE,
        _ => text::NO_BEST,
    }
}

/// `in_table` is the player's result in the challenge's table, which may be that of an earlier try.
fn verdict(lang: Lang, session: &Session, rival: &Rival, in_table: Option<Finish>) -> String {
    let name = super::game::rival_name(lang, rival);
    let finish = Finish::of(session.board(), session.attempt().elapsed_ms);
    match finish {
        _ if in_table.is_some_and(|earlier| earlier != finish.unwrap_or(Finish::LOST)) => {
            lang.text(text::EARLIER_STANDS)
        }
        Some(own) => {
            // A race against one's own run always counts as helped, and is judged by its result alone.
            let helped = [
                session.attempt().assisted && rival.challenge.is_some(),
                rival.assisted,
            ];
            challenge::text::verdict(lang, session.info(), [own, rival.finish], helped, &name)
        }
        None => lang.fill(challenge::text::YOU_LOST, &[&name]),
    }
}

fn hero(session: &Session) -> Option<Hero> {
    if let Some(emblem) = session.play().extras(session.state()).emblem
        && !session.board().is_over()
    {
        return Some(Hero::Emblem(emblem));
    }
    match session.board().score() {
        Some(points) => Some(Hero::of(Performance::Score(points), &session.info().score)),
        _ if session.attempt().kind == AttemptKind::Computer => None,
        _ => (session.phase() == Phase::Won).then_some(Hero::Time {
            ms: session.attempt().elapsed_ms,
        }),
    }
}

fn compare(lang: Lang, performance: Performance, best: Performance, score: &Score) -> String {
    let phrase = match performance {
        _ if performance == best => text::EQUAL_BEST,
        _ if performance.beats(best) => text::NEW_BEST,
        _ => text::OFF_BEST,
    };
    lang.fill(
        phrase,
        &[&text::margin(lang, performance, best, score.amount)],
    )
}

fn streak(app: &App, record: &Record, wins_before: u32) -> Option<String> {
    let lang = app.lang();
    let is_won = record.facts.is_won();
    if let Some(date) = record.facts.daily
        && record.facts.is_done()
        && !record.facts.is_late
    {
        let days = DailyWin::streak(&app.library.history().records.daily_wins(), date);
        let phrase = if date == app.now.date {
            text::DAILY_DONE
        } else {
            text::OTHER_DAILY_DONE
        };
        return Some(lang.fill(phrase, &[&days, &date]));
    }
    let wins = wins_before + 1;
    (is_won && wins >= NOTABLE_STREAK).then(|| lang.fill(text::WINS_IN_A_ROW, &[&wins]))
}
