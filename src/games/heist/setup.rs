//! The heists on offer, their links, and the form for choosing one.

use super::Heist;
use super::stages;
use super::text;
use crate::engine::Date;
use crate::engine::game::ChoiceStyle;
use crate::engine::game::Field;
use crate::engine::game::Game;
use crate::engine::game::ScreenShape;
use crate::engine::game::Setup;
use crate::engine::link::BadValue;
use crate::engine::link::Param;
use crate::engine::link::Recipe;
use crate::games::Query;
use crate::games::hunt::LEVEL;
use crate::games::hunt::Level;
use crate::games::hunt::MODE;
use crate::grid::Seed;
use crate::text::Keyword;
use crate::text::Lang;
use crate::text::Named;

const STAGE: Param = Param {
    name: "stage",
    label: text::STAGE,
};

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

/// Everything that decides a heist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spec {
    /// A stage of the campaign, by its number.
    Stage(u32),
    Endless {
        level: Level,
        seed: Seed,
    },
}

impl Spec {
    fn level(self) -> Level {
        match self {
            Spec::Stage(number) => stages::level(number),
            Spec::Endless { level, .. } => level,
        }
    }
}

impl Setup for Spec {
    fn params() -> &'static [Param] {
        &[MODE, LEVEL, STAGE]
    }

    fn read(values: &Query, seed: Seed) -> Result<Spec, BadValue> {
        Ok(match values.get(STAGE) {
            Some(_) => Spec::Stage(values.number(STAGE, 1, 1..=stages::COUNT.into())? as u32),
            None => Spec::Endless {
                level: values.word(LEVEL, Level::Easy)?,
                seed,
            },
        })
    }

    fn first(_: ScreenShape) -> Spec {
        Spec::Stage(1)
    }

    fn daily(date: Date) -> Option<Spec> {
        Some(Spec::Endless {
            level: WEEK[date.day_of_daily_week()?],
            seed: Seed(date.0.into()),
        })
    }

    fn form(values: &Query, _: Lang, _: ScreenShape) -> Vec<Field> {
        vec![
            Field::keyword(
                LEVEL,
                values.word_or(LEVEL, Level::Easy),
                ChoiceStyle::Chips,
            ),
            Field::Note(text::HEIST_IS),
            Field::Link {
                label: text::PUZZLES,
                address: "#/heist",
            },
        ]
    }

    fn category(&self) -> Query {
        let values = Query::default().with(MODE, Heist::INFO.word);
        match self {
            Spec::Stage(number) => values.with(STAGE, number),
            Spec::Endless { level, .. } => values.with(LEVEL, level.word()),
        }
    }

    fn seed(&self) -> Seed {
        match *self {
            Spec::Stage(_) => Seed(0),
            Spec::Endless { seed, .. } => seed,
        }
    }

    fn title(&self, lang: Lang) -> Vec<String> {
        vec![match self {
            Spec::Stage(number) => lang.fill(text::STAGE_NUMBER, &[number]),
            Spec::Endless { level, .. } => lang.text(level.name()),
        }]
    }

    fn form_values(&self, _: ScreenShape) -> Query {
        Query::default().with(LEVEL, self.level().word())
    }

    /// After the last stage come the endless boards.
    fn following(&self) -> Option<Recipe> {
        let next = match *self {
            Spec::Stage(stages::COUNT) => Spec::Endless {
                level: self.level(),
                seed: Seed(0),
            },
            Spec::Stage(number) => Spec::Stage(number + 1),
            Spec::Endless { .. } => return None,
        };
        Some(Recipe::of::<Heist>(&next))
    }
}
