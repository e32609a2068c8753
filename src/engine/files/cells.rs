//! How a line divides into cells.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::lines::{Line, is_boolean, is_separator};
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
fn is_rule(text: &str) -> bool {
    text.contains("--") && text.chars().all(|symbol| "+-|: ".contains(symbol))
}

fn weight(line: &Line) -> usize {
    line.symbols().count()
}

fn is_delimited(lines: &[Line], delimiter: char) -> bool {
    let has_it = |line: &&Line| line.text.trim_matches(is_separator).contains(delimiter);
    let with: Vec<&Line> = lines
        .iter()
        .filter(has_it)
        .filter(|line| !is_rule(line.text))
        .collect();
    let without = lines
        .iter()
        .filter(|line| !has_it(line) && !line.has_word() && !is_rule(line.text));
    // Bars are also walls. Those of a table stand between every two cells.
    let is_table_row = |line: &&Line| {
        line.text
            .split('|')
            .all(|field| field.trim().chars().count() <= 2)
            && line.text.matches('|').count() == with[0].text.matches('|').count()
    };
    // A sentence with a comma in it is no row.
    let is_sentence = |line: &&&Line| {
        line.has_word()
            && line
                .text
                .split(delimiter)
                .any(|field| field.trim().contains(' '))
    };
    with.iter()
        .filter(|line| !is_sentence(line))
        .map(|line| weight(line))
        .sum::<usize>()
        > without.map(weight).sum()
        && (delimiter != '|' || with.iter().all(is_table_row))
}

/// Spaces separate, and are not floor, if most lines have the same number of words and those are single values.
fn is_spaced(lines: &[Line]) -> bool {
    let is_value = |word: &str| {
        let is_stretch_of_wall =
            word.bytes().all(|digit| digit == b'0') || word.bytes().all(|digit| digit == b'1');
        word.chars().count() == 1
            || is_boolean(word)
            || !is_stretch_of_wall && number(word).is_some()
    };
    let mut weights: BTreeMap<usize, usize> = BTreeMap::new();
    let (mut total, mut in_values) = (0, 0);
    for line in lines.iter().filter(|line| !line.has_word()) {
        *weights.entry(line.words().count()).or_default() += weight(line);
        total += weight(line);
        in_values += line
            .words()
            .filter(|word| is_value(word))
            .map(|word| word.chars().count())
            .sum::<usize>();
    }
    let usual = weights.into_iter().max_by_key(|&(_, weight)| weight);
    usual.is_some_and(|(count, weight)| {
        let rows = lines
            .iter()
            .filter(|line| line.words().count() == count && !line.has_word());
        let mut words = rows
            .flat_map(Line::words)
            .filter(|word| !word.starts_with(['S', 'E']));
        let has_two_symbols = words
            .next()
            .is_some_and(|first| words.any(|word| word != first));
        count > 1 && 2 * weight > total && 4 * in_values >= 3 * total && has_two_symbols
    })
}
