//! The mazes on offer, and the form for choosing one.

use super::gallery::Hidden;
use super::link::{ACROSS, ALGORITHM, FOG, LEVEL, LOOPS, REVEAL, TILES, read_hidden};
use super::shape::{Outline, PICTURE, SHAPE, SIZE, Shape};
use super::{Algorithm, Level, Maze, Spec, text};
use crate::engine::Date;
use crate::engine::game::{Art, Choice, ChoiceStyle, Field, ScreenShape, Setup};
use crate::engine::link::{BadValue, HEIGHT, Param, ParamName, Query, Recipe, Route, WIDTH};
use crate::engine::scene::sprites;
use crate::games::maze::Silhouette;
use crate::grid::{Rng, Seed, Size};
use crate::text::{Keyword, Lang, Named, Phrase, format, words};

/// The page on which a maze is given the shape of a word or a picture.
pub const OWN_SHAPE: Route = Route("shape");

/// Its corridors are wide enough for a child's finger on a tablet, and fit a phone.
const MEDIUM: Size = Size::new(21, 25);
const TALL_MEDIUM: Size = Size::new(21, 31);
/// Wins on Hard lead to larger mazes, up to this side.
const LARGEST_OFFERED: u16 = 101;
/// A generator's thumbnail is as it carved it, with no change for a level.
const THUMBNAIL: &str = "w=21&h=15&level=natural&seed=2";
const SHAPE_THUMBNAIL: &str = "w=13&h=13&level=natural&seed=2";

/// How many cells across the other shapes are offered at.
const SHAPE_SIZES: [(Phrase, u16); 4] = [
    (words::SMALL, 9),
    (words::MIDDLING, SIZE.standard),
    (words::LARGE, 25),
    (words::HUGE, 51),
];

/// The daily maze from Monday: its shape, how many cells across that is, and its level. The date picks a silhouette.
/// On the other days it has a rule instead.
const WEEK: [Option<(Shape, u16, Level)>; 7] = [
    Some((Shape::Outline, 13, Level::Easy)),
    None,
    Some((Shape::Hex, 13, Level::Medium)),
    None,
    None,
    Some((Shape::Circle, 17, Level::Hard)),
    None,
];

const HIDDEN_SIZES: [(Phrase, u16); 3] = [
    (words::SMALL, 20),
    (words::MIDDLING, ACROSS.standard),
    (words::LARGE, 44),
];

