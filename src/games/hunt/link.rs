//! What decides a generated hunt, and its values in a link.

use std::ops::RangeInclusive;

use super::text;
use crate::engine::link::{BadValue, Param, Query, SizeParam};
use crate::grid::{Seed, Size};
use crate::text::{Keyword, keywords, words};

pub const SIZE: SizeParam =
    SizeParam::new(Size::new(25, 25), SIDES).labelled(text::COLUMNS, text::ROWS);
pub const LEVEL: Param<Level> = Param::word("level", words::LEVEL, Level::Easy);
pub const MODE: Param<Mode> = Param::word("mode", text::MODE, Mode::Live).optional();
pub const SIDES: RangeInclusive<u16> = 5..=50;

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
    pub fn harder(self) -> Option<Level> {
        Level::ALL.get(self as usize + 1).copied()
    }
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
    Mode {
        Live = "live",
        Turns = "turns",
        /// What Expedition was up to version 3. Only its saves, records and challenges lead here.
        OldExpedition = "old-expedition",
    }
}

/// Everything that decides a generated hunt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spec {
    /// An expedition sets its own size and level, round by round.
    pub size: Size,
    pub level: Level,
    pub mode: Mode,
    pub seed: Seed,
}

impl Spec {
    /// The values that a link leaves out.
    pub const STANDARD: Spec = Spec {
        size: SIZE.standard,
        level: LEVEL.standard,
        mode: MODE.standard,
        seed: Seed(0),
    };
}

pub(super) fn read(values: &Query, seed: Seed) -> Result<Spec, BadValue> {
    let mode = MODE.read(values)?;
    if mode == Mode::OldExpedition {
        return Ok(Spec {
            mode,
            seed,
            ..Spec::STANDARD
        });
    }
    Ok(Spec {
        size: SIZE.read(values)?,
        level: LEVEL.read(values)?,
        mode,
        seed,
    })
}

pub(super) fn category(spec: &Spec) -> Query {
    Query::default()
        .with_size(spec.size)
        .with(LEVEL, spec.level)
        .with(MODE, spec.mode)
}
