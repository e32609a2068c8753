//! The Records page, which shows one category of board at a time.

use super::{ChartView, Hero, chart};
use crate::app::{Action, App, Confirmation, Offer, PageAction, text};
use crate::engine::game::{Info, Kind, Outcome, Score};
use crate::engine::session::{Figure, Finish};
use crate::games;
use crate::store::campaign::Campaign;
use crate::store::challenge::{Entry, KeptChallenge};
use crate::store::{DailyWin, Facts, Group, Key, Performance, Record, Summary, challenge, link};
use crate::text::{Lang, Phrase, format, words};

/// A trend compares this many results with as many before them.
const TREND: usize = 5;
const BEST_LISTED: usize = 10;
const LATEST_LISTED: usize = 50;
const AVERAGES: [(Phrase, usize); 3] = [
    (text::LAST_5, 5),
    (text::LAST_12, 12),
    (text::LAST_100, 100),
];

/// The whole page.
#[derive(Debug, PartialEq)]
pub struct RecordsView {
    pub unreadable: usize,
    /// Each game that has records.
    pub games: Vec<GameSummary>,
    pub challenges: Vec<ChallengeItem>,
    /// `None` if nothing has been played.
    pub shown: Option<CategoryView>,
}

/// A challenge that was sent or received.
#[derive(Debug, PartialEq)]
pub struct ChallengeItem {
    pub key: Key,
    pub title: String,
    /// When it last changed, in milliseconds since 1970.
    pub at: u64,
    pub standing: String,
    pub address: String,
}

/// How a game is going, on the category of board that was played last.
#[derive(Debug, PartialEq)]
pub struct GameSummary {
    pub kind: Kind,
    pub group: Group,
    pub title: String,
    pub best: Option<Hero>,
    /// How the latest results compare with those before them, or else how many games there are.
    pub trend: String,
    pub chart: Option<ChartView>,
}

/// The records of one category of board.
#[derive(Debug, PartialEq)]
pub struct CategoryView {
    pub kind: Kind,
    pub group: Group,
    /// The game's categories with their titles, the last played first.
    pub choices: Vec<(Group, String)>,
    pub counts: Vec<Figure>,
    pub bests: Vec<Figure>,
    pub chart: Option<ChartView>,
    pub best: TableView,
    pub latest: TableView,
    pub starred: TableView,
    /// What is asked before they are cleared, if there are any.
    pub clear: Option<Confirmation>,
}

/// Games in rows. The first column is the date.
#[derive(Debug, PartialEq)]
pub struct TableView {
    pub headings: Vec<Phrase>,
    pub rows: Vec<TableRow>,
}

/// One game of a table.
#[derive(Debug, PartialEq)]
pub struct TableRow {
    /// When it was played, in milliseconds since 1970.
    pub at: u64,
    pub cells: Vec<String>,
    /// The address of its review, if its log is kept.
    pub review: Option<String>,
}

pub fn view(app: &App, chosen: Option<&Group>) -> RecordsView {
    let mut groups = app.library.history().records.groups();
    groups.retain(|(latest, _)| latest.kind().is_some());
    let latest_of = |&kind: &Kind| {
        let (latest, _) = groups
            .iter()
            .find(|(latest, _)| latest.kind() == Some(kind))?;
        Some(game_summary(app, kind, latest.group()))
    };
    let group = chosen
        .cloned()
        .filter(|group| group.category.kind().is_some())
        .or_else(|| Some(groups.first()?.0.group()));
    RecordsView {
        unreadable: app.library.history().unreadable_entries,
        challenges: KeptChallenge::all(app.library.store())
            .iter()
            .map(|kept| challenge_item(app, kept))
            .collect(),
        games: games::ALL.iter().filter_map(latest_of).collect(),
        shown: group.and_then(|group| Some(category(app, group.category.kind()?, group, &groups))),
    }
}

fn challenge_item(app: &App, KeptChallenge { challenge, at }: &KeptChallenge) -> ChallengeItem {
    let (lang, player) = (app.lang(), challenge.own_id(app.library.store()));
    let result = |entry: &Entry| {
        let finish = challenge::text::finish(lang, challenge.board.kind().info(), entry.finish);
        if entry.assisted && entry.finish != Finish::LOST {
            lang.fill(text::WITH_HELP, &[&finish])
        } else {
            finish
        }
    };
    let standing = match (challenge.entry(player), challenge.to_beat(player)) {
        (Some(own), Some(_)) if challenge.entries.len() > 2 => format::facts(&[
            result(own),
            lang.fill(
                text::PLACE,
                &[&challenge.place_of(own), &challenge.entries.len()],
            ),
        ]),
        (Some(own), Some(best)) => lang.fill(
            text::AGAINST,
            &[
                &result(own),
                &challenge::text::name(lang, &best.name),
                &result(best),
            ],
        ),
        (Some(own), None) => format::facts(&[result(own), lang.text(text::NO_ANSWER)]),
        (None, best) => format::facts(
            &best
                .map(|best| challenge::text::name(lang, &best.name))
                .into_iter()
                .chain([lang.text(text::NO_RESULT)])
                .collect::<Vec<_>>(),
        ),
    };
    // The page finds the runs among those that are kept.
    ChallengeItem {
        key: Key::Challenge(challenge.id()),
        title: text::challenge_title(lang, challenge),
        at: *at,
        standing,
        address: challenge.address(0),
    }
}

