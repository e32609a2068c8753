//! What decides a generated hunt, and its values in a link.

use super::{Hunt, text};
use crate::engine::game::Game;
use crate::engine::link::{BadValue, FAIR, Param, Query};
use crate::grid::{Seed, Size};
use crate::text::{Keyword, keywords, words};

pub const COLUMNS: Param = Param {
    name: "w",
    label: text::COLUMNS,
};
pub const ROWS: Param = Param {
    name: "h",
    label: text::ROWS,
};
pub const LEVEL: Param = Param {
    name: "level",
    label: words::LEVEL,
};
pub const MODE: Param = Param {
    name: "mode",
    label: text::MODE,
};

keywords! {
    /// How crowded a map is, and how often its enemies step.
    Level { Easy = "easy", Medium = "medium", Hard = "hard" }
}

/// What a level sets. Links depend on every number.
pub struct Tuning {
    pub wall_percent: usize,
    pub enemy_percent: usize,
    /// How much further than the fair minimum the treasure may lie. This sets the level's win rate.
    pub slack_percent: u32,
    /// The time between the enemies' steps, when they move by the clock.
    pub beat_ms: u32,
    /// The player's moves between the enemies' steps, when they move by turns.
    pub moves_per_beat: u32,
}

impl Level {
    pub fn tuning(self) -> Tuning {
        match self {
            Level::Easy => Tuning {
                wall_percent: 25,
                enemy_percent: 4,
                slack_percent: 40,
                beat_ms: 1000,
                moves_per_beat: 5,
            },
            Level::Medium => Tuning {
                wall_percent: 30,
                enemy_percent: 8,
                slack_percent: 30,
                beat_ms: 800,
                moves_per_beat: 4,
            },
            Level::Hard => Tuning {
                wall_percent: 35,
                enemy_percent: 12,
                slack_percent: 20,
                beat_ms: 600,
                moves_per_beat: 3,
            },
        }
    }
}

keywords! {
    /// When the enemies step, and whether there is more than one round.
    Mode { Live = "live", Turns = "turns", Expedition = "expedition" }
}

/// Everything that decides a generated hunt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spec {
    /// An expedition sets its own size and level, round by round.
    pub size: Size,
    pub level: Level,
    pub mode: Mode,
    /// Whether an expedition deals only maps that need no luck. A single map is checked by choosing its seed.
    pub fair: bool,
    pub seed: Seed,
}

impl Spec {
    /// The values that a link leaves out.
    pub const STANDARD: Spec = Spec {
        size: Size::new(25, 25),
        level: Level::Easy,
        mode: Mode::Live,
        fair: false,
        seed: Seed(0),
    };
}

pub(super) fn read(values: &Query, seed: Seed) -> Result<Spec, BadValue> {
    let standard = Spec::STANDARD;
    let mode = values.word(MODE, standard.mode)?;
    if mode == Mode::Expedition {
        return Ok(Spec {
            mode,
            fair: values.switch(FAIR)?,
            seed,
            ..standard
        });
    }

    let w = values.side(COLUMNS, standard.size.w, &Hunt::INFO.sides)?;
    let h = values.side(ROWS, standard.size.h, &Hunt::INFO.sides)?;
    Ok(Spec {
        size: Size::new(w, h),
        level: values.word(LEVEL, standard.level)?,
        mode,
        seed,
        ..standard
    })
}

pub(super) fn category(spec: &Spec) -> Query {
    let values = Query::default()
        .with_size(spec.size)
        .with(LEVEL, spec.level.word());
    if spec.mode == Mode::Live {
        values
    } else {
        values.with(MODE, spec.mode.word())
    }
}
