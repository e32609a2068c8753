//! What suits a child of some age: how a book's mazes grow, get harder and change shape.

use crate::engine::link::Spell;
use crate::games::maze::{Level, Shape};

pub const YOUNGEST: u8 = 3;
/// It stands for any age past 12.
const ADULT: u8 = 13;
const ADULT_WORD: &str = "adult";

/// From the youngest: the cells across the first square maze and the last.
const ACROSS: [(u16, u16); 11] = [
    (4, 5),
    (4, 6),
    (5, 8),
    (7, 10),
    (8, 13),
    (10, 16),
    (12, 19),
    (14, 23),
    (17, 27),
    (20, 32),
    (30, 42),
];

/// The age that a book is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Age(u8);

impl Spell for Age {
    fn spell(&self) -> String {
        self.word()
    }
}

impl Age {
    pub const FIRST_OFFERED: Age = Age(5);

    pub fn all() -> impl Iterator<Item = Age> {
        (YOUNGEST..=ADULT).map(Age)
    }

    pub fn from_word(word: &str) -> Option<Age> {
        Age::all().find(|age| age.word().eq_ignore_ascii_case(word.trim()))
    }

    pub fn word(self) -> String {
        if self.is_adult() {
            ADULT_WORD.to_owned()
        } else {
            self.0.to_string()
        }
    }

    pub fn is_adult(self) -> bool {
        self.0 == ADULT
    }

    /// `share` is how far through the book the maze is, from 0 to 1.
    pub fn across(self, share: f64) -> u16 {
        let (first, last) = ACROSS[usize::from(self.0 - YOUNGEST)];
        first + (f64::from(last - first) * share).round() as u16
    }

    pub fn level(self, share: f64) -> Level {
        let levels = match self.0 {
            ..=4 => [Level::Easy, Level::Easy, Level::Medium],
            5..=7 => [Level::Easy, Level::Medium, Level::Medium],
            8..=10 => [Level::Easy, Level::Medium, Level::Hard],
            _ => [Level::Medium, Level::Hard, Level::Hard],
        };
        levels[((share * 3.0) as usize).min(2)]
    }

    /// The shapes, in the order in which they take turns.
    pub fn shapes(self) -> Vec<Shape> {
        match self.0 {
            ..=4 => vec![Shape::Square, Shape::Outline],
            5..=6 => vec![
                Shape::Square,
                Shape::Outline,
                Shape::Circle,
                Shape::Outline,
                Shape::Hex,
                Shape::Outline,
            ],
            _ => vec![
                Shape::Square,
                Shape::Outline,
                Shape::Circle,
                Shape::Outline,
                Shape::Hex,
                Shape::Hidden,
            ],
        }
    }
}
