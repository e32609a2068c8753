//! The hunts on offer, and the form for choosing one.

use super::link::{COLUMNS, LEVEL, MODE, ROWS};
use super::{Level, Mode, Spec, text};
use crate::engine::game::{Field, ScreenShape, Setup};
use crate::engine::link::{Link, Query};
use crate::engine::text::{Lang, Named, format};
use crate::grid::{Seed, Size};

const PHONE_SIZE: Size = Size::new(13, 15);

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
            size: Size::new(13, 15),
            level: Level::Medium,
            seed: Seed(date.into()),
            ..Spec::STANDARD
        }
    }

    fn title(&self, lang: Lang) -> Vec<String> {
        let level = lang.text(self.level.name());
        let mode = lang.text(self.mode.name());
        match self.mode {
            Mode::Live => vec![level, format::size(self.size)],
            Mode::Turns => vec![level, format::size(self.size), mode],
            Mode::Expedition => vec![mode],
        }
    }

    /// An expedition has no size of its own to offer the other modes.
    fn form_values(&self, screen: ScreenShape) -> Option<Query> {
        (self.mode == Mode::Expedition).then(|| {
            Spec {
                mode: self.mode,
                ..Spec::first(screen)
            }
            .category()
        })
    }

    fn form(values: &Query) -> Vec<Field> {
        let mode = values.word_or(MODE, Spec::STANDARD.mode);
        let mut fields = vec![
            Field::keyword(MODE, mode),
            Field::Note(text::character(mode)),
        ];
        if mode != Mode::Expedition {
            fields.push(Field::keyword(
                LEVEL,
                values.word_or(LEVEL, Spec::STANDARD.level),
            ));
            fields.push(Field::Numbers(vec![COLUMNS, ROWS]));
        }
        fields
    }
}
