//! How a line divides into cells.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::lines::{Line, has_two_kinds, is_boolean, is_separator};
use super::symbols::BLANK;

/// No row is near this long, so the rest of a line need not be looked at.
const MOST_CELLS: usize = 5000;

const TAB_STOP: usize = 8;

/// The way that one file writes its cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CellSplit {
    /// Each character is a cell, a space too.
    Packed,
    Spaced,
    /// An empty field is a blank cell.
    Delimited(char),
}

impl CellSplit {
    pub fn of(lines: &[Line]) -> CellSplit {
        let delimiter = ['\t', ';', ',', '|']
            .into_iter()
            .find(|&delimiter| is_delimited(lines, delimiter));
        match delimiter {
            Some(delimiter) => CellSplit::Delimited(delimiter),
            None if is_spaced(lines) => CellSplit::Spaced,
            None => CellSplit::Packed,
        }
    }

    /// Blank cells at the end are left out, since editors and spreadsheets add and drop them freely.
    pub fn cells<'a>(self, line: &Line<'a>) -> Vec<Cow<'a, str>> {
        let text = line.text.trim_end_matches(is_separator);
        match self {
            CellSplit::Packed => {
                // A variation selector only says how to draw the emoji before it.
                let is_cell = |symbol: char| {
                    matches!(symbol, ' ' | '\t') || !is_separator(symbol) && symbol != '\u{FE0F}'
                };
                let mut cells = Vec::new();
                for cell in text.matches(is_cell).take(MOST_CELLS) {
                    match cell {
                        "\t" => {
                            cells
                                .resize((cells.len() + 1).next_multiple_of(TAB_STOP), BLANK.into());
                        }
                        _ => cells.push(cell.into()),
                    }
                }
                cells
            }
            CellSplit::Spaced => line.words().take(MOST_CELLS).map(plain_value).collect(),
            CellSplit::Delimited('|') if is_rule(text) => Vec::new(),
            CellSplit::Delimited(_) if text.is_empty() => Vec::new(),
            CellSplit::Delimited(delimiter) => {
                let fields = text
                    .strip_prefix('|')
                    .unwrap_or(text)
                    .split_terminator(delimiter);
                fields
                    .take(MOST_CELLS)
                    .map(|field| plain_value(field.trim_matches(is_separator)))
                    .collect()
            }
        }
    }
}

/// The number of blank cells before the first that is not. `None` if all are blank.
pub fn indent_of(cells: &[Cow<str>]) -> Option<usize> {
    cells.iter().position(|cell| cell != BLANK)
}

/// One spelling for each value, so that `1.0`, `1.` and `1e+00` are all `1`.
pub fn plain_value(value: &str) -> Cow<'_, str> {
    if value.is_empty() {
        BLANK.into()
    } else if is_boolean(value) {
        value.to_ascii_lowercase().into()
    } else if value.len() > 1
        && let Some(number) = number(value)
    {
        // Adding zero turns -0 into 0.
        (number + 0.0).to_string().into()
    } else {
        value.into()
    }
}

fn number(value: &str) -> Option<f64> {
    let digits = value.strip_suffix('f').unwrap_or(value).replace(',', ".");
    digits
        .parse()
        .ok()
        .filter(|number: &f64| number.abs() < 1e9)
}

/// The line between two rows of a table.
///
/// ```text
/// | 1 | 0 |
/// |---|---|   <-
/// | 0 | 1 |
/// ```
fn is_rule(text: &str) -> bool {
    text.contains("--") && text.chars().all(|symbol| "+-|: ".contains(symbol))
}

fn weight(line: &Line) -> usize {
    line.symbols().count()
}

/// The rows that have the delimiter hold more symbols than those that lack it.
///
/// ```text
/// My board, version 2
/// 1,0,1
/// 0,0,1
/// ```
fn is_delimited(lines: &[Line], delimiter: char) -> bool {
    let (with, without): (Vec<&Line>, Vec<&Line>) = lines
        .iter()
        .filter(|line| !is_rule(line.text))
        .partition(|line| line.text.trim_matches(is_separator).contains(delimiter));
    let weight_with: usize = with
        .iter()
        .filter(|line| !is_sentence(line, delimiter))
        .map(|line| weight(line))
        .sum();
    let weight_without: usize = without
        .into_iter()
        .filter(|line| !line.has_word())
        .map(weight)
        .sum();
    weight_with > weight_without && (delimiter != '|' || is_table(&with))
}

/// Prose with the delimiter in it, such as `My board, version 2`.
fn is_sentence(line: &Line, delimiter: char) -> bool {
    line.has_word()
        && line
            .text
            .split(delimiter)
            .any(|field| field.trim().contains(' '))
}

/// Bars are also walls. Those of a table are as many in every row, with one short value between two.
///
/// ```text
/// | 1 | 0 | -1 |
/// | 0 | 1 |  2 |
/// ```
fn is_table(rows: &[&Line]) -> bool {
    let bars = |line: &Line| line.text.matches('|').count();
    let has_short_fields = |line: &Line| {
        line.text
            .split('|')
            .all(|field| field.trim().chars().count() <= 2)
    };
    rows.iter()
        .all(|row| has_short_fields(row) && bars(row) == bars(rows[0]))
}

/// Spaces separate, and are not floor, if most lines have the same number of words and those are single values.
///
/// ```text
/// # # # #
/// # S . #
/// # . E #
/// ```
fn is_spaced(lines: &[Line]) -> bool {
    let rows = || lines.iter().filter(|line| !line.has_word());
    let mut weights: BTreeMap<usize, usize> = BTreeMap::new();
    for row in rows() {
        *weights.entry(row.words().count()).or_default() += weight(row);
    }
    let total: usize = weights.values().sum();
    let Some((width, usual)) = weights.into_iter().max_by_key(|&(_, weight)| weight) else {
        return false;
    };
    let values = rows().flat_map(Line::words).filter(|word| is_value(word));
    let in_values: usize = values.map(|word| word.chars().count()).sum();
    let is_mostly_values = 4 * in_values >= 3 * total;
    // With walls and the two ends alone, the spaces must be the floor.
    let ground = rows()
        .filter(|row| row.words().count() == width)
        .flat_map(Line::words)
        .filter(|word| !word.starts_with(['S', 'E']));
    width > 1 && 2 * usual > total && is_mostly_values && has_two_kinds(ground)
}

/// One cell's worth, such as `#`, `true` or `-1.0`. `1111` is a stretch of wall.
fn is_value(word: &str) -> bool {
    let is_stretch =
        word.bytes().all(|digit| digit == b'0') || word.bytes().all(|digit| digit == b'1');
    word.chars().count() == 1 || is_boolean(word) || !is_stretch && number(word).is_some()
}
