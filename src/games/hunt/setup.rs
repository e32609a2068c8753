//! The hunts on offer, and the form for choosing one.

use super::link::{COLUMNS, LEVEL, MODE, ROWS};
use super::{Hunt, Level, Mode, Spec, text};
use crate::engine::Date;
use crate::engine::game::{ChoiceStyle, Field, ScreenShape, Setup};
use crate::engine::link::{DAILY_SEED_STEP, Link, Query};
use crate::engine::text::{Lang, Named, Phrase, format, words};
use crate::grid::{Seed, Size};

const PHONE_SIZE: Size = Size::new(13, 15);
const SIZES: [(Phrase, Size); 3] = [
    (words::SMALL, PHONE_SIZE),
    (words::MIDDLING, Spec::STANDARD.size),
    (words::LARGE, Size::new(50, 50)),
];

/// Dailies up to this date were dealt before maps were checked, and keep their boards.
const LAST_UNCHECKED_DAILY: Date = Date::new(2026, 12, 25);

/// The first map that needs no luck, among the seeds `step` apart. Even on the narrowest Hard maps most need none.
fn first_fair(mut spec: Spec, step: u64) -> Spec {
    while !Hunt::deal(&spec).is_plainly_fair() {
        spec.seed = Seed(spec.seed.0.wrapping_add(step));
    }
    spec
}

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

    fn daily(date: Date) -> Spec {
        let spec = Spec {
            size: Size::new(13, 15),
            level: Level::Medium,
            seed: Seed(date.0.into()),
            ..Spec::STANDARD
        };
        if date <= LAST_UNCHECKED_DAILY {
            spec
        } else {
            first_fair(spec, DAILY_SEED_STEP)
        }
    }

    fn made_fair(self) -> Spec {
        if self.mode == Mode::Expedition {
            Spec {
                checks_rounds: true,
                ..self
            }
        } else {
            first_fair(self, 1)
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

    fn form(values: &Query, _: Lang, screen: ScreenShape) -> Vec<Field> {
        let mode = values.word_or(MODE, Spec::STANDARD.mode);
        let mut fields = vec![
            Field::keyword(MODE, mode, ChoiceStyle::Chips),
            Field::Note(text::character(mode)),
        ];
        if mode != Mode::Expedition {
            fields.push(Field::keyword(
                LEVEL,
                values.word_or(LEVEL, Spec::STANDARD.level),
                ChoiceStyle::Chips,
            ));
            fields.extend(Field::sizes(&SIZES, &[COLUMNS, ROWS], values, screen));
        }
        fields
    }
}
