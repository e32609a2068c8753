//! A whole search as a table, with a row for each cell that it took.

use super::search::{Reached, Search};
use super::{explain, text};
use crate::grid::Pos;
use crate::text::Lang;

/// Headings, and rows of as many values.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub columns: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

/// The first `most` turns.
pub fn of(search: &Search, most: usize, lang: Lang) -> Table {
    let strategy = search.method.strategy;
    let has_h = strategy.uses_heuristic();
    let mut columns = vec![
        lang.text(text::TURN),
        lang.text(text::CELL),
        lang.text(text::PARENT_COLUMN),
        "g".to_owned(),
    ];
    if has_h {
        columns.extend(["h", "f"].map(str::to_owned));
    }
    columns.push(lang.text(text::ADDED_COLUMN));
    // A spreadsheet would read a bare pair, or one in round brackets, as a number.
    let place = |cell: Pos| format!("[{}]", text::cell(cell));
    let row = |(turn, entry): (u32, Reached)| {
        let added = search.entries[search.entries.partition_point(|other| other.turn < turn)..]
            .iter()
            .take_while(|other| other.turn == turn);
        let parent = if entry.parent == entry.cell {
            String::new()
        } else {
            place(entry.parent)
        };
        let mut row = vec![
            turn.to_string(),
            place(entry.cell),
            parent,
            explain::two_places(entry.g),
        ];
        if has_h {
            row.extend([entry.h, entry.g + entry.h].map(explain::two_places));
        }
        row.push(
            added
                .map(|other| place(other.cell))
                .collect::<Vec<_>>()
                .join(" "),
        );
        row
    };
    Table {
        columns,
        rows: (1..).zip(search.expanded()).take(most).map(row).collect(),
    }
}

impl Table {
    /// With tabs it pastes into a spreadsheet or a slide, and with commas it is CSV. No value holds a quote.
    pub fn text(&self, separator: &str) -> String {
        let quoted = |value: &String| {
            if value.contains(separator) {
                format!("\"{value}\"")
            } else {
                value.clone()
            }
        };
        [&self.columns]
            .into_iter()
            .chain(&self.rows)
            .map(|row| row.iter().map(quoted).collect::<Vec<_>>().join(separator) + "\r\n")
            .collect()
    }
}
