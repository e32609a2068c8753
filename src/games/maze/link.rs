//! What decides a generated maze, and its values in a link.

use std::ops::RangeInclusive;

use super::gallery::Hidden;
use super::shape::{Outline, SHAPE};
use super::{hidden, text};
use crate::engine::link::{Allowed, BadValue, Param, Query, SizeParam, Spell, whole};
use crate::games::maze::Shape;
use crate::grid::{Seed, Size};
use crate::text::{Keyword, keywords, words};

pub const SIDES: RangeInclusive<u16> = 5..=1025;
pub const TILES: SizeParam = SizeParam::new(Size::new(51, 51), SIDES);
pub const LEVEL: Param<Level> = Param::word("level", words::LEVEL, Level::Medium);
pub const ALGORITHM: Param<Algorithm> =
    Param::word("algo", text::GENERATOR, Algorithm::Backtracker);
pub const REVEAL: Param<Option<Hidden>> =
    Param::new("reveal", text::HIDDEN_PICTURE, None, |word| match word {
        "" => Ok(None),
        _ => Hidden::from_word(word)
            .map(Some)
            .ok_or(Allowed::Explained(text::NO_SUCH_PICTURE)),
    });
/// The rooms across a maze with a hidden picture.
pub const ACROSS: Param<u16> = Param::new("across", words::SIZE, 28, |text| whole(text, 20..=100));
pub const LOOPS: Param<bool> = Param::switch("loops", text::LOOPS, false).optional();
pub const FOG: Param<bool> = Param::switch("fog", text::FOG, false).optional();

impl Spell for Hidden {
    fn spell(&self) -> String {
        self.word().to_owned()
    }
}

keywords! {
    /// The band of [`Rating`](super::Rating) that a maze is brought into.
    Level { Easy = "easy", Medium = "medium", Hard = "hard", /** As carved. */ Natural = "natural" }
}

keywords! {
    /// A way to carve a perfect maze.
    Algorithm {
        Backtracker = "backtracker",
        Prim = "prim",
        Kruskal = "kruskal",
        Wilson = "wilson",
        Eller = "eller",
        Division = "division",
    }
}

impl Algorithm {
    /// The first so many need only to know which rooms touch. The others need rows and columns.
    pub const FOR_ANY_SHAPE: usize = 4;

    pub fn carves_any_shape(self) -> bool {
        (self as usize) < Algorithm::FOR_ANY_SHAPE
    }
}

/// Everything that decides a generated maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spec {
    /// `None` for a square maze.
    pub outline: Option<Outline>,
    /// The picture that its route draws. Such a maze is square, and has no level, generator or loops.
    pub hidden: Option<Hidden>,
    /// The size of a square maze. Both sides are odd, and count walls as tiles.
    pub size: Size,
    pub level: Level,
    pub algorithm: Algorithm,
    pub loops: bool,
    pub fog: bool,
    pub seed: Seed,
}

impl Spec {
    /// The values that a link leaves out.
    pub const STANDARD: Spec = Spec {
        outline: None,
        hidden: None,
        size: TILES.standard,
        level: LEVEL.standard,
        algorithm: ALGORITHM.standard,
        loops: LOOPS.standard,
        fog: FOG.standard,
        seed: Seed(0),
    };
}

/// An even side is rounded up.
pub(super) fn read(values: &Query, seed: Seed) -> Result<Spec, BadValue> {
    if let Some(hidden) = read_hidden(values)? {
        let size = hidden::size(ACROSS.read(values)?);
        return Ok(Spec {
            hidden: Some(hidden),
            size,
            level: Level::Natural,
            fog: FOG.read(values)?,
            seed,
            ..Spec::STANDARD
        });
    }
    let outline = Outline::read(values)?;
    let size = if outline.is_some() {
        Spec::STANDARD.size
    } else {
        TILES.read(values)?
    };
    let algorithm = ALGORITHM.read(values)?;
    if outline.is_some() && !algorithm.carves_any_shape() {
        let allowed = Allowed::Words(&Algorithm::WORDS[..Algorithm::FOR_ANY_SHAPE]);
        return Err(ALGORITHM.name.refusal(values, allowed));
    }
    Ok(Spec {
        outline,
        hidden: None,
        size: Size::new(size.w | 1, size.h | 1),
        level: LEVEL.read(values)?,
        algorithm,
        loops: LOOPS.read(values)?,
        fog: FOG.read(values)?,
        seed,
    })
}

pub(super) fn read_hidden(values: &Query) -> Result<Option<Hidden>, BadValue> {
    match REVEAL.read(values)? {
        None if SHAPE.read(values)? == Shape::Hidden => Ok(Some(Hidden::Any)),
        hidden => Ok(hidden),
    }
}

pub(super) fn category(spec: &Spec) -> Query {
    if spec.hidden.is_some() {
        return Query::default()
            .with(REVEAL, spec.hidden)
            .with(ACROSS, spec.size.w / 2)
            .with(FOG, spec.fog);
    }
    spec.outline
        .as_ref()
        .map_or_else(|| Query::default().with_size(spec.size), Outline::values)
        .with(LEVEL, spec.level)
        .with(ALGORITHM, spec.algorithm)
        .with(LOOPS, spec.loops)
        .with(FOG, spec.fog)
}
