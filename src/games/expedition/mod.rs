//! Expedition: Treasure Hunt as an arcade run of twelve rounds.

#[cfg(any(test, feature = "bench"))]
pub mod bots;
mod commentary;
mod controls;
mod describe;
mod draw;
mod enemies;
mod film;
mod generate;
mod help;
mod map;
pub mod places;
mod prizes;
mod relics;
mod review;
mod rounds;
mod rules;
mod setup;
mod snapshot;
mod solve;
pub mod text;
mod walker;
mod world;

#[cfg(any(test, feature = "bench"))]
pub use rules::Pace;
pub use rules::{Expedition, Spec};

use crate::engine::game::{
    Answerer, CellSizes, Cover, Findings, Game, Help, Host, Info, Jobs, KeyPace, Listing, Played,
    PointerStyle, Preferences, Score, Snapshot, Tips,
};
use crate::engine::scene::Ink;
use crate::engine::session::{AnyPlay, Play};
use crate::games::hunt::{self, Hunt};

const CELLS: CellSizes = CellSizes {
    smallest: 8.0,
    comfortable: 28.0,
    largest: 64.0,
};

impl Game for Expedition {
    const INFO: &'static Info = &Info {
        word: "expedition",
        name: hunt::text::EXPEDITION,
        pitch: text::PITCH,
        goal: text::GOAL,
        accent: Ink::Amber,
        sides: 2..=rounds::LARGEST.h,
        tips: Tips {
            by_keys: text::TIP_BY_KEYS,
            by_touch: text::TIP_BY_TOUCH,
        },
        pointer: PointerStyle::Run { at_each_turn: true },
        key_pace: KeyPace {
            delay: 300,
            interval: 200,
        },
        cells_by_mouse: CELLS,
        cells_by_touch: CELLS,
        preferences: Preferences::NONE,
        moves_label: text::STEPS,
        par_labels: None,
        uses_worker: false,
        dealt_by_worker: &[],
        host: Some(Host {
            game: Hunt::INFO,
            name: hunt::MODE.name,
            value: Some("expedition"),
            listing: Listing::Front {
                host_label: text::CLASSIC,
            },
        }),
        score: Score::POINTS,
        is_easier_again: true,
        // The enemies wait until the player has found their bearings.
        goes_on_after_pause: false,
        has_clock: true,
    };
    const HELP: &'static Help = &help::HELP;
    const COVER: &'static Cover = Hunt::COVER;

    type Spec = Spec;
    type Data = snapshot::Data;

    fn deal_quickly(spec: &Spec) -> Option<Expedition> {
        Some(Expedition::deal(spec))
    }

    fn into_play(self) -> Box<dyn AnyPlay> {
        Play::new(self, controls::RunControls::default())
    }
}

impl Jobs for Expedition {
    const QUESTIONS: &'static [Answerer] = &[];

    fn deal(spec: &Spec) -> Option<Snapshot> {
        Some(Snapshot::of(&Expedition::deal(spec)))
    }

    fn review(self, played: &Played<rules::Move>) -> Findings {
        review::review(self, played)
    }
}

#[cfg(test)]
mod tests;
