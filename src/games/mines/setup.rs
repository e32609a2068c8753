//! The minefields on offer, and the form for choosing one.

use super::link::{LAYOUT, LOGIC, Logic, MINES, START};
use super::{Layout, Mines, Preset, Spec, text};
use crate::engine::Date;
use crate::engine::game::{Choice, ChoiceStyle, Fallback, Field, ScreenShape, Setup};
use crate::engine::link::{BadValue, HEIGHT, Param, Query, Recipe, WIDTH};
use crate::grid::{Pos, Seed, Size};
use crate::text::{Keyword, Lang, Named, format, words};

/// The mines and the logic of the daily board, from Monday.
const WEEK: [(u32, Logic); 7] = [
    (16, Logic::Simple),
    (20, Logic::Simple),
    (21, Logic::Patterns),
    (24, Logic::Patterns),
    (24, Logic::Hard),
    (28, Logic::Hard),
    (22, Logic::Patterns),
];

impl Setup for Spec {
    fn params() -> &'static [Param] {
        &[WIDTH, HEIGHT, MINES, LAYOUT, LOGIC, START]
    }

    fn seed(&self) -> Seed {
        self.seed
    }

    fn adjustment(&self, lang: Lang, _: &Query) -> Option<String> {
        self.is_too_narrow_for_logic()
            .then(|| lang.text(text::TOO_NARROW))
    }

    fn opening(&self) -> Query {
        match self.start {
            Some(Pos { x, y }) => Query::default().with(START, format_args!("{x},{y}")),
            None => Query::default(),
        }
    }

    fn read(values: &Query, seed: Seed) -> Result<Spec, BadValue> {
        super::link::read(values, seed)
    }

    fn category(&self) -> Query {
        super::link::category(self)
    }

    fn first(_: ScreenShape) -> Spec {
        Spec {
            logic: Logic::Simple,
            ..Spec::STANDARD
        }
    }

    fn daily(date: Date) -> Option<Spec> {
        let start = Some(Pos::new(4, 6));
        let (mines, logic) = date
            .day_of_daily_week()
            .map_or((24, Logic::Any), |day| WEEK[day]);
        Some(Spec {
            size: Size::new(10, 13),
            mines,
            logic,
            seed: Seed(date.0.into()),
            start,
            ..Spec::STANDARD
        })
    }

    fn title(&self, lang: Lang) -> Vec<String> {
        let board = match self.as_preset() {
            Some(preset) => lang.text(preset.name()),
            None => format!("{}/{}", format::size(self.size), self.mines),
        };
        let promise = match self.logic {
            Logic::Any => lang.text(self.layout.name()),
            logic => lang.fill(text::WITH_LOGIC, &[&lang.say(logic.name())]),
        };
        vec![board, promise]
    }

    fn form(values: &Query, lang: Lang, _: ScreenShape) -> Vec<Field> {
        let layout = values.word_or(LAYOUT, Spec::STANDARD.layout);
        let choice = |&preset: &Preset| {
            let Spec { size, mines, .. } = Spec::preset(preset, layout);
            let own = Query::default().with_size(size).with(MINES, mines);
            Choice {
                glyph: None,
                label: preset.name(),
                detail: Some(format::facts(&[
                    format::size(size),
                    lang.fill(text::MINE_COUNT, &[&mines]),
                ])),
                is_chosen: values.holds(&own),
                values: own,
            }
        };
        let presets = Preset::ALL.iter().map(choice).collect();
        let mut fields = Field::presets(
            words::LEVEL,
            ChoiceStyle::DetailedCards,
            presets,
            &[WIDTH, HEIGHT, MINES],
            values,
        );
        fields.push(Field::pictured(
            LAYOUT,
            layout,
            &[
                icondata_mdi::MdiHeadLightbulb,
                icondata_mdi::MdiArrowExpandAll,
                icondata_mdi::MdiDice5,
            ],
        ));
        let logic = values.word_or(LOGIC, Logic::Any);
        fields.extend(
            (layout == Layout::NoGuess).then(|| Field::keyword(LOGIC, logic, ChoiceStyle::Chips)),
        );
        fields.push(Field::Note(text::description(layout, logic)));
        fields
    }

    fn fallback(&self) -> Option<Fallback> {
        let instead = Spec {
            layout: Layout::Classic,
            logic: Logic::Any,
            ..*self
        };
        Some(Fallback {
            reason: self.why_no_fair_board(),
            offer: text::PLAY_CLASSIC,
            instead: Recipe::of::<Mines>(&instead),
        })
    }
}
