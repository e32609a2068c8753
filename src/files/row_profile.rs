//! The usual row of a file: its width, and the symbols that it is made of.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

use super::cells::{CellSplit, indent_of};
use super::symbols::MOST_SYMBOLS;
use super::{BLANK, Line};

/// Symbols that count as part of a board even if only one row has them.
pub const FAMILIAR: &str = "#█@%■▓.·□*";

/// What the rows of one file have in common.
pub struct RowProfile {
    pub split: CellSplit,
    /// In cells, the indentation included.
    pub width: usize,
    pub indent: usize,
    pub symbols: BTreeSet<String>,
    /// Blank cells are part of the board.
    pub has_blanks: bool,
    pub has_digits: bool,
}

impl RowProfile {
    /// The symbols that are `expected` count as part of the board even if only one row has them.
    pub fn of(lines: &[Line], is_expected: fn(&str) -> bool) -> Option<RowProfile> {
        let split = CellSplit::of(lines);
        let (width, rows) = usual_rows(split, lines)?;
        let rows_with = count_rows_with(split, &rows);
        let has_floor = rows_with.contains_key("0") || rows_with.contains_key(".");
        let mut symbols: BTreeSet<String> = rows_with
            .into_iter()
            .filter(|(symbol, count)| {
                *count > 1 || rows.len() == 1 || FAMILIAR.contains(&**symbol) || is_expected(symbol)
            })
            .take(4 * MOST_SYMBOLS)
            .map(|(symbol, _)| symbol.into_owned())
            .collect();
        // Where there are only walls, the floor must be blank.
        let has_blanks = symbols.remove(BLANK) || symbols.len() == 1 && !has_floor;
        let has_digits = symbols.iter().any(|symbol| is_digit(symbol))
            || rows.iter().all(|row| row.numbers().is_some());
        let indents = rows.iter().filter_map(|row| indent_of(&split.cells(row)));
        Some(RowProfile {
            split,
            width,
            indent: indents.min().unwrap_or(0),
            symbols,
            has_blanks,
            has_digits,
        })
    }

    pub fn knows(&self, cell: &str) -> bool {
        self.symbols.contains(cell) || self.has_digits && is_digit(cell)
    }

    /// Neither blank nor known.
    pub fn is_odd(&self, cell: &str) -> bool {
        cell != BLANK && !self.knows(cell)
    }

    /// One wall over more than two thirds of the width, but for a gap.
    ///
    /// ```text
    /// ### #####   <-
    /// #       #
    /// # # ### #
    /// ```
    pub fn is_solid(&self, line: &Line) -> bool {
        let cells = self.split.cells(line);
        let cells = &cells[indent_of(&cells).unwrap_or(cells.len())..];
        let is_spaced =
            cells.len() > 5 && cells.iter().skip(1).step_by(2).all(|cell| cell == BLANK);
        let tiles: Vec<_> = cells
            .iter()
            .step_by(if is_spaced { 2 } else { 1 })
            .collect();
        let count = |symbol| tiles.iter().filter(|&tile| tile == symbol).count();
        // The gap may be among the first few tiles, but so is the wall.
        let walls = tiles
            .iter()
            .take(3)
            .filter(|tile| **tile != BLANK)
            .map(count)
            .max()
            .unwrap_or(0);
        let gaps_allowed = usize::from(tiles.len() > 3);
        3 * cells.len() > 2 * self.width && walls + gaps_allowed >= tiles.len()
    }
}

fn is_digit(cell: &str) -> bool {
    matches!(cell.as_bytes(), [b'0'..=b'9'])
}

/// The width that holds the most symbols, and its lines. Up to three lines count extra, so that one long rule does
/// not outweigh a few short rows.
///
/// ```text
/// ============
/// #S.#           <-
/// #.E#           <-
/// ```
fn usual_rows<'l, 'a>(
    split: CellSplit,
    lines: &'l [Line<'a>],
) -> Option<(usize, Vec<&'l Line<'a>>)> {
    let could_be_row = |line: &&Line| matches!(split, CellSplit::Delimited(_)) || !line.has_word();
    let mut widths: BTreeMap<usize, (usize, Vec<&Line>)> = BTreeMap::new();
    for line in lines.iter().filter(could_be_row) {
        let cells = split.cells(line);
        let (weight, rows) = widths.entry(cells.len()).or_default();
        *weight += cells.iter().filter(|&cell| cell != BLANK).count();
        rows.push(line);
    }
    widths.retain(|_, (weight, _)| *weight > 0);
    let (width, (_, rows)) = widths
        .into_iter()
        .max_by_key(|(_, (weight, rows))| weight * rows.len().min(3))?;
    Some((width, rows))
}

/// For each symbol, how many rows have it. Neither indentation nor the space in a pair of numbers is a cell.
fn count_rows_with<'a>(split: CellSplit, rows: &[&Line<'a>]) -> BTreeMap<Cow<'a, str>, usize> {
    let mut counts = BTreeMap::new();
    for row in rows {
        let mut symbols = BTreeSet::from_iter(
            split
                .cells(row)
                .into_iter()
                .skip_while(|cell| cell == BLANK),
        );
        if row.is_pair() {
            symbols.remove(BLANK);
        }
        for symbol in symbols {
            *counts.entry(symbol).or_default() += 1;
        }
    }
    counts
}
