//! Chips: words in a sentence that stand for a cell, and look like the mark on it.

use super::keyword::Keyword;
use super::{Lang, keywords, places};
use crate::grid::Pos;

/// These control characters are in no sentence otherwise. One stands at each end of a chip, and one between its parts.
const EDGE: char = '\u{1E}';
const PART: char = '\u{1F}';

keywords! {
    /// Which mark a chip matches. The words are for the stylesheet.
    Chip { First = "first", Second = "second", Safe = "safe", Danger = "danger", Guess = "guess" }
}

/// A part of a sentence.
#[derive(Debug, PartialEq)]
pub enum Piece<'a> {
    Words(&'a str),
    /// `place` is for someone who cannot see the mark.
    Chip {
        chip: Chip,
        label: &'a str,
        place: &'a str,
    },
}

impl Chip {
    /// The chip as a value for a phrase.
    pub fn at(self, lang: Lang, label: impl std::fmt::Display, cell: Pos) -> String {
        format!(
            "{EDGE}{}{PART}{label}{PART}{}{EDGE}",
            self.word(),
            places::place(lang, cell)
        )
    }
}

pub fn pieces(sentence: &str) -> impl Iterator<Item = Piece<'_>> {
    sentence
        .split(EDGE)
        .map(|piece| chip(piece).unwrap_or(Piece::Words(piece)))
}

fn chip(piece: &str) -> Option<Piece<'_>> {
    let (word, rest) = piece.split_once(PART)?;
    let (label, place) = rest.split_once(PART)?;
    Some(Piece::Chip {
        chip: Chip::from_word(word)?,
        label,
        place,
    })
}
