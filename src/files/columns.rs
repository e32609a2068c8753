//! Columns that are no part of a board: numbers, indentation, comment marks and spacing.

use std::borrow::Cow;

use super::cells::indent_of;
use super::row_kinds::{LineKind, MeasuredLine};
use super::row_profile::RowProfile;
use super::{BLANK, Row};

/// Whether the cells count up in ones, in digits or letters, from the first of those.
fn counts_up<'c>(cells: impl Iterator<Item = &'c Cow<'c, str>>) -> bool {
    let value = |cell: &Cow<str>| match cell.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(u32::from(letter.to_ascii_lowercase() - b'a'))
        }
        _ => cell.parse().ok(),
    };
    let values: Option<Vec<u32>> = cells.map(value).collect();
    values.is_some_and(|values| {
        values.len() > 2
            && values[0] <= 1
            && values
                .windows(2)
                .all(|pair| pair[1] == pair[0] + 1 || pair == [9, 0])
    })
}

/// A line that numbers the columns. Up to five digits that count up may be a row, unless a corner is empty before them.
///
/// ```text
///   0 1 2   <-
/// 0 1 0 1
/// 1 0 0 1
/// ```
pub fn numbers_columns(usual: &RowProfile, it: &MeasuredLine) -> bool {
    let has_corner =
        it.line.text.starts_with([' ', ',', ';', '\t', '"']) && it.filled() < usual.width;
    let could_be_row = it.unknown == 0 && it.width <= 5 && !has_corner;
    it.kind != LineKind::Blank
        && !could_be_row
        && counts_up(
            usual
                .split
                .cells(&it.line)
                .iter()
                .filter(|&cell| cell != BLANK),
        )
}

/// Drops the indentation, and a column that numbers the rows.
pub fn drop_leading_columns(rows: &mut [Row], has_column_labels: bool) {
    unindent(rows);
    if has_row_labels(rows, has_column_labels) {
        for row in rows.iter_mut() {
            row.cells.remove(0);
        }
        unindent(rows);
    }
}

fn unindent(rows: &mut [Row]) {
    let indent = rows
        .iter()
        .filter_map(|row| indent_of(&row.cells))
        .min()
        .unwrap_or(0);
    for row in rows {
        row.cells.drain(..indent.min(row.cells.len()));
    }
}

/// The first column counts up. In up to five rows that may be chance, so something else must speak for it.
///
/// ```text
/// 1 ####
/// 2 #SE#
/// 3 ####
/// ```
fn has_row_labels(rows: &[Row], has_column_labels: bool) -> bool {
    let last_label = rows.last().and_then(|row| row.cells.first());
    let is_label_on_board = rows
        .iter()
        .flat_map(|row| row.cells.iter().skip(1))
        .any(|cell| Some(cell) == last_label);
    let is_no_chance = has_column_labels || rows.len() > 5 || rows.len() > 3 && !is_label_on_board;
    is_no_chance
        && rows.iter().all(|row| row.cells.len() > 1)
        && counts_up(rows.iter().map(|row| &row.cells[0]))
}

/// A drawing in a comment or a quotation has the same mark and a space before every row.
///
/// ```text
/// // #####
/// // #S E#
/// // #####
/// ```
pub fn drop_comment_marks(rows: &mut [Row]) {
    let begins_with = |mark: &&[&str]| {
        rows.iter().all(|row| {
            row.cells.len() > mark.len() + 3
                && row.cells.iter().zip(*mark).all(|(cell, part)| cell == part)
        })
    };
    let marks: [&[&str]; 4] = [
        &["#", BLANK],
        &["/", "/", BLANK],
        &[">", BLANK],
        &["*", BLANK],
    ];
    if let Some(mark) = marks.into_iter().find(begins_with)
        && rows.len() > 3
    {
        for row in rows {
            row.cells.drain(..mark.len());
        }
    }
}

/// Spaces in every second column only separate. In a very narrow drawing with no other floor, they may be the floor.
///
/// ```text
/// # # # # #
/// # S     #
/// # # # E #
/// ```
pub fn drop_spacing(rows: &mut [Row]) {
    let has_floor = rows.iter().any(|row| {
        row.cells
            .iter()
            .any(|cell| cell == "." || cell.parse::<u8>().is_ok())
    });
    let is_wide = rows.iter().any(|row| row.cells.len() >= 7);
    if (has_floor || is_wide)
        && rows.iter().all(|row| {
            row.cells
                .iter()
                .skip(1)
                .step_by(2)
                .all(|cell| cell == BLANK)
        })
    {
        for row in rows {
            row.cells = row.cells.drain(..).step_by(2).collect();
        }
    }
}
