//! What decides a generated minefield, and its values in a link.

use std::ops::RangeInclusive;

use super::text;
use crate::engine::link::{Allowed, BadValue, Param, Query, SizeParam, whole};
use crate::grid::{Pos, Seed, Size};
use crate::text::{Keyword, Phrase, keywords};

pub const SIDES: RangeInclusive<u16> = 2..=255;
pub const SIZE: SizeParam = SizeParam::new(Spec::STANDARD.size, SIDES);
pub const MINES: Param<u32> = Param::new("mines", text::MINE_TOTAL, Spec::STANDARD.mines, |text| {
    whole(text, 0..=u32::MAX.into())
});
pub const LAYOUT: Param<Layout> = Param::word("layout", text::LAYOUT, Spec::STANDARD.layout);
pub const LOGIC: Param<Logic> = Param::word("logic", text::LOGIC, Spec::STANDARD.logic).optional();
pub const START: Param<Option<Pos>> = Param::cell("start", text::FIRST_CELL);

keywords! {
    /// What the mines' places promise.
    Layout {
        /// Logic alone clears the board from the first cell.
        NoGuess = "noguess",
        /// The first cell is a zero.
        Opening = "opening",
        /// The first cell is safe.
        Classic = "classic",
    }
}

keywords! {
    /// How much thought a no-guess board needs.
    Logic { Any = "any", Simple = "simple", Patterns = "patterns", Hard = "hard" }
}

impl Layout {
    /// How many mines fit. The range is empty if the board is too small for the layout.
    pub fn mine_counts(self, size: Size) -> RangeInclusive<u32> {
        let kept_clear = if self == Layout::Classic { 1 } else { 9 };
        1..=(size.area() as u32).saturating_sub(kept_clear)
    }
}

keywords! {
    /// A size and mine total that has a name.
    Preset { Beginner = "beginner", Intermediate = "intermediate", Expert = "expert", Relaxed = "relaxed" }
}

/// Everything that decides a generated minefield.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Spec {
    pub size: Size,
    pub mines: u32,
    pub layout: Layout,
    /// Always `Any` unless the layout is `NoGuess`.
    pub logic: Logic,
    pub seed: Seed,
    /// The first cell opened. The mines' places depend on it.
    pub start: Option<Pos>,
}

impl Spec {
    /// The values that a link leaves out.
    pub const STANDARD: Spec = Spec::preset(Preset::Beginner, Layout::NoGuess);

    pub const fn preset(preset: Preset, layout: Layout) -> Spec {
        let (size, mines) = match preset {
            Preset::Beginner => (Size::new(9, 9), 10),
            Preset::Intermediate => (Size::new(16, 16), 40),
            Preset::Expert => (Size::new(30, 16), 99),
            Preset::Relaxed => (Size::new(24, 24), 57),
        };
        Spec {
            size,
            mines,
            layout,
            seed: Seed(0),
            start: None,
            logic: Logic::Any,
        }
    }

    /// In a board two cells wide, no number tells the two cells of a row apart, so logic needs the mines in pairs.
    pub(super) fn is_too_narrow_for_logic(&self) -> bool {
        self.layout == Layout::NoGuess && self.size.w.min(self.size.h) == 2
    }

    pub fn why_no_fair_board(&self) -> Phrase {
        if self.is_too_narrow_for_logic() {
            text::TOO_NARROW
        } else {
            text::NO_FAIR_BOARD
        }
    }

    pub fn as_preset(&self) -> Option<Preset> {
        Preset::ALL.iter().copied().find(|&preset| {
            let spec = Spec::preset(preset, self.layout);
            spec.size == self.size && spec.mines == self.mines
        })
    }
}

pub(super) fn read(values: &Query, seed: Seed) -> Result<Spec, BadValue> {
    let size = SIZE.read(values)?;
    let layout = LAYOUT.read(values)?;
    let mines = MINES.read_with(values, |text| match *layout.mine_counts(size).end() {
        0 => Err(Allowed::Explained(text::NO_ROOM)),
        most => whole(text, 1..=most.into()),
    })?;
    let logic = LOGIC.read(values)?;
    Ok(Spec {
        size,
        logic: if layout == Layout::NoGuess {
            logic
        } else {
            Logic::Any
        },
        mines,
        layout,
        seed,
        start: START.read_on(values, size)?,
    })
}

pub(super) fn category(spec: &Spec) -> Query {
    Query::default()
        .with_size(spec.size)
        .with(MINES, spec.mines)
        .with(LAYOUT, spec.layout)
        .with(LOGIC, spec.logic)
}