impl Setup for Spec {
    fn params() -> &'static [ParamName] {
        &[
            SHAPE.name,
            REVEAL.name,
            WIDTH,
            HEIGHT,
            LEVEL.name,
            ALGORITHM.name,
            LOOPS.name,
            FOG.name,
        ]
    }

    fn seed(&self) -> Seed {
        self.seed
    }

    fn adjustment(&self, lang: Lang, values: &Query) -> Option<String> {
        let asked = TILES.read(values).ok()?;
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
            screen.orient(medium(screen))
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
        let (shape, size, level) = WEEK[date.weekday() as usize]?;
        let spec = Spec {
            level,
            seed,
            ..Spec::STANDARD
        };
        let outline = match shape {
            Shape::Outline => Outline::True {
                of: Silhouette::ALL[Rng::new(seed).below(Silhouette::ALL.len())],
                size,
            },
            _ => Outline::Named { shape, size },
        };
        Some(Spec {
            outline: Some(outline),
            ..spec
        })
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

    fn harder(&self) -> Option<Recipe> {
        let Size { w, h } = self.size;
        let harder = match self.level {
            _ if self.hidden.is_some() => return None,
            Level::Easy => Spec {
                level: Level::Medium,
                ..self.clone()
            },
            Level::Medium | Level::Natural => Spec {
                level: Level::Hard,
                ..self.clone()
            },
            Level::Hard if self.outline.is_none() && w.max(h) + 10 <= LARGEST_OFFERED => Spec {
                size: Size::new(w + 10, h + 10),
                ..self.clone()
            },
            Level::Hard => return None,
        };
        Some(Recipe::of::<Maze>(&harder))
    }

    /// The form keeps a size for each kind of maze, so that changing the shape back loses nothing.
    fn form_values(&self, screen: ScreenShape) -> Query {
        let mut values = Query::default()
            .with_size(Spec::first(screen).size)
            .with(SIZE, SIZE.standard)
            .with(ACROSS, ACROSS.standard);
        values.merge(&self.category());
        values
    }

    fn form(values: &Query, lang: Lang, screen: ScreenShape) -> Vec<Field> {
        let algorithm = ALGORITHM.shown(values);
        let hidden = read_hidden(values).ok().flatten();
        let shape = if hidden.is_some() {
            Shape::Hidden
        } else {
            SHAPE.shown(values)
        };
        let mut generators = ALGORITHM.choices(values);
        let mut fields = vec![
            crate::games::rulemaze::rule_field(values),
            shapes(shape, algorithm),
            Field::Link {
                label: text::OWN_SHAPE,
                route: OWN_SHAPE,
            },
        ];
        match shape {
            Shape::Square => {
                let sizes = [
                    (words::SMALL, Size::new(11, 13)),
                    (words::MIDDLING, medium(screen)),
                    (words::LARGE, Spec::STANDARD.size),
                    (words::HUGE, Size::new(101, 101)),
                ];
                fields.extend(Field::sizes(&sizes, &TILES.names, values, screen));
            }
            Shape::Mask => {}
            Shape::Hidden => {
                // The finer pictures are blobs at any but the largest size.
                let is_large = ACROSS.shown(values) >= HIDDEN_SIZES[HIDDEN_SIZES.len() - 1].1;
                let pictures = Hidden::all()
                    .filter(|&picture| is_large || picture.is_plain() || Some(picture) == hidden);
                fields.push(gallery(REVEAL.name, pictures, hidden));
                fields.extend(sizes_across(&HIDDEN_SIZES, ACROSS, values, lang));
                fields.extend([
                    Field::Note(text::HIDDEN_IS),
                    Field::Switches(vec![FOG.name]),
                ]);
                return fields;
            }
            Shape::Outline => {
                let chosen = Hidden::Silhouette(PICTURE.shown(values));
                fields.push(gallery(
                    PICTURE.name,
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
            LEVEL.chips(values),
            Field::More(vec![
                Field::Choices {
                    label: ALGORITHM.name.label,
                    style: ChoiceStyle::Thumbnails(Query::parse(THUMBNAIL)),
                    choices: generators,
                },
                Field::Note(text::description(algorithm)),
                Field::Switches(vec![LOOPS.name, FOG.name]),
            ]),
        ]);
        fields
    }
}

/// It fills a phone.
fn medium(screen: ScreenShape) -> Size {
    if screen.is_tall { TALL_MEDIUM } else { MEDIUM }
}

fn shapes(chosen: Shape, algorithm: Algorithm) -> Field {
    let mut choices = SHAPE.choices(&SHAPE.set_to(chosen));
    // The gallery has a better heart and star.
    choices.drain(Shape::Heart as usize..=Shape::Mask as usize);
    for choice in &mut choices {
        let shape = SHAPE.shown(&choice.values);
        let is_hidden = shape == Shape::Hidden;
        choice
            .values
            .merge(&REVEAL.set_to(is_hidden.then_some(Hidden::Any)));
        choice.art = is_hidden.then_some(Art::Sprite(sprites::MAGNIFIER));
        if shape != Shape::Square && !algorithm.carves_any_shape() {
            choice.values.merge(&ALGORITHM.set_to(ALGORITHM.standard));
        }
    }
    Field::Choices {
        label: SHAPE.name.label,
        style: ChoiceStyle::Thumbnails(Query::parse(SHAPE_THUMBNAIL).with(SIZE, 9)),
        choices,
    }
}

fn gallery(
    name: ParamName,
    pictures: impl Iterator<Item = Hidden>,
    chosen: Option<Hidden>,
) -> Field {
    let choice = |picture: Hidden| Choice {
        label: picture.name(),
        detail: None,
        values: Query::default().with_text(name, picture.word()),
        is_chosen: Some(picture) == chosen,
        art: Some(Art::Silhouette(picture.glyph())),
    };
    Field::Choices {
        label: name.label,
        style: ChoiceStyle::Gallery,
        choices: pictures.map(choice).collect(),
    }
}

fn sizes_across(
    sizes: &[(Phrase, u16)],
    param: Param<u16>,
    values: &Query,
    lang: Lang,
) -> Vec<Field> {
    let choice = |&(label, size): &(Phrase, u16)| {
        let own = param.set_to(size);
        Choice {
            art: None,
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
        &[param.name],
        values,
    )
}
