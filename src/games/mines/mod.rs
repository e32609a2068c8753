//! Minesweeper: open every cell that holds no mine.

pub mod clicks;
pub mod commentary;
mod controls;
mod deducer;
mod describe;
mod diagram;
pub mod draw;
mod draw_classic;
mod draw_pieces;
pub mod draw_reasoning;
mod effort;
mod field;
pub mod files;
mod generate;
mod graded;
pub mod habits;
mod help;
mod link;
mod moves;
mod needs;
mod no_guess;
mod odds_map;
pub mod pointer_path;
pub mod preferences;
mod ranks;
pub mod reason_text;
pub mod reasons;
mod remark;
pub mod review;
mod rules;
pub mod screenshot;
mod setup;
mod snapshot;
pub mod solver;
mod study;
pub mod text;
mod worker;

use controls::MinesControls;
pub use diagram::{ANALYSIS, Diagram};
pub use field::Minefield;
pub use generate::{lay, scatter};
pub use link::{Layout, Logic, MINES, Preset, SIZE, Spec};
pub use moves::Move;
pub use odds_map::OddsMap;
pub use remark::{Explanation, Marks, Remark, Target};
pub use rules::{Cell, Mines, Reveal};
pub use study::Study;
#[cfg(test)]
pub use worker::Shortfall;
pub use worker::{HabitsOf, OddsOf, StudyOf};

use crate::engine::game::{
    CellSizes, Cover, Game, Help, Info, KeyPace, PointerStyle, Rules, Score, Tips,
};
use crate::engine::scene::Ink;
use crate::engine::session::{AnyPlay, Play};
use crate::grid::{Pos, Size};
use crate::text::words;

impl Game for Mines {
    const INFO: &'static Info = &Info {
        word: "mines",
        name: text::NAME,
        pitch: text::PITCH,
        goal: text::ONE_LINE,
        accent: Ink::Blue,
        sides: link::SIDES,
        tips: Tips {
            by_keys: text::TIP_BY_KEYS,
            by_touch: text::TIP_BY_TOUCH,
        },
        pointer: PointerStyle::Pick,
        key_pace: KeyPace {
            delay: 250,
            interval: 60,
        },
        cells_by_mouse: CellSizes {
            smallest: 18.0,
            comfortable: 28.0,
            largest: 64.0,
        },
        cells_by_touch: CellSizes {
            smallest: 24.0,
            comfortable: 34.0,
            largest: 56.0,
        },
        preferences: preferences::ALL,
        moves_label: text::CLICKS,
        par_labels: Some((text::BV3, text::BV3_RATE)),
        uses_worker: true,
        dealt_by_worker: &[],
        host: None,
        score: Score::POINTS,
        is_easier_again: true,
        goes_on_after_pause: true,
        has_clock: true,
    };
    const HELP: &'static Help = &help::HELP;

    const COVER: &'static Cover = &help::COVER;
    type Spec = Spec;
    type Data = snapshot::Data;

    fn deal_quickly(spec: &Spec) -> Option<Mines> {
        (spec.start.is_none() || spec.is_quick_to_lay()).then(|| Mines::deal(spec))?
    }

    fn into_play(self) -> Box<dyn AnyPlay> {
        Play::new(self, MinesControls::default())
    }

    /// Mines that are not laid yet will be laid by the spec, so it must describe this very board.
    fn fits(&self, spec: Option<&Spec>) -> bool {
        match spec {
            Some(spec) => spec.size == self.size() && spec.mines == self.total(),
            None => self.field().is_some(),
        }
    }
}

#[cfg(test)]
mod tests;
