//! What decides a generated maze, and its values in a link.

use std::ops::RangeInclusive;

use super::gallery::Hidden;
use super::shape::{Outline, SHAPE};
use super::{Maze, hidden, text};
use crate::engine::game::Game;
use crate::engine::link::{Allowed, BadValue, FAIR, Param, Query};
use crate::games::maze::Shape;
use crate::grid::{Seed, Size};
use crate::text::{Keyword, keywords, words};

pub const LEVEL: Param = Param {
    name: "level",
    label: words::LEVEL,
};
pub const ALGORITHM: Param = Param {
    name: "algo",
    label: text::GENERATOR,
};
pub const REVEAL: Param = Param {
    name: "reveal",
    label: text::HIDDEN_PICTURE,
};
/// The rooms across a maze with a hidden picture.
pub const ACROSS: Param = Param {
    name: "across",
    label: words::SIZE,
};
pub const STANDARD_ACROSS: u16 = 28;
const ACROSS_RANGE: RangeInclusive<u16> = 20..=100;
pub const LOOPS: Param = Param {
    name: "loops",
    label: text::LOOPS,
};
pub const FOG: Param = Param {
    name: "fog",
    label: text::FOG,
};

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
    /// Whether a loop is added only if the maze stays in its band.
    pub loops_keep_level: bool,
    pub fog: bool,
    pub seed: Seed,
}

impl Spec {
    /// The values that a link leaves out.
    pub const STANDARD: Spec = Spec {
        outline: None,
        hidden: None,
        size: Size::new(51, 51),
        level: Level::Medium,
        algorithm: Algorithm::Backtracker,
        loops: false,
        loops_keep_level: false,
        fog: false,
        seed: Seed(0),
    };
}

/// An even side is rounded up.
pub(super) fn read(values: &Query, seed: Seed) -> Result<Spec, BadValue> {
    if let Some(hidden) = read_hidden(values)? {
        let size = hidden::size(values.side(ACROSS, STANDARD_ACROSS, &ACROSS_RANGE)?);
        return Ok(Spec {
            hidden: Some(hidden),
            size,
            level: Level::Natural,
            fog: values.switch(FOG)?,
            seed,
            ..Spec::STANDARD
        });
    }
    let outline = Outline::read(values)?;
    let size = if outline.is_some() {
        Spec::STANDARD.size
    } else {
        values.size(Spec::STANDARD.size, &Maze::INFO.sides)?
    };
    let algorithm = values.word(ALGORITHM, Spec::STANDARD.algorithm)?;
    if outline.is_some() && !algorithm.carves_any_shape() {
        return Err(BadValue {
            param: ALGORITHM,
            value: algorithm.word().to_owned(),
            allowed: Allowed::Words(&Algorithm::WORDS[..Algorithm::FOR_ANY_SHAPE]),
        });
    }
    // Shapes came after that check, so they all have it.
    let loops_keep_level = values.switch(LOOPS)? && (values.switch(FAIR)? || outline.is_some());
    Ok(Spec {
        outline,
        hidden: None,
        size: Size::new(size.w | 1, size.h | 1),
        level: values.word(LEVEL, Spec::STANDARD.level)?,
        algorithm,
        loops: values.switch(LOOPS)?,
        loops_keep_level,
        fog: values.switch(FOG)?,
        seed,
    })
}

pub(super) fn read_hidden(values: &Query) -> Result<Option<Hidden>, BadValue> {
    match values.get(REVEAL).unwrap_or_default() {
        "" => Ok((values.word(SHAPE, Shape::Square)? == Shape::Hidden).then_some(Hidden::Any)),
        word => Hidden::from_word(word)
            .map(Some)
            .ok_or_else(|| values.refusal(REVEAL, text::NO_SUCH_PICTURE)),
    }
}

pub(super) fn category(spec: &Spec) -> Query {
    if let Some(hidden) = spec.hidden {
        return Query::default()
            .with(REVEAL, hidden.word())
            .with(ACROSS, spec.size.w / 2)
            .with_switch(FOG, spec.fog);
    }
    spec.outline
        .as_ref()
        .map_or_else(|| Query::default().with_size(spec.size), Outline::values)
        .with(LEVEL, spec.level.word())
        .with(ALGORITHM, spec.algorithm.word())
        .with_switch(LOOPS, spec.loops)
        .with_switch(FOG, spec.fog)
}