fn game_summary(app: &App, kind: Kind, group: Group) -> GameSummary {
    let (lang, score) = (app.lang(), &kind.info().score);
    let records = app.library.history().records.in_group(&group);
    let results = Performance::of_finished(&records);
    let earlier = &results[..results.len().saturating_sub(TREND)];
    let trend = match [&results, earlier].map(|results| Performance::mean_of_last(results, TREND)) {
        [Some(now), Some(before)] if now != before && score.stars.is_none() => {
            let phrase = if now.beats(before) {
                text::IMPROVING
            } else {
                text::SLIPPING
            };
            lang.fill(phrase, &[&text::margin(lang, now, before, score.amount)])
        }
        _ => match Campaign::of(&app.library.history().records, kind) {
            Some(campaign) => lang.fill(text::STARS_IN_ALL, &[&campaign.stars()]),
            None => lang.fill(text::GAME_COUNT, &[&records.len()]),
        },
    };
    GameSummary {
        kind,
        title: text::category_title(lang, &group.category),
        group,
        best: Performance::best_of(&records).map(|best| Hero::of(best, score)),
        trend,
        chart: match score.stars {
            Some(_) => None,
            None => chart::of_results(lang, &results),
        },
    }
}

fn category(app: &App, kind: Kind, group: Group, groups: &[(&Record, usize)]) -> CategoryView {
    let lang = app.lang();
    let records = app.library.history().records.in_group(&group);
    let summary = Summary::of(&records);
    let is_scored = records.iter().any(|record| record.facts.score.is_some());
    let score = is_scored.then_some(&kind.info().score);
    let results = Performance::of_finished(&records);
    let best = Performance::best(&records, BEST_LISTED);
    let choice = |(latest, count): &(&Record, usize)| {
        (
            latest.group(),
            lang.fill(
                text::CATEGORY_AND_COUNT,
                &[&text::category_title(lang, &latest.category), count],
            ),
        )
    };
    let mut daily_wins = app.library.history().records.daily_wins();
    daily_wins.retain(|win| win.record.is_listed_with(kind));
    let mut counts = counts(&summary, is_scored);
    let streak = DailyWin::streak(&daily_wins, app.now.date);
    counts.extend((streak > 0).then(|| Figure::new(text::DAILY_STREAK, streak)));

    let result = |label, result: Option<Performance>| figure(label, result.map(text::performance));
    let mut bests = vec![result(
        score.map_or(text::BEST_TIME, |labels| labels.best),
        best.first().map(|&(best, _)| best),
    )];
    let standing = group
        .category
        .ladder()
        .and_then(|ladder| app.library.history().records.standing(ladder, None));
    bests.extend(
        standing
            .filter(|_| !app.is_calm(kind))
            .map(|standing| Figure::new(text::RANK, standing.rank.name(lang))),
    );
    let has_stars = kind.info().score.stars.is_some();
    if !has_stars {
        bests.extend(
            AVERAGES
                .map(|(label, count)| result(label, Performance::mean_of_last(&results, count))),
        );
    }
    if kind.info().par_labels.is_some() {
        let unmarked: Vec<&Record> = records
            .iter()
            .copied()
            .filter(|record| record.facts.is_unmarked)
            .collect();
        bests.push(result(
            text::BEST_WITHOUT_FLAGS,
            Performance::best_of(&unmarked),
        ));
        bests.push(figure(
            text::BEST_SPEED,
            summary.best_speed.map(format::hundredths),
        ));
        bests.push(figure(
            text::BEST_EFFICIENCY,
            summary.best_efficiency.map(percent),
        ));
    }

    for figures in [&mut counts, &mut bests] {
        figures.retain(|figure| figure.value != format::NONE);
    }
    let unmarked_is_told = best.iter().any(|(_, record)| record.facts.is_unmarked);
    let best_rows = best.iter().map(|&(_, record)| {
        (
            record,
            if unmarked_is_told {
                columns_with_outcome(lang, kind.info(), score, record)
            } else {
                columns(kind.info(), score, &record.facts)
            },
        )
    });
    let with_outcome = |&record| {
        (
            record,
            columns_with_outcome(lang, kind.info(), score, record),
        )
    };
    let latest_rows = records.iter().rev().take(LATEST_LISTED).map(with_outcome);
    let starred_rows = records
        .iter()
        .rev()
        .filter(|record| app.library.history().kept.is_starred(record.id))
        .map(with_outcome);
    let mut choices: Vec<_> = groups
        .iter()
        .filter(|(latest, _)| latest.kind() == Some(kind))
        .map(choice)
        .collect();
    let title = text::category_title(lang, &group.category);
    if records.is_empty() {
        choices.insert(0, (group.clone(), title.clone()));
    }
    let clear = Confirmation {
        title: text::CLEAR,
        question: lang.fill(text::CLEAR_QUESTION, &[&records.len(), &title]),
        yes: Offer {
            label: text::CLEAR_NOW,
            action: Action::Page(PageAction::ClearRecords(group.clone())),
        },
    };
    CategoryView {
        kind,
        group,
        choices,
        clear: (!records.is_empty()).then_some(clear),
        counts,
        bests,
        chart: if has_stars {
            None
        } else {
            chart::of_results(lang, &results)
        },
        best: table(app, best_rows.collect()),
        latest: table(app, latest_rows.collect()),
        starred: table(app, starred_rows.collect()),
    }
}

