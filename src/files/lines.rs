//! The lines of a file.

use super::text;
use crate::text::Phrase;

/// Ample for the largest board, even with one cell to a line. Anything more is refused before it is parsed.
const MOST_LINES: usize = 1_200_000;

/// A line of a file, with its number from 1.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// A spreadsheet writes an empty row as bare separators.
    pub fn is_blank(&self) -> bool {
        self.text.chars().all(is_separator)
    }

    /// Symbols stand alone or repeat. Three different letters in a row are likely to be prose.
    pub fn has_word(&self) -> bool {
        let is_word = |three: &[u8]| {
            three.iter().all(u8::is_ascii_alphabetic)
                && three[0] != three[1]
                && three[1] != three[2]
                && three[0] != three[2]
        };
        self.words()
            .any(|word| !is_boolean(word) && word.as_bytes().windows(3).any(is_word))
    }

    pub fn words(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        self.text
            .split(is_separator)
            .filter(|word| !word.is_empty())
    }

    pub fn symbols(&self) -> impl Iterator<Item = char> + use<'a> {
        self.text.chars().filter(|&symbol| !is_separator(symbol))
    }

    /// Whether it is just two numbers, as a size or a place is.
    pub fn is_pair(&self) -> bool {
        self.numbers().is_some_and(|numbers| numbers.len() == 2)
    }

    /// The whole numbers of a line that holds nothing else, such as `7 9`, `(1, 0)` or `7x9`.
    pub fn numbers(&self) -> Option<Vec<u32>> {
        let parts = self
            .words()
            .flat_map(|word| word.split(['(', ')', 'x', 'X', '×']));
        let numbers: Option<Vec<u32>> = parts
            .filter(|part| !part.is_empty())
            .map(|part| part.parse().ok())
            .collect();
        numbers.filter(|numbers| !numbers.is_empty())
    }
}

pub fn is_separator(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t' | ',' | ';' | '"' | '\'' | '[' | ']')
}

/// Whether some item differs from the first.
pub fn has_two_kinds<T: PartialEq>(mut items: impl Iterator<Item = T>) -> bool {
    items
        .next()
        .is_some_and(|first| items.any(|item| item != first))
}

pub fn is_boolean(word: &str) -> bool {
    word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false")
}

pub fn split(text: &str) -> Result<Vec<Line<'_>>, Phrase> {
    let lines: Vec<Line> = text
        .lines()
        .zip(1..)
        .map(|(text, number)| Line {
            number,
            text: without_code(text),
        })
        .take(MOST_LINES + 1)
        .collect();
    if lines.len() > MOST_LINES {
        Err(text::TOO_MUCH_TEXT)
    } else if lines.iter().all(Line::is_blank) {
        Err(if text.trim().is_empty() {
            text::EMPTY
        } else {
            text::ONLY_SEPARATORS
        })
    } else {
        Ok(lines)
    }
}

/// A drawing in a program's long string may begin on the line that opens the string, and end on the one that closes it.
///
/// ```text
/// grid = """#####
/// #S E#
/// #####"""
/// ```
fn without_code(line: &str) -> &str {
    let halves = ["\"\"\"", "'''", "`"]
        .iter()
        .find_map(|quotes| line.split_once(quotes));
    match halves {
        Some((code, row)) if code.trim_end().ends_with(['=', '(']) => row,
        Some((row, _)) if !row.is_empty() => row,
        _ => line,
    }
}
