//! What decides a generated maze, and its values in a link.

use super::{Maze, text};
use crate::engine::Keyword;
use crate::engine::game::Game;
use crate::engine::keywords;
use crate::engine::link::{BadValue, FAIR, HEIGHT, Link, Param, Query, WIDTH};
use crate::engine::text::{Lang, format, words};
use crate::grid::{Seed, Size};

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

/// Everything that decides a generated maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spec {
    /// Both sides are odd, and count walls as tiles.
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
        size: Size::new(51, 51),
        level: Level::Medium,
        algorithm: Algorithm::Backtracker,
        loops: false,
        loops_keep_level: false,
        fog: false,
        seed: Seed(0),
    };
}

impl Link for Spec {
    const PARAMS: &'static [Param] = &[WIDTH, HEIGHT, LEVEL, ALGORITHM, LOOPS, FOG];

    /// An even side is rounded up.
    fn read(values: &Query, seed: Seed) -> Result<Spec, BadValue> {
        let size = values.size(Spec::STANDARD.size, &Maze::INFO.sides)?;
        Ok(Spec {
            size: Size::new(size.w | 1, size.h | 1),
            level: values.word(LEVEL, Spec::STANDARD.level)?,
            algorithm: values.word(ALGORITHM, Spec::STANDARD.algorithm)?,
            loops: values.switch(LOOPS)?,
            loops_keep_level: values.switch(LOOPS)? && values.switch(FAIR)?,
            fog: values.switch(FOG)?,
            seed,
        })
    }

    fn category(&self) -> Query {
        Query::default()
            .with_size(self.size)
            .with(LEVEL, self.level.word())
            .with(ALGORITHM, self.algorithm.word())
            .with_switch(LOOPS, self.loops)
            .with_switch(FOG, self.fog)
    }

    fn seed(&self) -> Seed {
        self.seed
    }

    fn opening(&self) -> Query {
        Query::default().with_switch(FAIR, self.loops_keep_level)
    }

    fn adjustment(&self, lang: Lang, values: &Query) -> Option<String> {
        let asked = values.size(self.size, &Maze::INFO.sides).ok()?;
        (asked != self.size).then(|| lang.fill(text::ROUNDED, &[&format::size(self.size)]))
    }
}
