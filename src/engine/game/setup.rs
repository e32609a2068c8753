//! How a game describes the boards that it offers, and the form for choosing one.

use crate::engine::Keyword;
use crate::engine::link::{Param, Query};
use crate::engine::text::{Lang, Named, Phrase};
use crate::grid::Size;

/// The screen that a first board should suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScreenShape {
    pub is_phone: bool,
    pub is_landscape: bool,
}

impl ScreenShape {
    /// An upright `size`, turned if the screen is.
    pub fn orient(self, size: Size) -> Size {
        if self.is_landscape {
            Size::new(size.h, size.w)
        } else {
            size
        }
    }
}

/// The boards of a game. It is implemented by the game's spec.
pub trait Setup: Sized {
    /// What a newcomer gets.
    fn first(screen: ScreenShape) -> Self;

    /// The board of a date, written `yyyymmdd`.
    fn daily(date: u32) -> Self;

    /// The category of board in a few words, such as "Expert" and "No guessing".
    fn title(&self, lang: Lang) -> Vec<String>;

    /// What else sets the category apart from others.
    fn details(&self, _lang: Lang) -> Vec<String> {
        Vec::new()
    }

    /// The values that the form starts from, if they are not simply those of the category.
    fn form_values(&self, _screen: ScreenShape) -> Option<Query> {
        None
    }

    /// The form, for the values typed so far.
    fn form(values: &Query) -> Vec<Field>;

    /// What to offer when this board cannot be made.
    fn fallback(&self) -> Option<Fallback<Self>> {
        None
    }
}

/// A board to play in place of one that cannot be made.
pub struct Fallback<T> {
    pub reason: Phrase,
    pub offer: Phrase,
    pub instead: T,
}

/// A row of the setup form.
#[derive(Clone, Debug, PartialEq)]
pub enum Field {
    /// One of several choices.
    Choices {
        label: Phrase,
        choices: Vec<Choice>,
    },
    Numbers(Vec<Param>),
    Switches(Vec<Param>),
    /// A sentence on the choice above.
    Note(Phrase),
}

/// One option of a field, and the values that choosing it sets.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub word: &'static str,
    pub label: Phrase,
    pub values: Query,
    pub is_chosen: bool,
}

impl Field {
    /// A field for a value that is one of the words of `K`.
    pub fn keyword<K: Keyword + Named>(param: Param, chosen: K) -> Field {
        let choice = |&option: &K| Choice {
            word: option.word(),
            label: option.name(),
            values: Query::default().with(param, option.word()),
            is_chosen: option == chosen,
        };
        Field::Choices {
            label: param.label,
            choices: K::ALL.iter().map(choice).collect(),
        }
    }
}
