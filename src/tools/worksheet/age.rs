//! What suits a child of some age: how a book's mazes grow, get harder and change shape.

use crate::engine::link::Spell;
use crate::games::maze::{Level, Shape};
use crate::games::rulemaze::Rule;

pub const YOUNGEST: u8 = 3;
/// It stands for any age past 12.
const ADULT: u8 = 13;
const ADULT_WORD: &str = "adult";

/// From the youngest: the cells of the first maze and of the last.
const CELLS: [(u16, u16); 11] = [
    (16, 30),
    (22, 46),
    (36, 80),
    (56, 125),
    (84, 190),
    (120, 280),
    (170, 400),
    (240, 560),
    (330, 800),
    (460, 1150),
    (1100, 2200),
];
/// The age from which a book has each rule.
const RULES: [(Rule, u8); 4] = [
    (Rule::Bridges, 6),
    (Rule::Keys, 8),
    (Rule::Ice, 10),
    (Rule::NoLeft, 10),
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

    /// An adult gets the oldest child's stories.
    pub fn years(self) -> u8 {
        self.0.min(ADULT - 1)
    }

    /// Such a child can't read, and needs large figures and an arrow.
    pub fn is_small(self) -> bool {
        self.0 < 6
    }

    /// `share` is how far through the book the maze is, from 0 to 1.
    pub fn cells(self, share: f64) -> f64 {
        let (first, last) = CELLS[usize::from(self.0 - YOUNGEST)];
        f64::from(first) + f64::from(last - first) * share
    }

    pub fn level(self, share: f64) -> Level {
        let (first, last) = match self.0 {
            ..=7 => (Level::Easy, Level::Medium),
            _ => (Level::Medium, Level::Hard),
        };
        if share < 0.5 { first } else { last }
    }

    /// The rules that its square mazes take in turn, after a plain one.
    pub fn rules(self) -> Vec<Rule> {
        RULES
            .into_iter()
            .filter(|&(_, from)| self.0 >= from)
            .map(|(rule, _)| rule)
            .collect()
    }

    /// The shapes, in the order in which they take turns.
    pub fn shapes(self) -> Vec<Shape> {
        use Shape::{Circle, Hex, Hidden, Outline, Square};
        match self.0 {
            ..=4 => vec![Square, Outline],
            // A circle has no room in its middle for a large figure.
            5 => vec![Square, Outline, Square, Outline, Hex, Outline],
            6..=10 => vec![
                Square, Outline, Square, Circle, Square, Outline, Square, Hex,
            ],
            // Only by now is a maze large enough to hide a picture.
            _ => vec![
                Square, Outline, Square, Circle, Square, Outline, Square, Hex, Square, Hidden,
            ],
        }
    }
}
