//! The hunts on offer, and the form for choosing one.

use super::link::{LEVEL, MODE, SIZE};
use super::{Mode, Spec, text};
use crate::engine::Date;
use crate::engine::game::{Field, ScreenShape, Setup};
use crate::engine::link::{BadValue, HEIGHT, ParamName, Query, WIDTH};
use crate::grid::{Seed, Size};
use crate::text::{Lang, Named, Phrase, format, words};

const PHONE_SIZE: Size = Size::new(13, 15);
const SIZES: [(Phrase, Size); 3] = [
    (words::SMALL, PHONE_SIZE),
    (words::MIDDLING, Spec::STANDARD.size),
    (words::LARGE, Size::new(50, 50)),
];

impl Setup for Spec {
    fn params() -> &'static [ParamName] {
        &[WIDTH, HEIGHT, LEVEL.name, MODE.name]
    }

    fn seed(&self) -> Seed {
        self.seed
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

    /// Heist has the hunt's place among the dailies.
    fn daily(_: Date) -> Option<Spec> {
        None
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
        let mode = MODE.shown(values);
        let mut fields = vec![
            MODE.cards(
                values,
                &[
                    icondata_mdi::MdiTimerOutline,
                    icondata_mdi::MdiChessPawn,
                    icondata_mdi::MdiCompass,
                ],
            ),
            Field::Note(text::description(mode)),
        ];
        if mode != Mode::Expedition {
            fields.push(LEVEL.chips(values));
            fields.extend(Field::sizes(&SIZES, &SIZE.names, values, screen));
        }
        fields
    }
}
