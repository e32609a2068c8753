//! Maze: walk from the entrance to an exit.

mod carve;
mod commentary;
mod contour;
mod controls;
mod corridors;
mod describe;
pub mod draw;
pub mod draw_tiling;
mod files;
mod gallery;
mod generate;
mod graph;
mod help;
mod hidden;
mod link;
mod minimap;
pub mod paper;
mod plan;
pub mod review;
mod rules;
mod setup;
mod shape;
mod snapshot;
mod survey;
pub mod text;
mod tiling;
mod trail;
mod worker;
pub mod worlds;

pub use carve::{Change, Step};
use controls::MazeControls;
pub use gallery::{Hidden, Silhouette};
pub use generate::{carve_traced, generate};
pub use graph::graph;
pub use hidden::size as hidden_size;
pub use link::{ALGORITHM, Algorithm, FOG, Level, REVEAL, Spec};
pub use paper::{Gap, Printed};
pub use plan::{Plan, is_room};
pub use rules::{Maze, lift_fog};
pub use setup::OWN_SHAPE;
pub use shape::{MASK, Outline, SHAPE, SIZE, SIZES, SMOOTH, Shape, mask_from_link};
pub use survey::Rating;
pub use tiling::joined;
pub use worker::PrintMaze;

use crate::engine::game::{
    CellSizes, Cover, Game, Help, Info, KeyPace, PointerStyle, Preferences, Score, Tips,
};
use crate::engine::scene::Ink;
use crate::engine::session::{AnyPlay, Play};
use crate::text::words;

/// A maze with more tiles than this may take longer than a frame or two to bring to its level.
const QUICK_AREA: usize = 75 * 75;
const CELLS: CellSizes = CellSizes {
    smallest: 6.0,
    comfortable: 16.0,
    largest: 48.0,
};

/// Mazes with a rule begin from these facts too.
pub const INFO: Info = Info {
    word: "maze",
    name: text::NAME,
    pitch: text::PITCH,
    goal: text::GOAL,
    accent: Ink::Teal,
    sides: link::SIDES,
    tips: Tips {
        by_keys: text::TIP_BY_KEYS,
        by_touch: text::TIP_BY_TOUCH,
    },
    pointer: PointerStyle::Steer {
        piece_follows_drag: true,
    },
    key_pace: KeyPace {
        delay: 170,
        interval: 83,
    },
    cells_by_mouse: CELLS,
    cells_by_touch: CELLS,
    preferences: Preferences::NONE,
    moves_label: words::MOVES,
    par_labels: None,
    uses_worker: false,
    dealt_by_worker: &[],
    host: None,
    score: Score::POINTS,
    is_easier_again: true,
    goes_on_after_pause: true,
    has_clock: true,
};

impl Game for Maze {
    const INFO: &'static Info = &INFO;
    const HELP: &'static Help = &help::HELP;

    const COVER: &'static Cover = &help::COVER;
    type Spec = Spec;
    type Data = snapshot::Data;

    fn deal_quickly(spec: &Spec) -> Option<Maze> {
        let area = spec.outline.as_ref().map_or(spec.size.area(), |outline| {
            usize::from(2 * outline.size()).pow(2)
        });
        (area <= QUICK_AREA).then(|| Maze::deal(spec))
    }

    fn into_play(self) -> Box<dyn AnyPlay> {
        Play::new(self, MazeControls::default())
    }
}

#[cfg(test)]
mod picture_tests;
#[cfg(test)]
mod shape_tests;
#[cfg(test)]
mod tests;
