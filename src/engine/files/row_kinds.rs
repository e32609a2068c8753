//! Tells rows from titles and notes, by the width and the symbols that most of the file has.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use super::cells::CellSplit;
use super::lines::Line;
use super::symbols::{BLANK, MOST_SYMBOLS};

/// Symbols that count as part of a board even if only one row has them.
const FAMILIAR: &str = "#█@%■▓.·□*";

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

/// What the rows of one file have in common.
pub struct RowProfile {
    pub split: CellSplit,
    /// In cells, the indentation included.
    pub width: usize,
    pub indent: usize,
    symbols: BTreeSet<String>,
    pub has_blanks: bool,
    pub has_digits: bool,
}

fn is_digit(cell: &str) -> bool {
    matches!(cell.as_bytes(), [b'0'..=b'9'])
}

fn is_letter(cell: &str) -> bool {
    matches!(cell.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z' | b'^'])
}

impl RowProfile {
    /// Goes by the lines of the width that holds the most symbols.
    pub fn of(lines: &[Line]) -> Option<RowProfile> {
        let split = CellSplit::of(lines);
        let mut widths: BTreeMap<usize, (usize, Vec<&Line>)> = BTreeMap::new();
        for line in lines
            .iter()
            .filter(|line| matches!(split, CellSplit::Delimited(_)) || !line.has_word())
        {
            let cells = split.cells(line);
            let (weight, members) = widths.entry(cells.len()).or_default();
            *weight += cells.iter().filter(|&cell| cell != BLANK).count();
            members.push(line);
        }
        // One long rule must not outweigh a few short rows.
        let heaviest = widths
            .into_iter()
            .filter(|(_, (weight, _))| *weight > 0)
            .max_by_key(|(_, (weight, members))| weight * members.len().min(3));
        let (width, (_, members)) = heaviest?;

        let mut rows_with: BTreeMap<Cow<str>, usize> = BTreeMap::new();
        for line in &members {
            // The space in a header of two numbers is no cell.
            let is_pair = line.numbers().is_some_and(|numbers| numbers.len() == 2);
            let cells = split
                .cells(line)
                .into_iter()
                .skip_while(|cell| cell == BLANK)
                .filter(|cell| !is_pair || cell != BLANK);
            for symbol in BTreeSet::from_iter(cells) {
                *rows_with.entry(symbol).or_default() += 1;
            }
        }
        let has_floor = ["0", "."]
            .iter()
            .any(|&floor| rows_with.contains_key(floor));
        let is_common = |(symbol, rows): &(Cow<str>, usize)| {
            *rows > 1 || members.len() == 1 || FAMILIAR.contains(&**symbol)
        };
        let mut symbols: BTreeSet<String> = rows_with
            .into_iter()
            .filter(is_common)
            .take(4 * MOST_SYMBOLS)
            .map(|(symbol, _)| symbol.into_owned())
            .collect();
        let only_one = symbols.iter().filter(|&symbol| symbol != BLANK).count() == 1;

        let indents = members
            .iter()
            .filter_map(|line| split.cells(line).iter().position(|cell| cell != BLANK));
        Some(RowProfile {
            split,
            width,
            indent: indents.min().unwrap_or(0),
            has_blanks: symbols.remove(BLANK) || only_one && !has_floor,
            has_digits: symbols.iter().any(|symbol| is_digit(symbol))
                || members.iter().all(|line| line.numbers().is_some()),
            symbols,
        })
    }

    pub fn knows(&self, cell: &str) -> bool {
        self.symbols.contains(cell) || self.has_digits && is_digit(cell)
    }

    pub fn measure<'a>(&self, line: &Line<'a>) -> MeasuredLine<'a> {
        let cells = self.split.cells(line);
        // Among punctuation, as in a date, a digit that no row has is not taken for a rare piece.
        let is_punctuated = cells
            .iter()
            .filter(|cell| "-/:".contains(&***cell) && !self.knows(cell))
            .count()
            > 1;
        let is_unknown = |cell: &str| {
            cell != BLANK
                && !if is_punctuated {
                    self.symbols.contains(cell)
                } else {
                    self.knows(cell)
                }
        };
        let unknown: Vec<&str> = cells
            .iter()
            .map(|cell| &**cell)
            .filter(|cell| is_unknown(cell))
            .collect();
        let known = cells.iter().filter(|&cell| cell != BLANK).count() - unknown.len();
        let is_word = |three: &[Cow<str>]| {
            three.iter().all(|cell| is_letter(cell))
                && three[0] != three[1]
                && three[1] != three[2]
                && three.iter().filter(|cell| is_unknown(cell)).count() > 1
        };
        let has_few_marks = unknown.len() <= 2
            && unknown
                .iter()
                .all(|cell| is_letter(cell) || FAMILIAR.contains(cell));
        let sound = if self.has_blanks {
            cells.len() - unknown.len()
        } else {
            known
        };
        let kind = match known {
            0 if unknown.is_empty() => LineKind::Blank,
            _ if self.split == CellSplit::Packed
                && cells.windows(3).any(is_word)
                && 4 * unknown.len() > known =>
            {
                LineKind::Other
            }
            0 if has_few_marks && unknown.iter().all(|cell| is_letter(cell)) => LineKind::Marks,
            0 => LineKind::Other,
            _ if line.numbers().is_none() && line.text.contains('(') && line.text.contains(')') => {
                LineKind::Other
            }
            _ if has_few_marks || cells.len() == self.width && 2 * sound >= self.width => {
                LineKind::Row
            }
            _ if self.has_blanks && cells.len() < self.width && 3 * unknown.len() <= known => {
                LineKind::Row
            }
            _ => LineKind::Other,
        };
        MeasuredLine {
            line: *line,
            kind,
            width: cells.len(),
            known,
            unknown: unknown.len(),
        }
    }

    /// The first odd symbol of a line that is too like a row to be a title: one with slips in it, or a note after it.
    /// A line that `is_between_rows` need only begin as a row does.
    pub fn slip_in(&self, other: &MeasuredLine, is_between_rows: bool) -> Option<String> {
        let cells = self.split.cells(&other.line);
        let filled = other.known + other.unknown;
        let has_slips = match other.width.abs_diff(self.width) {
            0 if self.has_blanks || filled == self.width => 3 * other.known >= filled,
            0 | 1 => 3 * other.known >= 2 * filled,
            _ => false,
        };
        let (row, note) = cells.split_at(self.width.min(cells.len()));
        let has_note = self.width > 3
            && 2 * other.known >= row.iter().filter(|&cell| cell != BLANK).count()
            && note
                .iter()
                .any(|cell| cell == BLANK || self.split != CellSplit::Packed)
            && row.last().is_some_and(|cell| self.knows(cell))
            && row
                .iter()
                .filter(|&cell| cell != BLANK && !self.knows(cell))
                .count()
                <= 1
            && note.first().is_some_and(|cell| {
                self.split != CellSplit::Packed || !cell.starts_with(char::is_alphanumeric)
            });
        let searched = if has_note { note } else { &cells };
        let odd = searched
            .iter()
            .find(|&cell| cell != BLANK && !self.knows(cell))?;
        let begins_as_row =
            cells.get(self.indent).is_some_and(|cell| self.knows(cell)) && !other.line.has_word();
        (has_slips || has_note || is_between_rows && begins_as_row).then(|| odd.to_string())
    }

    /// Whether the line is one wall from side to side, but for a gap.
    pub fn is_solid(&self, line: &Line) -> bool {
        let cells = self.split.cells(line);
        let cells: Vec<&Cow<str>> = cells.iter().skip_while(|&cell| cell == BLANK).collect();
        let is_spaced =
            cells.len() > 5 && cells.iter().skip(1).step_by(2).all(|&cell| cell == BLANK);
        let tiles: Vec<_> = cells.iter().step_by(1 + usize::from(is_spaced)).collect();
        let like = |symbol| tiles.iter().filter(|&tile| tile == symbol).count();
        let most = tiles
            .iter()
            .take(3)
            .filter(|tile| ***tile != BLANK)
            .map(like)
            .max()
            .unwrap_or(0);
        3 * cells.len() > 2 * self.width && most + usize::from(tiles.len() > 3) >= tiles.len()
    }
}
