//! The mazes on offer, and the form for choosing one.

use super::link::{ALGORITHM, FOG, LEVEL, LOOPS};
use super::{Level, Spec, text};
use crate::engine::Date;
use crate::engine::game::{ChoiceStyle, Field, ScreenShape, Setup};
use crate::engine::link::{HEIGHT, Query, WIDTH};
use crate::engine::text::{Lang, Named, Phrase, format, words};
use crate::grid::{Seed, Size};

/// Its corridors are wide enough for a child's finger on a tablet, and fit a phone.
const MEDIUM: Size = Size::new(21, 25);
const SIZES: [(Phrase, Size); 4] = [
    (words::SMALL, Size::new(11, 13)),
    (words::MIDDLING, MEDIUM),
    (words::LARGE, Spec::STANDARD.size),
    (words::HUGE, Size::new(101, 101)),
];
/// A generator's thumbnail is as it carved it, with no change for a level.
const THUMBNAIL: &str = "w=21&h=15&level=natural&seed=2";

impl Setup for Spec {
    fn first(screen: ScreenShape) -> Spec {
        let size = if screen.is_phone || screen.is_handheld {
            screen.orient(MEDIUM)
        } else {
            Spec::STANDARD.size
        };
        Spec {
            size,
            ..Spec::STANDARD
        }
    }

    fn daily(date: Date) -> Spec {
        Spec {
            size: Size::new(21, 25),
            level: Level::Hard,
            seed: Seed(date.0.into()),
            ..Spec::STANDARD
        }
    }

    fn made_fair(self) -> Spec {
        Spec {
            loops_keep_level: self.loops && self.level != Level::Natural,
            ..self
        }
    }

    fn title(&self, lang: Lang) -> Vec<String> {
        vec![lang.text(self.level.name()), format::size(self.size)]
    }

    fn details(&self, lang: Lang) -> Vec<String> {
        let phrases = [
            Some(self.algorithm.name()),
            self.loops.then_some(text::LOOPS),
            self.fog.then_some(text::FOG),
        ];
        phrases
            .into_iter()
            .flatten()
            .map(|phrase| lang.text(phrase))
            .collect()
    }

    fn form(values: &Query, _: Lang, screen: ScreenShape) -> Vec<Field> {
        let algorithm = values.word_or(ALGORITHM, Spec::STANDARD.algorithm);
        let mut fields = Field::sizes(&SIZES, &[WIDTH, HEIGHT], values, screen);
        fields.extend([
            Field::keyword(
                LEVEL,
                values.word_or(LEVEL, Spec::STANDARD.level),
                ChoiceStyle::Chips,
            ),
            Field::keyword(
                ALGORITHM,
                algorithm,
                ChoiceStyle::Thumbnails(Query::parse(THUMBNAIL)),
            ),
            Field::Note(text::character(algorithm)),
            Field::Switches(vec![LOOPS, FOG]),
        ]);
        fields
    }
}
