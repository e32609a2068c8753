//! The mazes on offer, and the form for choosing one.

use super::gallery::Hidden;
use super::link::{ACROSS, ALGORITHM, FOG, LEVEL, LOOPS, REVEAL, STANDARD_ACROSS, read_hidden};
use super::shape::{Outline, PICTURE, SHAPE, SIZE, STANDARD_SIZE, Shape};
use super::{Algorithm, Level, Maze, Spec, text};
use crate::engine::Date;
use crate::engine::game::{Choice, ChoiceStyle, Field, Game, ScreenShape, Setup};
use crate::engine::link::{BadValue, FAIR, HEIGHT, Param, Query, Recipe, WIDTH};
use crate::engine::scene::Glyph;
use crate::games::maze::Silhouette;
use crate::grid::{Rng, Seed, Size};
use crate::text::{Keyword, Lang, Named, Phrase, format, words};

/// Its corridors are wide enough for a child's finger on a tablet, and fit a phone.
const MEDIUM: Size = Size::new(21, 25);
const SIZES: [(Phrase, Size); 4] = [
    (words::SMALL, Size::new(11, 13)),
    (words::MIDDLING, MEDIUM),
    (words::LARGE, Spec::STANDARD.size),
    (words::HUGE, Size::new(101, 101)),
];
/// A generator's thumbnail is as it carved it, with no change for a level.
const THUMBNAIL: &str = "w=21&h=15&level=natural&seed=2";
const SHAPE_THUMBNAIL: &str = "w=13&h=13&level=natural&seed=2";

/// How many cells across the other shapes are offered at.
const SHAPE_SIZES: [(Phrase, u16); 4] = [
    (words::SMALL, 9),
    (words::MIDDLING, STANDARD_SIZE),
    (words::LARGE, 25),
    (words::HUGE, 51),
];

/// The daily maze from Monday: its shape, how many cells across that is, and its level.
const WEEK: [(Shape, u16, Level); 7] = [
    (Shape::Heart, 11, Level::Easy),
    (Shape::Triangle, 15, Level::Easy),
    (Shape::Hex, 13, Level::Medium),
    (Shape::Star, 21, Level::Medium),
    (Shape::Square, 10, Level::Hard),
    (Shape::Circle, 17, Level::Hard),
    (Shape::Heart, 15, Level::Medium),
];

/// Earlier dailies keep the mazes that they had.
const TRUE_OUTLINES_FROM: Date = Date::new(2027, 1, 11);

const HIDDEN_SIZES: [(Phrase, u16); 3] = [
    (words::SMALL, 20),
    (words::MIDDLING, STANDARD_ACROSS),
    (words::LARGE, 44),
];

