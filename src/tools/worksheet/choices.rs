//! What is on a worksheet, as the values of its address.

use super::age::Age;
use super::text;
use crate::engine::link::{BadValue, Param, Query, SEED};
use crate::games::maze::{self, Outline, Shape};
use crate::grid::{Seed, Size};
use crate::text::{Keyword, Lang, Named, Phrase, keywords, words};
use crate::tools::worksheet::pdf::Paper;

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
pub const AGE: Param = Param {
    name: "age",
    label: text::AGE,
};
pub const CHILD: Param = Param {
    name: "for",
    label: text::CHILD,
};
pub const COVER: Param = Param {
    name: "cover",
    label: text::COVER,
};
pub const STORIES: Param = Param {
    name: "stories",
    label: text::STORIES,
};
pub const CODES: Param = Param {
    name: "qr",
    label: text::CODES,
};
pub const PAPER: Param = Param {
    name: "paper",
    label: text::PAPER,
};
pub const BOOKLET: Param = Param {
    name: "booklet",
    label: text::BOOKLET,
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
        self.grid().area()
    }

    /// Their columns and rows.
    pub fn grid(self) -> Size {
        [
            Size::new(1, 1),
            Size::new(1, 2),
            Size::new(2, 2),
            Size::new(2, 3),
        ][self as usize]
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
    /// It decides what the address leaves out. Without one, this is a plain worksheet, as the released links are.
    pub age: Option<Age>,
    pub child: String,
    pub count: usize,
    pub per_page: PerPage,
    /// They take turns. There is at least one.
    pub shapes: Vec<Shape>,
    /// The player's own shape, if the address has one.
    pub own: Option<Outline>,
    /// These two are `None` where the age decides.
    pub size: Option<u16>,
    pub levels: Option<Levels>,
    pub title: String,
    pub has_name_line: bool,
    pub has_answers: bool,
    pub has_cover: bool,
    pub has_stories: bool,
    pub has_codes: bool,
    pub paper: Paper,
    pub is_booklet: bool,
    pub replaced: Vec<usize>,
    pub seed: Seed,
}

impl Choices {
    /// A missing seed is `seed`.
    pub fn read(values: &Query, seed: Seed) -> Result<Choices, BadValue> {
        let age = values
            .get(AGE)
            .map(|word| Age::from_word(word).ok_or_else(|| values.refusal(AGE, text::BAD_AGE)))
            .transpose()?;
        let is_book = age.is_some();
        let list = |param| {
            values
                .get(param)
                .unwrap_or_default()
                .split(',')
                .map(str::trim)
                .filter(|word| !word.is_empty())
        };
        let is_given = |param| !is_book || values.get(param).is_some_and(|value| !value.is_empty());
        let switch = |param, standard: bool| Ok(values.number(param, standard.into(), 0..=1)? == 1);
        let words = |param| match values.get(param).unwrap_or_default() {
            long if long.chars().count() > LONGEST_TITLE => {
                Err(values.refusal(param, text::LONG_TITLE))
            }
            words => Ok(words.to_owned()),
        };
        let mut shapes = list(SHAPES)
            .map(|word| {
                Query::default()
                    .with(SHAPES, word)
                    .word(SHAPES, Shape::Square)
            })
            .collect::<Result<Vec<_>, _>>()?;
        if shapes.is_empty() {
            shapes = age.map_or(vec![Shape::Square], Age::shapes);
        }
        let replaced = list(REPLACED).map(|number| {
            Ok(Query::default()
                .with(REPLACED, number)
                .number(REPLACED, 1, 1..=MOST_MAZES)? as usize)
        });
        Ok(Choices {
            age,
            child: words(CHILD)?,
            count: values.number(COUNT, if is_book { 12 } else { 4 }, 1..=MOST_MAZES)? as usize,
            per_page: values.word(PER_PAGE, if is_book { PerPage::One } else { PerPage::Four })?,
            own: (shapes.contains(&Shape::Mask) || values.get(maze::MASK).is_some())
                .then(|| Outline::read_mask(values))
                .transpose()?,
            shapes,
            size: is_given(maze::SIZE)
                .then(|| values.side(maze::SIZE, maze::STANDARD_SIZE, &maze::SIZES))
                .transpose()?,
            levels: is_given(maze::LEVEL)
                .then(|| values.word(maze::LEVEL, Levels::Medium))
                .transpose()?,
            title: words(TITLE)?,
            has_name_line: switch(NAME_LINE, !is_book)?,
            has_answers: switch(ANSWERS, is_book)?,
            has_cover: switch(COVER, is_book)?,
            has_stories: switch(STORIES, age.is_some_and(|age| !age.is_adult()))?,
            has_codes: switch(CODES, false)?,
            paper: values.word(PAPER, Paper::A4)?,
            is_booklet: switch(BOOKLET, false)?,
            replaced: replaced.collect::<Result<_, BadValue>>()?,
            seed: values.seed(seed)?,
        })
    }

