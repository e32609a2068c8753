//! What is on a worksheet, as the values of its address.

use super::text;
use crate::engine::game::Setup;
use crate::engine::link::Allowed;
use crate::engine::link::BadValue;
use crate::engine::link::Param;
use crate::engine::link::Query;
use crate::engine::link::SEED;
use crate::games::maze::Algorithm;
use crate::games::maze::Outline;
use crate::games::maze::Shape;
use crate::games::maze::Spec;
use crate::games::maze::{self};
use crate::grid::Seed;
use crate::grid::Size;
use crate::text::Keyword;
use crate::text::Named;
use crate::text::Phrase;
use crate::text::keywords;
use crate::text::words;

pub const COUNT: Param = Param {
    name: "count",
    label: text::COUNT,
};
pub const PER_PAGE: Param = Param {
    name: "per",
    label: text::PER_PAGE,
};
pub const SHAPES: Param = Param {
    name: "shapes",
    label: text::SHAPES,
};
pub const TITLE: Param = Param {
    name: "title",
    label: text::TITLE,
};
pub const NAME_LINE: Param = Param {
    name: "name",
    label: text::NAME_LINE,
};
pub const ANSWERS: Param = Param {
    name: "answers",
    label: text::ANSWERS,
};
/// The number of a maze, once for each time that it was replaced.
const REPLACED: Param = Param {
    name: "again",
    label: text::REPLACE,
};

const MOST_MAZES: u64 = 100;
pub const LONGEST_TITLE: usize = 60;

keywords! {
    /// How many mazes share a page.
    PerPage { One = "1", Two = "2", Four = "4", Six = "6" }
}

keywords! {
    /// The level of all the mazes, or one that rises from the first to the last.
    Levels { Easy = "easy", Medium = "medium", Hard = "hard", Rising = "rising" }
}

impl PerPage {
    pub fn count(self) -> usize {
        [1, 2, 4, 6][self as usize]
    }
}

impl Named for Levels {
    fn name(self) -> Phrase {
        [words::EASY, words::MEDIUM, words::HARD, text::RISING][self as usize]
    }
}

/// A whole set of mazes, and how it is laid out.
#[derive(Clone, Debug, PartialEq)]
pub struct Choices {
    pub count: usize,
    pub per_page: PerPage,
    /// They take turns. There is at least one.
    pub shapes: Vec<Shape>,
    /// The player's own shape, if the address has one.
    pub own: Option<Outline>,
    pub size: u16,
    pub levels: Levels,
    pub title: String,
    pub has_name_line: bool,
    pub has_answers: bool,
    pub replaced: Vec<usize>,
    pub seed: Seed,
}

impl Choices {
    /// A missing seed is `seed`.
    pub fn read(values: &Query, seed: Seed) -> Result<Choices, BadValue> {
        let list = |param| {
            values
                .get(param)
                .unwrap_or_default()
                .split(',')
                .map(str::trim)
                .filter(|word| !word.is_empty())
        };
        let shapes: Result<Vec<Shape>, BadValue> = list(SHAPES)
            .map(|word| {
                Query::default()
                    .with(SHAPES, word)
                    .word(SHAPES, Shape::Square)
            })
            .collect();
        let shapes = Some(shapes?)
            .filter(|shapes| !shapes.is_empty())
            .unwrap_or(vec![Shape::Square]);
        let title = values.get(TITLE).unwrap_or_default().to_owned();
        if title.chars().count() > LONGEST_TITLE {
            return Err(BadValue {
                param: TITLE,
                value: title,
                allowed: Allowed::Nothing(text::LONG_TITLE),
            });
        }
        let replaced = list(REPLACED).map(|number| {
            Ok(Query::default()
                .with(REPLACED, number)
                .number(REPLACED, 1, 1..=MOST_MAZES)? as usize)
        });
        Ok(Choices {
            count: values.number(COUNT, 4, 1..=MOST_MAZES)? as usize,
            per_page: values.word(PER_PAGE, PerPage::Four)?,
            own: (shapes.contains(&Shape::Mask) || values.get(maze::MASK).is_some())
                .then(|| Outline::read_mask(values))
                .transpose()?,
            shapes,
            size: values.side(maze::SIZE, maze::STANDARD_SIZE, &maze::SIZES)?,
            levels: values.word(maze::LEVEL, Levels::Medium)?,
            title,
            has_name_line: values.number(NAME_LINE, 1, 0..=1)? == 1,
            has_answers: values.switch(ANSWERS)?,
            replaced: replaced.collect::<Result<_, BadValue>>()?,
            seed: values.seed(seed)?,
        })
    }

    /// The seed comes last, since a link's last value loses any punctuation at its end.
    pub fn values(&self) -> Query {
        let shapes: Vec<&str> = self.shapes.iter().map(|shape| shape.word()).collect();
        let replaced: Vec<String> = self.replaced.iter().map(usize::to_string).collect();
        let mask = self
            .own
            .as_ref()
            .and_then(|own| own.values().get(maze::MASK).map(str::to_owned));
        let values = Query::default()
            .with(COUNT, self.count)
            .with(PER_PAGE, self.per_page.word())
            .with(SHAPES, shapes.join(","))
            .with(maze::SIZE, self.size)
            .with(maze::LEVEL, self.levels.word())
            .with(NAME_LINE, u8::from(self.has_name_line))
            .with(ANSWERS, u8::from(self.has_answers));
        let optional = [
            (maze::MASK, mask.unwrap_or_default()),
            (TITLE, self.title.clone()),
            (REPLACED, replaced.join(",")),
        ];
        optional
            .into_iter()
            .filter(|(_, value)| !value.is_empty())
            .fold(values, |values, (param, value)| values.with(param, value))
            .with(SEED, self.seed.0)
    }

    /// The link values of the maze with this number, from 1.
    pub fn maze(&self, number: usize) -> String {
        let shape = self.shapes[(number - 1) % self.shapes.len()];
        // These two have few cells for their width, so they get more across.
        let size = if matches!(shape, Shape::Triangle | Shape::Star) {
            (self.size * 3 / 2).min(*maze::SIZES.end())
        } else {
            self.size
        };
        let level = match self.levels {
            Levels::Rising => {
                (number - 1) * 3 / self.count.max(2) * if self.count == 2 { 2 } else { 1 }
            }
            level => level as usize,
        };
        let tries = self
            .replaced
            .iter()
            .filter(|&&replaced| replaced == number)
            .count();
        let spec = Spec {
            outline: match shape {
                Shape::Square => None,
                Shape::Mask => self.own.clone(),
                _ => Some(Outline::Named { shape, size }),
            },
            size: Size::new(2 * size + 1, 2 * size + 1),
            level: maze::Level::ALL[level],
            algorithm: Algorithm::Backtracker,
            ..Spec::STANDARD
        };
        spec.category()
            .with(SEED, self.seed.fork(number as u64).fork(tries as u64).0)
            .to_string()
    }
}
