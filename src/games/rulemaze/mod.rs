//! Mazes with a rule: bridges, keys, ice or no left turn. The journey is built on them.

pub mod commentary;
pub mod controls;
mod describe;
pub mod draw;
mod generate;
pub mod help;
mod layout;
pub mod paper;
mod pieces;
mod rating;
pub mod review;
mod rules;
mod search;
mod setup;
pub mod snapshot;
pub mod text;

pub use generate::{generate, is_free};
pub use layout::{Layout, MOST_TREATS, Rule, Spot};
pub use rating::Rating;
#[cfg(test)]
pub use rating::difficulty;
pub use rules::{Move, RuleMaze};
pub use search::Search;
pub use setup::{RULE, Spec, rule_field};

use crate::engine::game::{
    Answerer, CellSizes, Cover, Findings, Game, Help, Host, Info, Jobs, KeyPace, Listing, Played,
    PointerStyle, Snapshot,
};
use crate::engine::session::{AnyPlay, Play};
use crate::games::maze::Maze;

/// A maze with more tiles than this may take longer than a few frames to make.
const QUICK_AREA: usize = 21 * 31;
/// No level of the journey is larger. The search of a larger one would be slow.
const LONGEST_STORED_SIDE: u16 = 61;

pub const CELLS: CellSizes = CellSizes {
    smallest: 4.0,
    comfortable: 16.0,
    largest: 48.0,
};

/// The journey begins from these facts too.
pub const INFO: Info = Info {
    word: "rulemaze",
    name: text::NAME,
    sides: setup::SIDES,
    pointer: PointerStyle::Run {
        at_each_turn: false,
    },
    key_pace: KeyPace {
        delay: 260,
        interval: 130,
    },
    cells_by_mouse: CELLS,
    cells_by_touch: CELLS,
    host: Some(Host {
        game: Maze::INFO,
        name: RULE.name,
        value: None,
        listing: Listing::Behind,
    }),
    ..crate::games::maze::INFO
};

impl Game for RuleMaze {
    const INFO: &'static Info = &INFO;
    const HELP: &'static Help = &help::HELP;
    const COVER: &'static Cover = Maze::COVER;

    type Spec = Spec;
    type Data = snapshot::Data;

    fn deal_quickly(spec: &Spec) -> Option<RuleMaze> {
        (spec.size.area() <= QUICK_AREA).then(|| spec.deal())
    }

    fn into_play(self) -> Box<dyn AnyPlay> {
        Play::new(self, controls::WalkControls::<RuleMaze>::default())
    }
}

impl Jobs for RuleMaze {
    const QUESTIONS: &'static [Answerer] = &[];

    fn deal(spec: &Spec) -> Option<Snapshot> {
        Some(Snapshot::of(&spec.deal()))
    }

    fn review(self, played: &Played<Move>) -> Findings {
        review::review(self, played)
    }
}

#[cfg(test)]
pub mod tests;