impl Setup for Spec {
    fn params() -> &'static [Param] {
        &[SHAPE, REVEAL, WIDTH, HEIGHT, LEVEL, ALGORITHM, LOOPS, FOG]
    }

    fn seed(&self) -> Seed {
        self.seed
    }

    fn opening(&self) -> Query {
        Query::default().with_switch(FAIR, self.loops_keep_level && self.outline.is_none())
    }

    fn adjustment(&self, lang: Lang, values: &Query) -> Option<String> {
        let asked = values.size(self.size, &Maze::INFO.sides).ok()?;
        (asked != self.size && self.outline.is_none() && self.hidden.is_none())
            .then(|| lang.fill(text::ROUNDED, &[&format::size(self.size)]))
    }

    fn read(values: &Query, seed: Seed) -> Result<Spec, BadValue> {
        super::link::read(values, seed)
    }

    fn category(&self) -> Query {
        super::link::category(self)
    }

    fn first(screen: ScreenShape) -> Spec {
        let size = if screen.is_phone || screen.is_handheld {
            screen.orient(MEDIUM)
        } else {
            Spec::STANDARD.size
        };
        Spec {
            size,
            ..Spec::STANDARD
        }
    }

    fn daily(date: Date) -> Option<Spec> {
        let seed = Seed(date.0.into());
        Some(match date.day_of_daily_week().map(|day| WEEK[day]) {
            None => Spec {
                size: MEDIUM,
                level: Level::Hard,
                seed,
                ..Spec::STANDARD
            },
            Some((Shape::Square, _, level)) => Spec {
                size: MEDIUM,
                level,
                seed,
                ..Spec::STANDARD
            },
            Some((Shape::Heart | Shape::Star, size, level)) if date >= TRUE_OUTLINES_FROM => {
                let of = Silhouette::ALL[Rng::new(seed).below(Silhouette::ALL.len())];
                Spec {
                    outline: Some(Outline::True { of, size: size + 2 }),
                    level,
                    seed,
                    ..Spec::STANDARD
                }
            }
            Some((shape, size, level)) => Spec {
                outline: Some(Outline::Named { shape, size }),
                level,
                seed,
                ..Spec::STANDARD
            },
        })
    }

    fn made_fair(&self) -> Option<Recipe> {
        Some(Recipe::of::<Maze>(&Spec {
            loops_keep_level: self.loops && self.level != Level::Natural,
            ..self.clone()
        }))
    }

    fn title(&self, lang: Lang) -> Vec<String> {
        let board = match &self.outline {
            Some(outline) => format!("{} {}", lang.say(outline.name()), outline.size()),
            None => format::size(self.size),
        };
        vec![
            lang.text(
                self.hidden
                    .map_or(self.level.name(), |_| text::HIDDEN_PICTURE),
            ),
            board,
        ]
    }

    fn details(&self, lang: Lang) -> Vec<String> {
        let phrases = [
            self.hidden.is_none().then(|| self.algorithm.name()),
            self.loops.then_some(text::LOOPS),
            self.fog.then_some(text::FOG),
        ];
        phrases
            .into_iter()
            .flatten()
            .map(|phrase| lang.text(phrase))
            .collect()
    }

    /// The form keeps a size for each kind of maze, so that changing the shape back loses nothing.
    fn form_values(&self, screen: ScreenShape) -> Query {
        let mut values = Query::default()
            .with_size(Spec::first(screen).size)
            .with(SIZE, STANDARD_SIZE)
            .with(ACROSS, STANDARD_ACROSS);
        values.merge(&self.category());
        values
    }

    fn form(values: &Query, lang: Lang, screen: ScreenShape) -> Vec<Field> {
        let algorithm = values.word_or(ALGORITHM, Spec::STANDARD.algorithm);
        let hidden = read_hidden(values).ok().flatten();
        let shape = if hidden.is_some() {
            Shape::Hidden
        } else {
            values.word_or(SHAPE, Shape::Square)
        };
        let mut generators = Field::choices(ALGORITHM, algorithm);
        let mut fields = vec![
            shapes(shape, algorithm),
            Field::Link {
                label: text::OWN_SHAPE,
                address: "#/shape",
            },
        ];
        match shape {
            Shape::Square => fields.extend(Field::sizes(&SIZES, &[WIDTH, HEIGHT], values, screen)),
            Shape::Mask => {}
            Shape::Hidden => {
                fields.push(gallery(REVEAL, Hidden::all(), hidden));
                fields.extend(sizes_across(&HIDDEN_SIZES, ACROSS, values, lang));
                fields.extend([Field::Note(text::HIDDEN_IS), Field::Switches(vec![FOG])]);
                return fields;
            }
            Shape::Outline => {
                let chosen = Hidden::Silhouette(values.word_or(PICTURE, Silhouette::Heart));
                fields.push(gallery(
                    PICTURE,
                    Silhouette::ALL.iter().map(|&it| Hidden::Silhouette(it)),
                    Some(chosen),
                ));
                fields.extend(sizes_across(&SHAPE_SIZES, SIZE, values, lang));
            }
            _ => fields.extend(sizes_across(&SHAPE_SIZES, SIZE, values, lang)),
        }
        if shape != Shape::Square {
            generators.truncate(Algorithm::FOR_ANY_SHAPE);
        }
        fields.extend([
            Field::keyword(
                LEVEL,
                values.word_or(LEVEL, Spec::STANDARD.level),
                ChoiceStyle::Chips,
            ),
            Field::Choices {
                label: ALGORITHM.label,
                style: ChoiceStyle::Thumbnails(Query::parse(THUMBNAIL)),
                choices: generators,
            },
            Field::Note(text::description(algorithm)),
            Field::Switches(vec![LOOPS, FOG]),
        ]);
        fields
    }
}

fn shapes(chosen: Shape, algorithm: Algorithm) -> Field {
    let mut choices = Field::choices(SHAPE, chosen);
    // The gallery has a better heart and star.
    choices.drain(Shape::Heart as usize..=Shape::Mask as usize);
    for choice in &mut choices {
        let is_hidden = choice.values.get(SHAPE) == Some(Shape::Hidden.word());
        choice
            .values
            .merge(&Query::default().with(REVEAL, if is_hidden { Hidden::Any.word() } else { "" }));
        choice.glyph = is_hidden.then_some(Glyph(icondata_mdi::MdiEyeOutline));
    }
    for choice in choices
        .iter_mut()
        .skip(1)
        .filter(|_| !algorithm.carves_any_shape())
    {
        choice
            .values
            .merge(&Query::default().with(ALGORITHM, Spec::STANDARD.algorithm.word()));
    }
    Field::Choices {
        label: SHAPE.label,
        style: ChoiceStyle::Thumbnails(Query::parse(SHAPE_THUMBNAIL).with(SIZE, 9)),
        choices,
    }
}

fn gallery(param: Param, pictures: impl Iterator<Item = Hidden>, chosen: Option<Hidden>) -> Field {
    let choice = |picture: Hidden| Choice {
        label: picture.name(),
        detail: None,
        values: Query::default().with(param, picture.word()),
        is_chosen: Some(picture) == chosen,
        glyph: Some(picture.glyph()),
    };
    Field::Choices {
        label: param.label,
        style: ChoiceStyle::Gallery,
        choices: pictures.map(choice).collect(),
    }
}

fn sizes_across(sizes: &[(Phrase, u16)], param: Param, values: &Query, lang: Lang) -> Vec<Field> {
    let choice = |&(label, size): &(Phrase, u16)| {
        let own = Query::default().with(param, size);
        Choice {
            glyph: None,
            label,
            detail: Some(lang.fill(text::ACROSS, &[&size])),
            is_chosen: values.holds(&own),
            values: own,
        }
    };
    Field::presets(
        words::SIZE,
        ChoiceStyle::Cards,
        sizes.iter().map(choice).collect(),
        &[param],
        values,
    )
}
