//! What is on a worksheet, as the values of its address.

use std::rc::Rc;

use super::age::Age;
use super::text;
use crate::engine::link::{
    Allowed, BadValue, Param, Query, SEED, keyword, link_values, list_of, whole,
};
use crate::games::maze::{self, Outline, Shape};
use crate::grid::{Mask, Seed, Size};
use crate::text::{Lang, Named, Phrase, keywords, words};
use crate::tools::worksheet::pdf::Paper;

use super::stories::Theme;

pub const AGE: Param<Option<Age>> = Param::new("age", text::AGE, None, |word| {
    Age::from_word(word)
        .map(Some)
        .ok_or(Allowed::Explained(text::BAD_AGE))
})
.optional();
pub const CHILD: Param<String> =
    Param::new("for", text::CHILD, String::new(), short_text).optional();
pub const COUNT: Param<usize> =
    Param::new("count", text::COUNT, 4, |text| whole(text, 1..=MOST_MAZES));
pub const PER_PAGE: Param<PerPage> = Param::word("per", text::PER_PAGE, PerPage::Four);
pub const SHAPES: Param<Vec<Shape>> = Param::new("shapes", text::SHAPES, Vec::new(), |text| {
    list_of(text, keyword)
})
.optional();
pub const ACROSS: Param<Option<u16>> = Param::new("size", text::CELLS_ACROSS, None, |text| {
    unless_empty(text, |text| maze::SIZE.parse(text))
})
.optional();
pub const LEVELS: Param<Option<Levels>> = Param::new("level", words::LEVEL, None, |text| {
    unless_empty(text, keyword)
})
.optional();
pub const NAME_LINE: Param<bool> = Param::switch("name", text::NAME_LINE, true);
pub const ANSWERS: Param<bool> = Param::switch("answers", text::ANSWERS, false);
pub const COVER: Param<bool> = Param::switch("cover", text::COVER, false);
pub const STORIES: Param<bool> = Param::switch("stories", text::STORIES, false);
pub const THEME: Param<Theme> = Param::word("theme", text::THEME, Theme::Any).optional();
pub const COLOUR: Param<bool> = Param::switch("colour", text::COLOUR, false).optional();
pub const RULES: Param<bool> = Param::switch("rules", text::RULES, true).optional();
pub const CERTIFICATE: Param<bool> =
    Param::switch("certificate", text::CERTIFICATE, true).optional();
pub const CODES: Param<bool> = Param::switch("qr", text::CODES, false).optional();
pub const BOOKLET: Param<bool> = Param::switch("booklet", text::BOOKLET, false).optional();
pub const PAPER: Param<Paper> = Param::word("paper", text::PAPER, Paper::A4);
pub const TITLE: Param<String> =
    Param::new("title", text::TITLE, String::new(), short_text).optional();
const REPLACED: Param<Vec<usize>> = Param::new("again", text::REPLACE, Vec::new(), |text| {
    list_of(text, |number| whole(number, 1..=MOST_MAZES))
})
.optional();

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

fn short_text(text: &str) -> Result<String, Allowed> {
    if text.chars().count() > LONGEST_TITLE {
        return Err(Allowed::Explained(text::LONG_TITLE));
    }
    Ok(text.to_owned())
}

fn unless_empty<T>(
    text: &str,
    parse: fn(&str) -> Result<T, Allowed>,
) -> Result<Option<T>, Allowed> {
    if text.is_empty() {
        Ok(None)
    } else {
        parse(text).map(Some)
    }
}

link_values! {
    /// A whole set of mazes, and how it is laid out.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Choices {
        /// With an age this is a book, and without one a plain worksheet.
        pub age: Option<Age> = AGE,
        pub child: String = CHILD,
        pub count: usize = COUNT,
        pub per_page: PerPage = PER_PAGE,
        /// They take turns. There is at least one.
        pub shapes: Vec<Shape> = SHAPES,
        /// These two are `None` where the age decides.
        pub size: Option<u16> = ACROSS,
        pub levels: Option<Levels> = LEVELS,
        pub has_name_line: bool = NAME_LINE,
        pub has_answers: bool = ANSWERS,
        pub has_cover: bool = COVER,
        pub has_stories: bool = STORIES,
        pub theme: Theme = THEME,
    pub is_in_colour: bool = COLOUR,
        /// These two mean nothing without an age.
        pub has_rules: bool = RULES,
        pub has_certificate: bool = CERTIFICATE,
        pub has_codes: bool = CODES,
        pub is_booklet: bool = BOOKLET,
        pub paper: Paper = PAPER,
        /// These two are the player's own shape.
        pub is_smooth: bool = maze::SMOOTH,
        pub mask: Option<Mask> = maze::MASK,
        pub title: String = TITLE,
        /// The number of a maze, once for each time that it was replaced.
        pub replaced: Vec<usize> = REPLACED,
        /// It comes last, since a link's last value loses any punctuation at its end.
        pub seed: Seed = SEED,
    }
}

