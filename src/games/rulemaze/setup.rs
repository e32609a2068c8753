//! The mazes with a rule that are on offer, their links, and the form for choosing one.

use std::ops::RangeInclusive;

use super::layout::Rule;
use super::{RuleMaze, text};
use crate::engine::Date;
use crate::engine::game::{Art, Choice, ChoiceStyle, Field, ScreenShape, Setup};
use crate::engine::link::{
    Allowed, BadValue, HEIGHT, Param, ParamName, Query, Recipe, SizeParam, WIDTH,
};
use crate::engine::scene::{Sprite, sprites};
use crate::games::hunt::Level;
use crate::games::maze::{self, FOG, REVEAL, SHAPE, Shape};
use crate::grid::{Seed, Size};
use crate::text::{Keyword, Lang, Named, format, words};

pub const SIDES: RangeInclusive<u16> = 11..=41;
const MEDIUM: Size = Size::new(21, 25);

pub const RULE: Param<Rule> = Param::word("rule", text::RULE, Rule::Bridges);
const TILES: SizeParam = SizeParam::new(MEDIUM, SIDES);
const LEVEL: Param<Level> = Param::word("level", words::LEVEL, Level::Medium);

/// The daily maze's rule, from Monday. On the other days it has a shape instead.
const WEEK: [Option<(Rule, Level)>; 7] = [
    None,
    Some((Rule::Bridges, Level::Medium)),
    None,
    Some((Rule::Keys, Level::Medium)),
    Some((Rule::Ice, Level::Hard)),
    None,
    Some((Rule::NoLeft, Level::Medium)),
];

/// Everything that decides a maze with a rule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spec {
    pub rule: Rule,
    /// Both sides are odd, and count walls as tiles.
    pub size: Size,
    pub level: Level,
    pub fog: bool,
    pub seed: Seed,
}

impl Spec {
    pub fn deal(&self) -> RuleMaze {
        RuleMaze::new(
            super::generate(&[self.rule], self.size, self.level, self.seed),
            self.fog,
        )
    }
}

/// The choice of a rule or of none, which takes the form from one game to the other.
pub fn rule_field(values: &Query) -> Field {
    let chosen = RULE.read(values).ok().filter(|_| RULE.is_in(values));
    let pictures = [
        sprites::DUCK,
        sprites::KEY,
        sprites::PENGUIN,
        sprites::TOP_CAR,
    ];
    let none = Choice {
        art: Some(Art::Sprite(sprites::MOUSE)),
        label: text::NONE,
        detail: None,
        values: Query::default().with_text(RULE.name, ""),
        is_chosen: chosen.is_none(),
    };
    let with_rule = |(&rule, picture): (&Rule, Sprite)| {
        let mut own = RULE
            .set_to(rule)
            .with(SHAPE, Shape::Square)
            .with(REVEAL, None)
            .with(LEVEL, LEVEL.shown(values));
        own = own.with_size(TILES.read(values).unwrap_or(MEDIUM));
        Choice {
            art: Some(Art::Sprite(picture)),
            label: rule.name(),
            detail: None,
            values: own,
            is_chosen: chosen == Some(rule),
        }
    };
    let choices = [none]
        .into_iter()
        .chain(Rule::ALL.iter().zip(pictures).map(with_rule))
        .collect();
    Field::Choices {
        label: RULE.name.label,
        style: ChoiceStyle::Cards,
        choices,
    }
}

impl Setup for Spec {
    fn params() -> &'static [ParamName] {
        const { &[RULE.name, WIDTH, HEIGHT, LEVEL.name, FOG.name] }
    }

    /// An even side is rounded up.
    fn read(values: &Query, seed: Seed) -> Result<Spec, BadValue> {
        let Size { w, h } = TILES.read(values)?;
        if SHAPE.read(values)? != Shape::Square {
            return Err(SHAPE
                .name
                .refusal(values, Allowed::Explained(text::ONLY_SQUARE)));
        }
        Ok(Spec {
            rule: RULE.read(values)?,
            size: Size::new(w | 1, h | 1),
            level: LEVEL.read(values)?,
            fog: FOG.read(values)?,
            seed,
        })
    }

    fn first(screen: ScreenShape) -> Spec {
        Spec {
            rule: RULE.standard,
            size: screen.orient(MEDIUM),
            level: LEVEL.standard,
            fog: false,
            seed: Seed(0),
        }
    }

    fn daily(date: Date) -> Option<Spec> {
        let (rule, level) = WEEK[date.weekday() as usize]?;
        Some(Spec {
            rule,
            size: MEDIUM,
            level,
            fog: false,
            seed: Seed(date.0.into()),
        })
    }

    fn form(values: &Query, _: Lang, screen: ScreenShape) -> Vec<Field> {
        let sizes = [
            (words::SMALL, Size::new(13, 17)),
            (words::MIDDLING, MEDIUM),
            (words::LARGE, Size::new(31, 41)),
        ];
        let mut fields = vec![
            rule_field(values),
            Field::Note(text::lesson(RULE.shown(values))),
        ];
        fields.extend(Field::sizes(&sizes, &TILES.names, values, screen));
        fields.extend([
            LEVEL.chips(values),
            Field::More(vec![Field::Switches(vec![FOG.name])]),
        ]);
        fields
    }

    fn category(&self) -> Query {
        RULE.set_to(self.rule)
            .with_size(self.size)
            .with(LEVEL, self.level)
            .with(FOG, self.fog)
    }

    fn seed(&self) -> Seed {
        self.seed
    }

    fn title(&self, lang: Lang) -> Vec<String> {
        vec![lang.text(self.rule.name()), lang.text(self.level.name())]
    }

    fn details(&self, lang: Lang) -> Vec<String> {
        [format::size(self.size)]
            .into_iter()
            .chain(self.fog.then(|| lang.text(maze::text::FOG)))
            .collect()
    }

    fn adjustment(&self, lang: Lang, values: &Query) -> Option<String> {
        (TILES.read(values).ok()? != self.size)
            .then(|| lang.fill(maze::text::ROUNDED, &[&format::size(self.size)]))
    }

    fn harder(&self) -> Option<Recipe> {
        Some(Recipe::of::<RuleMaze>(&Spec {
            level: self.level.harder()?,
            ..*self
        }))
    }
}
