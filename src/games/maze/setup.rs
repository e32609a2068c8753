//! The mazes on offer, and the form for choosing one.

use super::link::{ALGORITHM, FOG, LEVEL, LOOPS};
use super::{Level, Spec, text};
use crate::engine::game::{Field, ScreenShape, Setup};
use crate::engine::link::{HEIGHT, Query, WIDTH};
use crate::engine::text::{Lang, Named, format};
use crate::grid::{Seed, Size};

const PHONE_SIZE: Size = Size::new(21, 25);

impl Setup for Spec {
    fn first(screen: ScreenShape) -> Spec {
        let size = if screen.is_phone {
            screen.orient(PHONE_SIZE)
        } else {
            Spec::STANDARD.size
        };
        Spec {
            size,
            ..Spec::STANDARD
        }
    }

    fn daily(date: u32) -> Spec {
        Spec {
            size: Size::new(21, 25),
            level: Level::Hard,
            seed: Seed(date.into()),
            ..Spec::STANDARD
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

    fn form(values: &Query) -> Vec<Field> {
        let algorithm = values.word_or(ALGORITHM, Spec::STANDARD.algorithm);
        vec![
            Field::keyword(LEVEL, values.word_or(LEVEL, Spec::STANDARD.level)),
            Field::Numbers(vec![WIDTH, HEIGHT]),
            Field::keyword(ALGORITHM, algorithm),
            Field::Note(text::character(algorithm)),
            Field::Switches(vec![LOOPS, FOG]),
        ]
    }
}
