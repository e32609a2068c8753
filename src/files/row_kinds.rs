//! Tells rows from titles and notes, by the width and the symbols that most of the file has.

use std::borrow::Cow;

use super::cells::CellSplit;
use super::lines::Line;
use super::row_profile::{FAMILIAR, RowProfile};
use super::symbols::BLANK;

/// What a line looks like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineKind {
    Blank,
    Row,
    /// One or two letters and nothing else: a row with no walls in it, or a title.
    Marks,
    Other,
}

/// A line, and how it compares with the usual row.
#[derive(Clone, Copy, Debug)]
pub struct MeasuredLine<'a> {
    pub line: Line<'a>,
    pub kind: LineKind,
    pub width: usize,
    /// Its cells whose symbols other rows have too, and the rest. Blank cells are neither.
    pub known: usize,
    pub unknown: usize,
}

impl<'a> MeasuredLine<'a> {
    pub fn new(usual: &RowProfile, line: &Line<'a>) -> MeasuredLine<'a> {
        let cells = usual.split.cells(line);
        let is_date = is_date(usual, &cells);
        let is_unknown = |cell: &str| {
            if is_date {
                cell != BLANK && !usual.symbols.contains(cell)
            } else {
                usual.is_odd(cell)
            }
        };
        let unknown: Vec<&str> = cells
            .iter()
            .map(Cow::as_ref)
            .filter(|cell| is_unknown(cell))
            .collect();
        let known = cells.iter().filter(|&cell| cell != BLANK).count() - unknown.len();
        let measured = MeasuredLine {
            line: *line,
            kind: LineKind::Other,
            width: cells.len(),
            known,
            unknown: unknown.len(),
        };
        let is_prose = || {
            usual.split == CellSplit::Packed
                && 4 * unknown.len() > known
                && cells.windows(3).any(|three| is_word(three, &is_unknown))
        };
        let kind = match known {
            0 if unknown.is_empty() => LineKind::Blank,
            0 if are_marks(&unknown) && unknown.iter().all(|cell| is_letter(cell)) => {
                LineKind::Marks
            }
            0 => LineKind::Other,
            _ if is_prose() || has_brackets(line) => LineKind::Other,
            _ if are_marks(&unknown) || measured.is_mostly_known(usual) => LineKind::Row,
            _ => LineKind::Other,
        };
        MeasuredLine { kind, ..measured }
    }

    /// Its cells that are not blank.
    pub fn filled(&self) -> usize {
        self.known + self.unknown
    }

    /// At least half of a full row is as other rows are. One that lost its blanks at the end needs three quarters.
    ///
    /// ```text
    /// #########
    /// #k d t  #   <-
    /// #########
    /// ```
    fn is_mostly_known(&self, usual: &RowProfile) -> bool {
        let sound = if usual.has_blanks {
            self.width - self.unknown
        } else {
            self.known
        };
        let is_full = self.width == usual.width && 2 * sound >= usual.width;
        let is_trimmed =
            usual.has_blanks && self.width < usual.width && 3 * self.unknown <= self.known;
        is_full || is_trimmed
    }
}

fn is_letter(cell: &str) -> bool {
    matches!(cell.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z' | b'^'])
}

/// Among punctuation, a digit that no row has is not taken for a rare piece.
///
/// ```text
/// 2024-01-10   <-
/// 0110100101
/// 1001001000
/// ```
fn is_date(usual: &RowProfile, cells: &[Cow<str>]) -> bool {
    let is_punctuation = |cell: &str| "-/:".contains(cell) && !usual.knows(cell);
    cells.iter().filter(|cell| is_punctuation(cell)).count() > 1
}

/// Three letters with none doubled, of which the rows lack at least two, as in `Level 1`.
fn is_word(three: &[Cow<str>], is_unknown: &impl Fn(&str) -> bool) -> bool {
    three.iter().all(|cell| is_letter(cell))
        && three[0] != three[1]
        && three[1] != three[2]
        && three.iter().filter(|cell| is_unknown(cell)).count() > 1
}

/// An aside such as `#1 (10)`, and not a place such as `(1, 0)`.
fn has_brackets(line: &Line) -> bool {
    line.numbers().is_none() && line.text.contains('(') && line.text.contains(')')
}

/// No more than a start and a goal, as in `#S   E#`.
fn are_marks(unknown: &[&str]) -> bool {
    unknown.len() <= 2
        && unknown
            .iter()
            .all(|cell| is_letter(cell) || FAMILIAR.contains(cell))
}