/// A game with a score is measured by that, and has no win rate.
fn counts(summary: &Summary, is_scored: bool) -> Vec<Figure> {
    let mut figures = vec![Figure::new(text::PLAYED, summary.played)];
    if !is_scored {
        figures.extend([
            Figure::new(text::WON, summary.won),
            figure(
                text::WIN_RATE,
                (summary.won * 100)
                    .checked_div(summary.finished)
                    .map(percent),
            ),
            Figure::new(text::STREAK, summary.streak),
            Figure::new(text::LONGEST_STREAK, summary.longest_streak),
        ]);
    }
    figures
}

/// The category decides the columns, because an abandoned game may have no score.
fn columns(info: &Info, score: Option<&Score>, facts: &Facts) -> Vec<Figure> {
    let time = Figure::new(words::TIME, format::precise_clock(facts.elapsed_ms));
    let efficiency = figure(words::EFFICIENCY, facts.efficiency().map(percent));
    match (score, info.par_labels) {
        (Some(labels), _) => {
            let mut figures = vec![figure(
                labels.label,
                facts.score.map(|score| score.to_string()),
            )];
            figures.extend(info.has_clock.then_some(time));
            figures.push(Figure::new(info.moves_label, facts.moves));
            figures
        }
        (_, Some((par, speed))) => vec![
            time,
            figure(par, facts.par.map(|par| par.to_string())),
            figure(speed, facts.speed().map(format::hundredths)),
            efficiency,
        ],
        _ => vec![time, Figure::new(info.moves_label, facts.moves), efficiency],
    }
}

fn columns_with_outcome(
    lang: Lang,
    info: &Info,
    score: Option<&Score>,
    record: &Record,
) -> Vec<Figure> {
    let mut cells = vec![Figure::new(text::OUTCOME, outcome(lang, &record.facts))];
    cells.extend(columns(info, score, &record.facts));
    cells
}

fn outcome(lang: Lang, facts: &Facts) -> String {
    let mut words = vec![lang.text(match facts.outcome {
        None => text::LEFT,
        Some(Outcome::Won) => text::WIN,
        Some(Outcome::Lost) if facts.score.is_some() => text::ENDED,
        Some(Outcome::Lost) => text::LOSS,
    })];
    words.extend((facts.is_unmarked && facts.is_won()).then(|| lang.text(text::NO_FLAGS)));
    words.extend(facts.assisted.then(|| lang.text(text::ASSISTED)));
    format::facts(&words)
}

fn table(app: &App, rows: Vec<(&Record, Vec<Figure>)>) -> TableView {
    let mut headings = vec![text::DATE];
    headings.extend(
        rows.iter()
            .take(1)
            .flat_map(|(_, cells)| cells)
            .map(|cell| cell.label),
    );
    let values = |(record, cells): (&Record, Vec<Figure>)| TableRow {
        at: record.facts.at,
        cells: cells.into_iter().map(|cell| cell.value).collect(),
        review: review_address(app, record),
    };
    TableView {
        headings,
        rows: rows.into_iter().map(values).collect(),
    }
}

/// `None` unless the game's log is kept.
pub(super) fn review_address(app: &App, record: &Record) -> Option<String> {
    let is_kept = app.library.history().kept.ids().contains(&record.id);
    is_kept.then(|| link::review_of(record.id))
}

fn figure(label: Phrase, value: Option<String>) -> Figure {
    Figure::new(label, value.as_deref().unwrap_or(format::NONE))
}

pub(super) fn percent(value: u32) -> String {
    format!("{value}%")
}