impl Choices {
    /// A missing seed is `seed`, and the age decides the other values that are missing.
    pub fn read(values: &Query, seed: Seed) -> Result<Choices, BadValue> {
        let age = AGE.read(values)?;
        let mut all = match age {
            Some(age) => COUNT
                .set_to(12)
                .with(PER_PAGE, PerPage::One)
                .with(NAME_LINE, false)
                .with(ANSWERS, true)
                .with(COVER, true)
                .with(STORIES, !age.is_adult()),
            None => ACROSS
                .set_to(Some(maze::SIZE.standard))
                .with(LEVELS, Some(Levels::Medium)),
        }
        .with(SEED, seed);
        all.merge(values);
        let mut choices = Choices::from_link(&all)?;
        if choices.shapes.is_empty() {
            choices.shapes = age.map_or(vec![Shape::Square], Age::shapes);
        }
        if choices.shapes.contains(&Shape::Mask) {
            Outline::read_mask(values)?;
        }
        Ok(choices)
    }

    pub fn values(&self) -> Query {
        let mut written = self.clone();
        if self.age.is_some_and(|age| age.shapes() == self.shapes) {
            written.shapes.clear();
        }
        written.link_values()
    }

    pub fn own_shape(&self) -> Option<Outline> {
        let mask = Rc::new(self.mask.clone()?);
        Some(if self.is_smooth {
            Outline::Rounded(mask)
        } else {
            Outline::Own(mask)
        })
    }

    /// A book for this age. It keeps every choice that the last age did not make.
    pub fn for_age(&self, age: Age) -> Result<Choices, BadValue> {
        let fresh = Choices::read(&AGE.set_to(Some(age)), self.seed)?;
        let Some(old) = self.age else {
            let Choices {
                child,
                title,
                is_smooth,
                mask,
                paper,
                has_codes,
                is_booklet,
                theme,
                is_in_colour,
                ..
            } = self.clone();
            return Ok(Choices {
                child,
                title,
                is_smooth,
                mask,
                paper,
                has_codes,
                is_booklet,
                theme,
                is_in_colour,
                ..fresh
            });
        };
        Ok(Choices {
            age: Some(age),
            shapes: if self.shapes == old.shapes() {
                fresh.shapes
            } else {
                self.shapes.clone()
            },
            has_stories: if old.is_adult() == age.is_adult() {
                self.has_stories
            } else {
                fresh.has_stories
            },
            ..self.clone()
        })
    }

    /// The first letter of the child's name with any accents on it, if a maze is to have its shape.
    pub fn initial(&self) -> Option<String> {
        let mut letters = self.child.trim().chars();
        let first = letters
            .next()
            .filter(|first| first.is_alphabetic() && self.age.is_some())?;
        Some(
            first
                .to_uppercase()
                .chain(letters.take_while(|mark| ('\u{300}'..='\u{36f}').contains(mark)))
                .collect(),
        )
    }

    /// The large line of the cover, and the one under it.
    pub fn cover_title(&self, lang: Lang) -> [String; 2] {
        match (self.title.trim(), self.child.trim()) {
            ("", "") => [lang.text(text::MY_BOOK), String::new()],
            ("", child) => [lang.fill(text::CHILDS, &[&child]), lang.text(text::BOOK)],
            (title, "") => [title.to_owned(), String::new()],
            (title, child) => [title.to_owned(), lang.fill(text::FOR_CHILD, &[&child])],
        }
    }

    /// With no cover, the title heads every page.
    pub fn heading(&self, lang: Lang) -> Option<String> {
        (!self.has_cover
            && [&self.title, &self.child]
                .iter()
                .any(|words| !words.trim().is_empty()))
        .then(|| self.cover_title(lang).join(" ").trim_end().to_owned())
    }

    /// The shape of the maze with this number, from 1.
    pub fn shape(&self, number: usize) -> Shape {
        self.shapes[(number - 1) % self.shapes.len()]
    }
}
