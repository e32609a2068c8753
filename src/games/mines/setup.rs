//! The minefields on offer, and the form for choosing one.

use super::link::{LAYOUT, LOGIC, Logic, MINES, START};
use super::{Layout, Mines, Preset, Spec, text};
use crate::engine::Date;
use crate::engine::game::{Art, Choice, ChoiceStyle, Fallback, Field, Ladder, ScreenShape, Setup};
use crate::engine::link::{BadValue, HEIGHT, ParamName, Query, Recipe, WIDTH};
use crate::engine::scene::sprites;
use crate::grid::{Pos, Seed, Size};
use crate::text::{Keyword, Lang, Named, Phrase, format, words};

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

const DAILY_SIZE: Size = Size::new(10, 13);

impl Spec {
    /// Whether the page lays the mines itself. Other no-guess boards can take seconds, so they go to the worker.
    pub(super) fn is_quick_to_lay(&self) -> bool {
        let is_like_a_daily = self.size == DAILY_SIZE && WEEK.contains(&(self.mines, self.logic));
        let is_quick_preset = self.as_preset().is_some_and(|preset| {
            preset == Preset::Beginner || matches!(self.logic, Logic::Any | Logic::Simple)
        });
        self.layout != Layout::NoGuess || is_quick_preset || is_like_a_daily
    }
}

impl Setup for Spec {
    fn params() -> &'static [ParamName] {
        &[
            WIDTH,
            HEIGHT,
            MINES.name,
            LAYOUT.name,
            LOGIC.name,
            START.name,
        ]
    }

    fn seed(&self) -> Seed {
        self.seed
    }

    fn adjustment(&self, lang: Lang, _: &Query) -> Option<String> {
        self.is_too_narrow_for_logic()
            .then(|| lang.text(text::TOO_NARROW))
    }

    fn opening(&self) -> Query {
        Query::default().with(START, self.start)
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
        let (mines, logic) = WEEK[date.weekday() as usize];
        Some(Spec {
            size: DAILY_SIZE,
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
        let layout = LAYOUT.shown(values);
        let choice = |&preset: &Preset| {
            let Spec { size, mines, .. } = Spec::preset(preset, layout);
            let own = Query::default().with_size(size).with(MINES, mines);
            Choice {
                art: Some(Art::Sprite(
                    [sprites::CHICK, sprites::FLAG, sprites::BOMB, sprites::PALM][preset as usize],
                )),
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
            &[WIDTH, HEIGHT, MINES.name],
            values,
        );
        let mut more = vec![LAYOUT.cards(
            values,
            &[sprites::LIGHT_BULB, sprites::SPARKLES, sprites::DICE],
        )];
        if layout == Layout::NoGuess {
            more.push(LOGIC.chips(values));
        }
        more.push(Field::Note(text::description(layout, LOGIC.shown(values))));
        fields.push(Field::More(more));
        fields
    }

    fn ladder(&self) -> Option<&'static Ladder> {
        self.as_preset()?.ladder()
    }

    fn tabs(&self) -> Vec<(Phrase, Recipe)> {
        let tab = |preset: Preset| {
            (
                preset.name(),
                Recipe::of::<Mines>(&Spec {
                    logic: self.logic,
                    ..Spec::preset(preset, self.layout)
                }),
            )
        };
        [Preset::Beginner, Preset::Intermediate, Preset::Expert]
            .map(tab)
            .into()
    }

    fn harder(&self) -> Option<Recipe> {
        let preset = match self.as_preset()? {
            Preset::Beginner | Preset::Relaxed => Preset::Intermediate,
            Preset::Intermediate => Preset::Expert,
            Preset::Expert => return None,
        };
        Some(Recipe::of::<Mines>(&Spec {
            logic: self.logic,
            ..Spec::preset(preset, self.layout)
        }))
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
