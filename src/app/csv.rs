//! The records as a spreadsheet.

use std::collections::HashMap;
use std::fmt::Write;

use super::text;
use crate::engine::Date;
use crate::engine::game::Outcome;
use crate::store::{Record, Records};
use crate::text::{Lang, format};

const COLUMNS: &str = "played_at_utc,game,category,result,assisted,seconds,moves,par,par_per_second,efficiency_percent,score,daily,link,no_flags,board_link";
const DAY_SECONDS: u64 = 86_400;
/// The calendar repeats after 400 years, which are this many days.
const CYCLE_DAYS: u64 = 146_097;

/// One row for each game played, oldest first. It begins with a byte order mark, by which Excel knows UTF-8.
pub fn of_records(lang: Lang, records: &Records) -> String {
    let mut titles: HashMap<&str, String> = HashMap::new();
    let mut csv = format!("\u{FEFF}{COLUMNS}\r\n");
    for record in records.played() {
        let title = titles
            .entry(record.category.address())
            .or_insert_with(|| text::category_title(lang, &record.category));
        let cells = row(record, title);
        let _ = write!(csv, "{}\r\n", cells.map(|cell| quote(&cell)).join(","));
    }
    csv
}

fn row(record: &Record, title: &str) -> [String; 15] {
    let facts = &record.facts;
    let number = |value: Option<u32>| value.map(|value| value.to_string()).unwrap_or_default();
    let result = match facts.outcome {
        Some(Outcome::Won) => "won",
        Some(Outcome::Lost) => "lost",
        None => "unfinished",
    };
    [
        timestamp(facts.at),
        record.game().to_owned(),
        title.to_owned(),
        result.to_owned(),
        u8::from(facts.assisted).to_string(),
        format::hundredths(facts.elapsed_ms / 10),
        facts.moves.to_string(),
        number(facts.par),
        facts.speed().map(format::hundredths).unwrap_or_default(),
        number(facts.efficiency()),
        number(facts.score),
        facts.daily.map(|date| date.to_string()).unwrap_or_default(),
        record.category.address().to_owned(),
        u8::from(facts.is_unmarked).to_string(),
        record.board_address().unwrap_or_default(),
    ]
}

/// A backup can bring any text as a category. What a spreadsheet would take for a formula gets an apostrophe first.
fn quote(cell: &str) -> String {
    let is_formula = cell
        .trim_start()
        .starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || cell.starts_with(['\t', '\r', '\n']);
    if is_formula || cell.contains([',', ';', '"', '\t', '\r', '\n']) {
        format!(
            "\"{}{}\"",
            if is_formula { "'" } else { "" },
            cell.replace('"', "\"\"")
        )
    } else {
        cell.to_owned()
    }
}

/// `2026-12-25 17:05:09`, for milliseconds since 1970.
fn timestamp(wall: u64) -> String {
    let seconds = wall / 1000;
    let mut days = (seconds / DAY_SECONDS % CYCLE_DAYS) as u32;
    let mut month = Date::new(1970, 1, 1);
    while days >= month.days_in_month() {
        days -= month.days_in_month();
        month = month.with_day(month.days_in_month()).next();
    }
    let time = (seconds % DAY_SECONDS) as u32;
    format!(
        "{} {:02}:{:02}:{:02}",
        month.with_day(days + 1),
        time / 3600,
        time / 60 % 60,
        time % 60
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_becomes_a_formula_or_another_cell() {
        assert_eq!(quote("=1+1"), "\"'=1+1\"");
        assert_eq!(quote(" @SUM(A1)"), "\"' @SUM(A1)\"");
        assert_eq!(quote("a\",=b"), "\"a\"\",=b\"");
        assert_eq!(quote("a;=b"), "\"a;=b\"");
        assert_eq!(quote("Hard · 9×9"), "Hard · 9×9");
    }

    #[test]
    fn a_timestamp_is_the_utc_date_and_time() {
        assert_eq!(timestamp(0), "1970-01-01 00:00:00");
        assert_eq!(timestamp(1_709_251_199_000), "2024-02-29 23:59:59");
    }
}
