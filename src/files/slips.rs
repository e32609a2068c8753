//! A row with a slip in it must not pass for a title or a footnote, and silently shrink the board.

use std::borrow::Cow;
use std::ops::Range;

use super::cells::CellSplit;
use super::row_kinds::{LineKind, MeasuredLine};
use super::row_profile::RowProfile;
use super::{BLANK, ImportError};

/// Refuses the file if the line just above or below the `board` is too like a row to be anything else.
pub fn refuse_slips(
    usual: &RowProfile,
    all: &[MeasuredLine],
    board: &Range<usize>,
) -> Result<(), ImportError> {
    let is_written = |&index: &usize| all[index].kind != LineKind::Blank;
    let before = (0..board.start).rev().take(2).find(is_written);
    let after = (board.end..all.len()).take(2).find(is_written);
    for index in before.into_iter().chain(after) {
        if all[index].kind == LineKind::Other
            && let Some(symbol) = slip_in(usual, all, index)
        {
            return Err(ImportError::symbol(&symbol).at(&all[index].line));
        }
    }
    Ok(())
}

/// The first odd symbol of the line, if that is a spoilt row.
fn slip_in(usual: &RowProfile, all: &[MeasuredLine], index: usize) -> Option<String> {
    let cells = usual.split.cells(&all[index].line);
    let note = note_after_row(usual, &all[index], &cells);
    let odd = note
        .unwrap_or(&cells)
        .iter()
        .find(|cell| usual.is_odd(cell))?;
    let is_spoilt =
        note.is_some() || has_slips(usual, &all[index]) || is_between_rows(usual, all, index);
    is_spoilt.then(|| odd.to_string())
}

/// A third of a whole row is known, or two thirds of one that is a cell longer or shorter.
///
/// ```text
/// 01001
/// 0lO0l   <-
/// ```
fn has_slips(usual: &RowProfile, it: &MeasuredLine) -> bool {
    match it.width.abs_diff(usual.width) {
        0 if usual.has_blanks || it.filled() == usual.width => 3 * it.known >= it.filled(),
        0 | 1 => 3 * it.known >= 2 * it.filled(),
        _ => false,
    }
}

/// What follows a whole row and stands apart from it.
///
/// ```text
/// 01001
/// 10011 // last row
/// ```
fn note_after_row<'c, 'a>(
    usual: &RowProfile,
    it: &MeasuredLine,
    cells: &'c [Cow<'a, str>],
) -> Option<&'c [Cow<'a, str>]> {
    let (row, note) = cells.split_at_checked(usual.width)?;
    let first = note.first()?;
    let is_row = usual.width > 3
        && 2 * it.known >= row.iter().filter(|&cell| cell != BLANK).count()
        && usual.knows(row.last()?)
        && row.iter().filter(|cell| usual.is_odd(cell)).count() <= 1;
    let stands_apart = usual.split != CellSplit::Packed
        || note.iter().any(|cell| cell == BLANK) && !first.starts_with(char::is_alphanumeric);
    (is_row && stands_apart).then_some(note)
}

/// Between two full rows, a line need only begin as a row does.
///
/// ```text
/// 01001
/// 1???    <-
/// 10011
/// ```
fn is_between_rows(usual: &RowProfile, all: &[MeasuredLine], index: usize) -> bool {
    let is_full_row = |index: usize| {
        all.get(index)
            .is_some_and(|it| it.kind == LineKind::Row && it.width == usual.width)
    };
    let line = &all[index].line;
    let begins_as_row = usual
        .split
        .cells(line)
        .get(usual.indent)
        .is_some_and(|cell| usual.knows(cell));
    index > 0
        && is_full_row(index - 1)
        && is_full_row(index + 1)
        && begins_as_row
        && !line.has_word()
}
