//! The hunts on offer, and the form for choosing one.

use super::heist::{
    stages, {self},
};
use super::link::{COLUMNS, LEVEL, MODE, ROWS};
use super::{Hunt, Level, Mode, Spec, text};
use crate::engine::Date;
use crate::engine::game::{ChoiceStyle, Field, ScoreLabels, ScreenShape, Setup};
use crate::engine::link::{Link, Query};
use crate::grid::{Seed, Size};
use crate::text::{Keyword, Lang, Named, Phrase, format, words};

const PHONE_SIZE: Size = Size::new(13, 15);
const SIZES: [(Phrase, Size); 3] = [
    (words::SMALL, PHONE_SIZE),
    (words::MIDDLING, Spec::STANDARD.size),
    (words::LARGE, Size::new(50, 50)),
];

/// The level of the daily heist, from Monday.
const WEEK: [Level; 7] = [
    Level::Easy,
    Level::Easy,
    Level::Medium,
    Level::Medium,
    Level::Hard,
    Level::Hard,
    Level::Medium,
];

/// The first map that needs no luck, from this seed on. Even on the narrowest Hard maps most need none.
fn first_fair(mut spec: Spec) -> Spec {
    while !Hunt::deal(&spec).is_quickly_fair() {
        spec.seed = Seed(spec.seed.0.wrapping_add(1));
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
        let seed = Seed(date.0.into());
        match date.day_of_daily_week() {
            Some(day) => Spec::heist(WEEK[day], seed),
            None => Spec {
                size: Size::new(13, 15),
                level: Level::Medium,
                seed,
                ..Spec::STANDARD
            },
        }
    }

    fn made_fair(self) -> Spec {
        match self.mode {
            Mode::Live | Mode::Turns => first_fair(self),
            Mode::Expedition => Spec { fair: true, ..self },
            Mode::Heist => self,
        }
    }

    fn score_labels(&self) -> Option<ScoreLabels> {
        (self.mode == Mode::Heist).then_some(ScoreLabels {
            each: heist::text::STARS,
            best: heist::text::MOST_STARS,
        })
    }

    /// After the last stage come the endless boards.
    fn following(&self) -> Option<Spec> {
        self.stage.map(|stage| {
            if stage < stages::COUNT {
                Spec::stage(stage + 1)
            } else {
                Spec::heist(self.level, self.seed)
            }
        })
    }

    fn title(&self, lang: Lang) -> Vec<String> {
        let level = lang.text(self.level.name());
        let mode = lang.text(self.mode.name());
        match self.mode {
            Mode::Live => vec![level, format::size(self.size)],
            Mode::Turns => vec![level, format::size(self.size), mode],
            Mode::Expedition => vec![mode],
            Mode::Heist => self.stage.map_or(vec![mode, level], |stage| {
                vec![lang.fill(heist::text::STAGE_NUMBER, &[&stage])]
            }),
        }
    }

    /// An expedition or a heist has no size of its own to offer the other modes.
    fn form_values(&self, screen: ScreenShape) -> Option<Query> {
        let values = || {
            Spec {
                level: self.level,
                ..Spec::first(screen)
            }
            .category()
            .with(MODE, self.mode.word())
        };
        matches!(self.mode, Mode::Expedition | Mode::Heist).then(values)
    }

    fn form(values: &Query, _: Lang, screen: ScreenShape) -> Vec<Field> {
        let mode = values.word_or(MODE, Spec::STANDARD.mode);
        let mut fields = vec![
            Field::keyword(MODE, mode, ChoiceStyle::Chips),
            Field::Link {
                label: heist::text::PUZZLES,
                address: "#/heist",
            },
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
