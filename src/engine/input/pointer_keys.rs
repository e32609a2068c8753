//! Keys that act on the cell under the mouse.

use crate::engine::session::Input;
use crate::grid::Pos;
use crate::text::{Keyword, keywords};

keywords! {
    /// What such a key does.
    Click { Open = "open", Mark = "mark", Chord = "chord" }
}

impl Click {
    pub fn on(self, cell: Pos) -> Input {
        match self {
            Click::Open => Input::Choose(cell),
            Click::Mark => Input::Mark(cell),
            Click::Chord => Input::Chord(cell),
        }
    }
}

/// A different key for each [`Click`]: a capital letter, or a space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PointerKeys([char; 3]);

impl Default for PointerKeys {
    fn default() -> PointerKeys {
        PointerKeys(['Z', 'X', 'C'])
    }
}

impl PointerKeys {
    pub fn choices() -> impl Iterator<Item = char> {
        [' '].into_iter().chain('A'..='Z')
    }

    /// Reads what [`PointerKeys::word`] wrote.
    pub fn from_word(word: &str) -> Option<PointerKeys> {
        word.chars()
            .collect::<Vec<_>>()
            .try_into()
            .ok()
            .map(PointerKeys)
    }

    pub fn word(self) -> String {
        self.0.into_iter().collect()
    }

    pub fn key(self, click: Click) -> char {
        self.0[click as usize]
    }

    /// If the key is in use, the two clicks trade keys.
    pub fn with(self, click: Click, key: char) -> PointerKeys {
        let mut keys = self
            .0
            .map(|other| if other == key { self.key(click) } else { other });
        keys[click as usize] = key;
        PointerKeys(keys)
    }

    /// A key goes by what is printed on it, or by its place when that is not Latin.
    pub fn click(self, code: &str, key: &str) -> Option<Click> {
        let name = if key.len() == 1 {
            key
        } else {
            code.strip_prefix("Key")?
        };
        Click::ALL
            .iter()
            .copied()
            .find(|&click| name.eq_ignore_ascii_case(&self.key(click).to_string()))
    }
}
