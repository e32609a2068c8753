//! Finds the lines that hold the board, among titles, notes and blank lines.

use super::{ImportError, text};
use crate::engine::text::Phrase;

/// Ample for the largest board, double-spaced or with quoted cells. Anything more is refused before it is parsed.
const MOST_LINES: usize = 70_000;
const LONGEST_LINE: usize = 500_000;

/// A line of a file, with its number from 1.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    /// A spreadsheet writes an empty row as bare separators.
    pub fn is_blank(&self) -> bool {
        self.text.chars().all(is_separator)
    }

    /// Marks stand alone or repeat. Three letters in a row that differ are prose, even if each is also a mark.
    fn has_word(&self) -> bool {
        let is_word = |three: &[u8]| {
            three.iter().all(u8::is_ascii_alphabetic)
                && three[0] != three[1]
                && three[1] != three[2]
        };
        self.text.as_bytes().windows(3).any(is_word)
    }

    pub fn length(&self) -> usize {
        self.text.trim_end().chars().count()
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.text
            .split(is_separator)
            .filter(|word| !word.is_empty())
    }

    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|&symbol| !is_separator(symbol))
    }
}

pub fn is_separator(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | ',' | ';' | '"' | '\'' | '[' | ']')
}

pub fn split(text: &str) -> Result<Vec<Line<'_>>, Phrase> {
    let lines: Vec<Line> = text
        .lines()
        .zip(1..)
        .map(|(text, number)| Line { number, text })
        .take(MOST_LINES + 1)
        .collect();
    if lines.len() > MOST_LINES || lines.iter().any(|line| line.text.len() > LONGEST_LINE) {
        Err(text::TOO_MUCH_TEXT)
    } else if lines.iter().all(Line::is_blank) {
        Err(text::EMPTY)
    } else {
        Ok(lines)
    }
}

/// What the rows of one form are made of.
pub struct Alphabet {
    pub allows: fn(char) -> bool,
    /// A row has at least one such symbol, which a title of marks alone does not.
    pub requires: fn(char) -> bool,
}

impl Alphabet {
    pub fn is_row(&self, line: &Line) -> bool {
        line.symbols().all(self.allows) && line.symbols().any(self.requires) && !line.has_word()
    }

    pub fn count_rows(&self, lines: &[Line]) -> usize {
        lines.iter().filter(|line| self.is_row(line)).count()
    }

    /// Whether a line beside `row` is too like it to be a title: a row with slips in it, or with a note after it.
    fn is_spoilt_row(&self, line: &Line, row: &Line) -> bool {
        let is_sound = |symbol: char| (self.allows)(symbol) && (self.requires)(symbol);
        let (all, sound) = (
            line.symbols().count(),
            line.symbols().filter(|&symbol| is_sound(symbol)).count(),
        );
        let is_alike = line.length() == row.length() && line.words().count() == row.words().count();
        let has_slips = line.length().abs_diff(row.length()) <= 1
            && 3 * sound >= if is_alike { all } else { 2 * all };

        let mut head = line.text.chars().take(row.length());
        let has_note = row.length() > 3
            && head.clone().last().is_some_and(is_sound)
            && head.all(|symbol| (self.allows)(symbol) || is_separator(symbol))
            && line
                .text
                .chars()
                .nth(row.length())
                .is_some_and(|next| !next.is_alphanumeric());
        has_slips || has_note
    }

    /// The longest run of rows, and the lines after it. It may hold blank lines, but neither begins nor ends with one.
    pub fn find<'a, 'b>(
        &self,
        lines: &'a [Line<'b>],
    ) -> Result<(&'a [Line<'b>], &'a [Line<'b>]), ImportError> {
        let runs = lines
            .split(|line| !line.symbols().all(self.allows) || line.has_word())
            .filter_map(|run| {
                // Marks alone make a row only if they fill one.
                let width = run.iter().find(|line| self.is_row(line))?.length();
                let is_row = |line: &Line| self.is_row(line) || line.symbols().count() == width;
                Some(&run[run.iter().position(is_row)?..=run.iter().rposition(is_row)?])
            });
        let weight = |run: &[Line]| run.iter().map(|line| line.symbols().count()).sum::<usize>();
        let board = runs
            .clone()
            .max_by_key(|run| weight(run))
            .ok_or(text::NOT_A_BOARD)?;
        let (first, last) = (board[0], board[board.len() - 1]);

        // A row with a slip in it must not pass for a title or a footnote, and silently shrink the board.
        let neighbours = [
            (first.number.checked_sub(2), first),
            (Some(last.number), last),
        ];
        for (line, row) in neighbours
            .into_iter()
            .filter_map(|(index, row)| Some((lines.get(index?)?, row)))
        {
            let stray = line.symbols().find(|&symbol| !(self.allows)(symbol));
            if let Some(stray) = stray.filter(|_| self.is_spoilt_row(line, &row)) {
                return Err(ImportError::symbol(stray).at(line));
            }
        }
        if let Some(other) = runs
            .filter(|run| run[0].number != first.number)
            .find(|run| run.len() > 1 && weight(run) * 4 > weight(board))
        {
            let later = if other[0].number > first.number {
                other[0]
            } else {
                first
            };
            return Err(later.error(text::SECOND_BOARD));
        }
        Ok((board, &lines[last.number..]))
    }
}