    /// The seed comes last, since a link's last value loses any punctuation at its end.
    pub fn values(&self) -> Query {
        let shapes = Vec::from_iter(self.shapes.iter().map(|shape| shape.word()));
        let has_own_shapes = self.age.is_none_or(|age| age.shapes() != self.shapes);
        let own = self.own.as_ref().map(Outline::values).unwrap_or_default();
        let switch = |is_on: bool| Some(u8::from(is_on).to_string());
        let all = [
            (AGE, self.age.map(Age::word)),
            (CHILD, Some(self.child.clone())),
            (COUNT, Some(self.count.to_string())),
            (PER_PAGE, Some(self.per_page.word().to_owned())),
            (SHAPES, has_own_shapes.then(|| shapes.join(","))),
            (maze::SIZE, self.size.map(|size| size.to_string())),
            (
                maze::LEVEL,
                self.levels.map(|levels| levels.word().to_owned()),
            ),
            (NAME_LINE, switch(self.has_name_line)),
            (ANSWERS, switch(self.has_answers)),
            (COVER, switch(self.has_cover)),
            (STORIES, switch(self.has_stories)),
            (CODES, switch(true).filter(|_| self.has_codes)),
            (BOOKLET, switch(true).filter(|_| self.is_booklet)),
            (PAPER, Some(self.paper.word().to_owned())),
            (maze::SMOOTH, own.get(maze::SMOOTH).map(str::to_owned)),
            (maze::MASK, own.get(maze::MASK).map(str::to_owned)),
            (TITLE, Some(self.title.clone())),
            (
                REPLACED,
                Some(Vec::from_iter(self.replaced.iter().map(usize::to_string)).join(",")),
            ),
            (SEED, Some(self.seed.0.to_string())),
        ];
        let given = all
            .into_iter()
            .filter_map(|(param, value)| Some((param, value.filter(|value| !value.is_empty())?)));
        given.fold(Query::default(), |values, (param, value)| {
            values.with(param, value)
        })
    }

    /// A book for this age. It keeps only what an age has no bearing on.
    pub fn for_age(&self, age: Age) -> Result<Choices, BadValue> {
        let fresh = Choices::read(&Query::default().with(AGE, age.word()), self.seed)?;
        let Choices {
            child,
            title,
            own,
            paper,
            has_codes,
            is_booklet,
            ..
        } = self.clone();
        Ok(Choices {
            child,
            title,
            own,
            paper,
            has_codes,
            is_booklet,
            count: self.age.map_or(fresh.count, |_| self.count),
            ..fresh
        })
    }

    pub fn cover_title(&self, lang: Lang) -> String {
        match (self.title.trim(), self.child.trim()) {
            ("", "") => lang.text(text::MY_BOOK),
            ("", child) => lang.fill(text::CHILDS_BOOK, &[&child]),
            (title, _) => title.to_owned(),
        }
    }

    /// With no cover, the title heads every page.
    pub fn heading(&self, lang: Lang) -> Option<String> {
        (!self.has_cover
            && [&self.title, &self.child]
                .iter()
                .any(|words| !words.trim().is_empty()))
        .then(|| self.cover_title(lang))
    }

    /// The shape of the maze with this number, from 1.
    pub fn shape(&self, number: usize) -> Shape {
        self.shapes[(number - 1) % self.shapes.len()]
    }
}
