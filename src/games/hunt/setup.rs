//! The hunts on offer, and the form for choosing one.

use super::link::{LEVEL, MODE, SIZE};
use super::{Hunt, Mode, Spec, text};
use crate::engine::Date;
use crate::engine::game::{Field, ScreenShape, Setup};
use crate::engine::link::{BadValue, HEIGHT, ParamName, Query, Recipe, WIDTH};
use crate::engine::scene::sprites;
use crate::grid::{Seed, Size};
use crate::text::{Lang, Named, format, words};

/// It fills a phone.
fn small(screen: ScreenShape) -> Size {
    Size::new(13, if screen.is_tall { 19 } else { 15 })
}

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
            screen.orient(small(screen))
        } else {
            Spec::STANDARD.size
        };
        Spec {
            size,
            ..Spec::STANDARD
        }
    }

    /// Expedition has the hunt's place among the dailies.
    fn daily(_: Date) -> Option<Spec> {
        None
    }

    fn title(&self, lang: Lang) -> Vec<String> {
        let level = lang.text(self.level.name());
        let mode = lang.text(self.mode.name());
        match self.mode {
            Mode::Live => vec![level, format::size(self.size)],
            Mode::Turns => vec![level, format::size(self.size), mode],
            Mode::OldExpedition => vec![mode],
        }
    }

    fn harder(&self) -> Option<Recipe> {
        let level = self.level.harder()?;
        (self.mode != Mode::OldExpedition).then(|| Recipe::of::<Hunt>(&Spec { level, ..*self }))
    }

    /// An expedition has no size of its own to offer the other modes.
    fn form_values(&self, screen: ScreenShape) -> Query {
        let size = if self.mode == Mode::OldExpedition {
            Spec::first(screen).size
        } else {
            self.size
        };
        let mode = if self.mode == Mode::OldExpedition {
            Mode::Live
        } else {
            self.mode
        };
        Spec {
            size,
            mode,
            ..*self
        }
        .category()
    }

    fn form(values: &Query, _: Lang, screen: ScreenShape) -> Vec<Field> {
        let sizes = [
            (words::SMALL, small(screen)),
            (words::MIDDLING, Spec::STANDARD.size),
            (words::LARGE, Size::new(50, 50)),
        ];
        let mut modes = MODE.cards(values, &[sprites::STOPWATCH, sprites::PAWN]);
        if let Field::Choices { choices, .. } = &mut modes {
            choices.retain(|choice| choice.art.is_some());
        }
        let mut fields = vec![
            modes,
            Field::Note(if MODE.shown(values) == Mode::Turns {
                text::TURNS_IS
            } else {
                text::LIVE_IS
            }),
            LEVEL.chips(values),
        ];
        fields.extend(Field::sizes(&sizes, &SIZE.names, values, screen));
        fields
    }
}
