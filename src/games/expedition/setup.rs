//! The runs on offer, their links, and the form for choosing one.

use super::rules::{Pace, Spec};
use super::{Expedition, text};
use crate::engine::Date;
use crate::engine::game::{Field, Game, ScreenShape, Setup};
use crate::engine::link::{BadValue, Param, ParamName, Query, Route, whole};
use crate::engine::scene::sprites;
use crate::games::hunt::{self, MODE};
use crate::grid::Seed;
use crate::text::Lang;
use crate::text::Named;

const LAST_TO_PRACTISE: u64 = 99;

const PACE: Param<Pace> = Param::word("pace", text::PACE, Pace::Live).optional();
const ROUND: Param<Option<u32>> = Param::new("round", text::ROUND, None, |text| {
    whole(text, 1..=LAST_TO_PRACTISE).map(Some)
});

impl Spec {
    pub fn at(pace: Pace, seed: Seed) -> Spec {
        Spec {
            seed,
            pace,
            round: None,
        }
    }
}

impl Setup for Spec {
    fn params() -> &'static [ParamName] {
        const { &[MODE.name, PACE.name, ROUND.name] }
    }

    fn read(values: &Query, seed: Seed) -> Result<Spec, BadValue> {
        Ok(Spec {
            seed,
            pace: PACE.read(values)?,
            round: ROUND.read(values)?,
        })
    }

    fn first(_: ScreenShape) -> Spec {
        Spec::at(Pace::Live, Seed(0))
    }

    fn daily(date: Date) -> Option<Spec> {
        Some(Spec::at(Pace::Live, Seed(date.0.into())))
    }

    fn form(values: &Query, _: Lang, _: ScreenShape) -> Vec<Field> {
        vec![
            PACE.cards(values, &[sprites::FOX, sprites::TURTLE]),
            Field::Note(if PACE.shown(values) == Pace::Live {
                text::LIVE_IS
            } else {
                text::RELAXED_IS
            }),
            Field::Link {
                label: text::CLASSIC,
                route: Route(hunt::Hunt::INFO.word),
            },
        ]
    }

    fn category(&self) -> Query {
        Query::default()
            .with_text(MODE.name, Expedition::INFO.word)
            .with(PACE, self.pace)
            .with(ROUND.optional(), self.round)
    }

    fn seed(&self) -> Seed {
        self.seed
    }

    fn title(&self, lang: Lang) -> Vec<String> {
        let round = self
            .round
            .map(|round| lang.fill(text::ROUND_NUMBER, &[&round]));
        [lang.text(self.pace.name())]
            .into_iter()
            .chain(round)
            .collect()
    }

    fn form_values(&self, _: ScreenShape) -> Query {
        Spec::at(self.pace, self.seed).category()
    }
}
