//! Treasure Hunt: reach the treasure without meeting an enemy.

#[cfg(any(test, feature = "bench"))]
pub mod bot;
mod commentary;
mod controls;
mod describe;
pub(super) mod draw;
mod enemies;

mod files;
mod generate;
mod help;

mod link;
mod old_expedition;
mod review;
pub mod route;
mod rules;
mod setup;
mod snapshot;
mod solve;
pub mod text;
mod worker;

use controls::HuntControls;
pub use draw::JUNGLE;
pub use link::{LEVEL, Level, MODE, Mode, Spec};
pub use old_expedition::OldExpedition;
pub use rules::{Enemy, Hunt, Map, Move};
pub use solve::Caution;

use crate::engine::game::{
    CellSizes, Cover, Game, Help, Info, KeyPace, PointerStyle, Preferences, Score, Snapshot, Tips,
    Toggle,
};
use crate::engine::scene::Ink;
use crate::engine::session::{AnyPlay, Play};
use crate::grid::{Seed, Size};
use crate::text::words;

const SHOW_DANGER: Toggle = Toggle::off("danger", text::SHOW_DANGER);
const CELLS: CellSizes = CellSizes {
    smallest: 15.0,
    comfortable: 28.0,
    largest: 72.0,
};

impl Game for Hunt {
    const INFO: &'static Info = &Info {
        word: "hunt",
        name: text::NAME,
        pitch: text::PITCH,
        goal: text::GOAL,
        accent: Ink::Amber,
        sides: link::SIDES,
        tips: Tips {
            by_keys: text::TIP_BY_KEYS,
            by_touch: text::TIP_BY_TOUCH,
        },
        pointer: PointerStyle::Steer {
            piece_follows_drag: false,
        },
        key_pace: KeyPace {
            delay: 200,
            interval: 200,
        },
        cells_by_mouse: CELLS,
        cells_by_touch: CELLS,
        preferences: Preferences {
            toggles: &[SHOW_DANGER],
            ..Preferences::NONE
        },
        moves_label: words::MOVES,
        par_labels: None,
        uses_worker: false,
        dealt_by_worker: &[],
        host: None,
        score: Score::POINTS,
        is_easier_again: true,
        // Enemies would otherwise set off before the player had found their bearings.
        goes_on_after_pause: false,
        has_clock: true,
    };
    const HELP: &'static Help = &help::HELP;

    const COVER: &'static Cover = &draw::COVER;
    type Spec = Spec;
    type Data = snapshot::Data;

    fn deal_quickly(spec: &Spec) -> Option<Hunt> {
        Some(Hunt::deal(spec))
    }

    /// The first map that needs no luck, from this seed on. Even on the narrowest Hard maps most need none.
    fn offered(mut spec: Spec) -> Spec {
        if spec.mode == Mode::OldExpedition {
            spec.mode = Mode::Live;
        }
        while !Hunt::deal(&spec).is_quickly_fair() {
            spec.seed = Seed(spec.seed.0.wrapping_add(1));
        }
        spec
    }

    fn into_play(self) -> Box<dyn AnyPlay> {
        let controls = HuntControls::for_map(&self);
        Play::new(self, controls)
    }
}

#[cfg(test)]
mod solve_tests;
#[cfg(test)]
pub mod tests;
