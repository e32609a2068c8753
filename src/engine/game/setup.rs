//! How a game describes the boards that it offers.

use super::Field;
use crate::engine::Date;
use crate::engine::link::Query;
use crate::grid::Size;
use crate::text::{Lang, Phrase};

/// The screen that a first board should suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScreenShape {
    pub is_phone: bool,
    pub is_landscape: bool,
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

/// The boards of a game. It is implemented by the game's spec.
pub trait Setup: Sized {
    /// What a newcomer gets.
    fn first(screen: ScreenShape) -> Self;

    /// The board of a date. Its seed is the date.
    fn daily(date: Date) -> Self;

    /// The board to deal when the app, and not a link, chose this one: the same, or the next that passes its checks.
    fn made_fair(self) -> Self {
        self
    }

    /// The category that New game deals after this one, if its boards come in an order.
    fn following(&self) -> Option<Self> {
        None
    }

    /// The category of board in a few words, such as "Expert" and "No guessing".
    fn title(&self, lang: Lang) -> Vec<String>;

    /// What else sets the category apart from others.
    fn details(&self, _lang: Lang) -> Vec<String> {
        Vec::new()
    }

    /// What Records calls its score, if that is not a number of points.
    fn score_labels(&self) -> Option<ScoreLabels> {
        None
    }

    /// The values that the form starts from, if they are not simply those of the category.
    fn form_values(&self, _screen: ScreenShape) -> Option<Query> {
        None
    }

    /// The form, for the values typed so far.
    fn form(values: &Query, lang: Lang, screen: ScreenShape) -> Vec<Field>;

    /// What to offer when this board cannot be made.
    fn fallback(&self) -> Option<Fallback<Self>> {
        None
    }
}

/// The names of a score in a table, and of the highest.
#[derive(Clone, Copy)]
pub struct ScoreLabels {
    pub each: Phrase,
    pub best: Phrase,
}

/// A board to play in place of one that cannot be made.
pub struct Fallback<T> {
    pub reason: Phrase,
    pub offer: Phrase,
    pub instead: T,
}
