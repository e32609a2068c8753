//! The hunts on offer, and the form for choosing one.

use super::link::{COLUMNS, LEVEL, MODE, ROWS};
use super::{Hunt, Level, Mode, Spec, text};
use crate::engine::Date;
use crate::engine::game::{ChoiceStyle, Field, ScreenShape, Setup};
use crate::engine::link::{BadValue, FAIR, Param, Query, Recipe};
use crate::grid::{Seed, Size};
use crate::text::{Lang, Named, Phrase, format, words};

const PHONE_SIZE: Size = Size::new(13, 15);
const SIZES: [(Phrase, Size); 3] = [
    (words::SMALL, PHONE_SIZE),
    (words::MIDDLING, Spec::STANDARD.size),
    (words::LARGE, Size::new(50, 50)),
];

/// The first map that needs no luck, from this seed on. Even on the narrowest Hard maps most need none.
fn first_fair(mut spec: Spec) -> Spec {
    while !Hunt::deal(&spec).is_quickly_fair() {
        spec.seed = Seed(spec.seed.0.wrapping_add(1));
    }
    spec
}

impl Setup for Spec {
    fn params() -> &'static [Param] {
        &[COLUMNS, ROWS, LEVEL, MODE]
    }

    fn seed(&self) -> Seed {
        self.seed
    }

    fn opening(&self) -> Query {
        Query::default().with_switch(FAIR, self.fair)
    }

    fn read(values: &Query, seed: Seed) -> Result<Spec, BadValue> {
        super::link::read(values, seed)
    }

    fn category(&self) -> Query {
        super::link::category(self)
    }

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

    /// Heist has the later dailies.
    fn daily(date: Date) -> Option<Spec> {
        date.day_of_daily_week().is_none().then_some(Spec {
            size: PHONE_SIZE,
            level: Level::Medium,
            seed: Seed(date.0.into()),
            ..Spec::STANDARD
        })
    }

    fn made_fair(&self) -> Option<Recipe> {
        Some(Recipe::of::<Hunt>(&match self.mode {
            Mode::Live | Mode::Turns => first_fair(*self),
            Mode::Expedition => Spec {
                fair: true,
                ..*self
            },
        }))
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
    fn form_values(&self, screen: ScreenShape) -> Query {
        let size = if self.mode == Mode::Expedition {
            Spec::first(screen).size
        } else {
            self.size
        };
        Spec { size, ..*self }.category()
    }

    fn form(values: &Query, _: Lang, screen: ScreenShape) -> Vec<Field> {
        let mode = values.word_or(MODE, Spec::STANDARD.mode);
        let mut fields = vec![
            Field::pictured(
                MODE,
                mode,
                &[
                    icondata_mdi::MdiTimerOutline,
                    icondata_mdi::MdiChessPawn,
                    icondata_mdi::MdiCompass,
                ],
            ),
            Field::Note(text::description(mode)),
        ];
        if mode != Mode::Expedition {
            fields.push(Field::keyword(
                LEVEL,
                values.word_or(LEVEL, Spec::STANDARD.level),
                ChoiceStyle::Chips,
            ));
        }
        if matches!(mode, Mode::Live | Mode::Turns) {
            fields.extend(Field::sizes(&SIZES, &[COLUMNS, ROWS], values, screen));
        }
        fields
    }
}
