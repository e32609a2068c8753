//! The Records page.

use crate::app::{Action, App, text};
use crate::engine::game::{Info, Kind};
use crate::engine::session::Figure;
use crate::engine::text::{Lang, format, words};
use crate::games;
use crate::store::{Key, Record, Summary, link};

const GAMES_CHARTED: usize = 20;

/// The categories of each game that have been played.
#[derive(Debug, PartialEq)]
pub struct RecordsView {
    pub unreadable: usize,
    pub games: Vec<(Kind, Vec<CategoryView>)>,
}

/// The records of one category of board.
#[derive(Debug, PartialEq)]
pub struct CategoryView {
    pub title: String,
    pub figures: Vec<Figure>,
    /// The latest finished games, oldest first, each with its line of text.
    pub recent: Vec<(Record, String)>,
    pub clear: Action,
}

pub fn view(app: &App) -> RecordsView {
    let categories = |&kind: &Kind| {
        let groups = app.records.by_category(kind);
        (
            kind,
            groups
                .iter()
                .map(|records| category(app.lang(), kind.info(), records))
                .collect(),
        )
    };
    RecordsView {
        unreadable: app.records.unreadable.len(),
        games: games::ALL.iter().map(categories).collect(),
    }
}

fn category(lang: Lang, info: &Info, records: &[&Record]) -> CategoryView {
    let summary = Summary::of(records);
    let mut figures = vec![Figure::new(text::PLAYED, summary.played)];
    if records.iter().all(|record| record.score.is_none()) {
        figures.push(Figure::new(text::WON, summary.won));
        figures.push(Figure::new(text::STREAK, summary.streak));
        figures.push(Figure::new(text::LONGEST_STREAK, summary.longest_streak));
    }
    figures.extend(
        summary
            .best_score
            .map(|score| Figure::new(text::BEST_SCORE, score)),
    );
    figures.extend(
        summary
            .best_ms
            .map(|ms| Figure::new(text::BEST_TIME, format::precise_clock(ms))),
    );
    let best_speed = info.par_labels.and(summary.best_speed);
    figures
        .extend(best_speed.map(|speed| Figure::new(text::BEST_SPEED, format::hundredths(speed))));
    figures.extend(
        summary
            .best_efficiency
            .map(|percent| Figure::new(text::BEST_EFFICIENCY, format!("{percent}%"))),
    );

    let finished: Vec<&Record> = records
        .iter()
        .copied()
        .filter(|record| record.won.is_some())
        .collect();
    let recent = finished[finished.len().saturating_sub(GAMES_CHARTED)..].iter();
    CategoryView {
        title: link::recipe(&records[0].category).map_or_else(
            || lang.text(text::IMPORTED),
            |recipe| recipe.full_title(lang),
        ),
        figures,
        recent: recent
            .map(|&record| (record.clone(), describe(lang, info, record)))
            .collect(),
        clear: Action::Delete(
            records
                .iter()
                .map(|record| Key::Record(record.id))
                .collect(),
        ),
    }
}

/// One finished game in a line.
fn describe(lang: Lang, info: &Info, record: &Record) -> String {
    let figure = |label, value: String| [lang.say(label), &value].join(" ");
    let result = match record.score {
        Some(score) => figure(words::SCORE, score.to_string()),
        None => lang.text(if record.won == Some(true) {
            text::WIN
        } else {
            text::LOSS
        }),
    };
    let mut facts = vec![result, format::precise_clock(record.elapsed_ms)];
    if let Some((par_label, speed_label)) = info.par_labels {
        facts.extend(record.par.map(|par| figure(par_label, par.to_string())));
        facts.extend(
            record
                .speed()
                .map(|speed| figure(speed_label, format::hundredths(speed))),
        );
    }
    // The moves of a game of several rounds are only those of its last.
    if record.score.is_none() {
        facts.push(figure(info.moves_label, record.moves.to_string()));
    }
    facts.extend(
        record
            .efficiency()
            .map(|percent| figure(words::EFFICIENCY, format!("{percent}%"))),
    );
    facts.extend(record.assisted.then(|| lang.text(text::ASSISTED)));
    format::facts(&facts)
}
