//! How a game describes the boards that it offers.

use std::any::Any;

use super::Field;
use crate::engine::Date;
use crate::engine::link::{BadValue, ParamName, Query, Recipe};
use crate::grid::{Seed, Size};
use crate::text::{Lang, Phrase};

/// The screen that a first board should suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScreenShape {
    pub is_phone: bool,
    pub is_landscape: bool,
    /// Whether it is about twice as high as it is wide.
    pub is_tall: bool,
    /// Whether a finger, rather than a mouse, is the main pointer.
    pub is_handheld: bool,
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

/// The boards that a game offers. It is implemented by the game's spec, which is everything that decides one of them.
pub trait Setup: Any {
    /// The names in a link that the game reads, the seed aside. Any other name counts for nothing.
    fn params() -> &'static [ParamName]
    where
        Self: Sized;

    fn read(values: &Query, seed: Seed) -> Result<Self, BadValue>
    where
        Self: Sized;

    /// What a newcomer gets.
    fn first(screen: ScreenShape) -> Self
    where
        Self: Sized;

    /// The board of a date, if the game has dailies. Its seed is the date.
    fn daily(date: Date) -> Option<Self>
    where
        Self: Sized;

    /// The form, for the values typed so far.
    fn form(values: &Query, lang: Lang, screen: ScreenShape) -> Vec<Field>
    where
        Self: Sized;

    /// The values that choose the category of board, in which records are compared.
    fn category(&self) -> Query;

    fn seed(&self) -> Seed;

    /// The values that, with the seed, pick one board of the category.
    fn opening(&self) -> Query {
        Query::default()
    }

    /// The category of board in a few words, such as "Expert" and "No guessing".
    fn title(&self, lang: Lang) -> Vec<String>;

    /// What else sets the category apart from others.
    fn details(&self, _lang: Lang) -> Vec<String> {
        Vec::new()
    }

    /// What to tell the player, if this spec is not quite what `values` asked for.
    fn adjustment(&self, _lang: Lang, _values: &Query) -> Option<String> {
        None
    }

    /// The values that the form starts from.
    fn form_values(&self, _screen: ScreenShape) -> Query {
        self.category()
    }

    /// The category that New game deals after this one, if its boards come in an order. One that stands alone follows itself.
    fn following(&self) -> Option<Recipe> {
        None
    }

    /// The category to offer after a run of wins in this one.
    fn harder(&self) -> Option<Recipe> {
        None
    }

    /// The ranks that a time on this board counts for. Several categories may share them.
    fn ladder(&self) -> Option<&'static super::Ladder> {
        None
    }

    /// The categories to switch between in one press, in a game that is played many times in a sitting.
    fn tabs(&self) -> Vec<(Phrase, Recipe)> {
        Vec::new()
    }

    /// What to offer when this board cannot be made.
    fn fallback(&self) -> Option<Fallback> {
        None
    }
}

/// A board to play in place of one that cannot be made.
pub struct Fallback {
    pub reason: Phrase,
    pub offer: Phrase,
    pub instead: Recipe,
}
