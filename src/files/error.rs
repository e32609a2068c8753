//! Why a file could not be opened.

use std::fmt::Display;

use super::{BLANK, Line, text};
use crate::text::{Lang, Phrase};

/// As much of a file's own text as a message has room for.
pub fn quote(text: &str) -> String {
    text.chars().take(20).collect()
}

/// The cause as a sentence in either language, and the line that it is on.
#[derive(Clone, Debug, PartialEq)]
pub struct ImportError {
    /// Counted from 1.
    pub line: Option<usize>,
    cause: Phrase,
    /// A name for the sentence's first value, which differs by language.
    name: Option<Phrase>,
    values: Vec<String>,
}

impl ImportError {
    pub fn new(cause: Phrase, values: &[&dyn Display]) -> ImportError {
        ImportError {
            line: None,
            cause,
            name: None,
            values: values.iter().map(ToString::to_string).collect(),
        }
    }

    pub fn too_large(game: Phrase, longest_side: u16) -> ImportError {
        ImportError {
            name: Some(game),
            ..ImportError::new(text::BOARD_TOO_LARGE, &[&longest_side])
        }
    }

    pub fn symbol(symbol: &str) -> ImportError {
        match symbol {
            BLANK => ImportError::new(text::EMPTY_CELL, &[]),
            _ => ImportError::new(text::SYMBOL, &[&quote(symbol)]),
        }
    }

    pub fn row_length(length: usize, usual: usize) -> ImportError {
        ImportError::new(text::ROW_LENGTH, &[&length, &usual])
    }

    pub fn at(self, line: &Line) -> ImportError {
        self.on(Some(line.number))
    }

    pub fn on(self, line: Option<usize>) -> ImportError {
        ImportError { line, ..self }
    }

    pub fn sentence(&self, lang: Lang) -> String {
        let name = self.name.map(|name| lang.text(name));
        let values: Vec<&dyn Display> = name
            .iter()
            .chain(&self.values)
            .map(|value| value as &dyn Display)
            .collect();
        let cause = lang.fill(self.cause, &values);
        match self.line {
            Some(line) => lang.fill(text::ON_LINE, &[&line, &cause]),
            None => cause,
        }
    }
}

impl From<Phrase> for ImportError {
    fn from(cause: Phrase) -> ImportError {
        ImportError::new(cause, &[])
    }
}

impl Line<'_> {
    /// An error on this line, for a cause that takes no values.
    pub fn error(&self, cause: Phrase) -> ImportError {
        ImportError::from(cause).at(self)
    }
}
