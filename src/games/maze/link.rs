//! What decides a generated maze, and its values in a link.

use super::Maze;
use super::shape::Outline;
use super::text;
use crate::engine::game::Game;
use crate::engine::link::Allowed;
use crate::engine::link::BadValue;
use crate::engine::link::FAIR;
use crate::engine::link::Param;
use crate::engine::link::Query;
use crate::grid::Seed;
use crate::grid::Size;
use crate::text::Keyword;
use crate::text::keywords;
use crate::text::words;

pub const LEVEL: Param = Param {
    name: "level",
    label: words::LEVEL,
};
pub const ALGORITHM: Param = Param {
    name: "algo",
    label: text::GENERATOR,
};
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
        size: Size::new(size.w | 1, size.h | 1),
        level: values.word(LEVEL, Spec::STANDARD.level)?,
        algorithm,
        loops: values.switch(LOOPS)?,
        loops_keep_level,
        fog: values.switch(FOG)?,
        seed,
    })
}

pub(super) fn category(spec: &Spec) -> Query {
    spec.outline
        .as_ref()
        .map_or_else(|| Query::default().with_size(spec.size), Outline::values)
        .with(LEVEL, spec.level.word())
        .with(ALGORITHM, spec.algorithm.word())
        .with_switch(LOOPS, spec.loops)
        .with_switch(FOG, spec.fog)
}
