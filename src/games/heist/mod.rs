//! Heist: a hunt with nothing left to chance. Every guard shows its next move, and the player wins by thinking.

mod check;
mod commentary;
mod controls;
mod describe;
mod draw;
pub mod draw_room;
mod help;
mod layout;
mod room;
mod turn;

mod generate;
mod guards;
mod hint;
mod review;
mod rules;
mod setup;
mod snapshot;
mod solve;
pub mod stages;
pub mod text;
mod worker;

pub use check::Verdict;
pub use room::{LONGEST_OWN_SIDE, Piece, Room};
pub use rules::{Heist, Move};
pub use setup::{CAMPAIGN, LONGEST_NAME, NAME, ROOM, Spec};
pub use worker::{CheckRoom, IdlePieces};

use super::hunt;
use crate::engine::game::{
    CellSizes, Cover, Game, Help, Host, Info, KeyPace, Listing, PointerStyle, Preferences, Score,
    Series, Tips,
};
use crate::engine::scene::Ink;
use crate::engine::session::{AnyPlay, Play};
use crate::text::words;

const CELLS: CellSizes = CellSizes {
    smallest: 15.0,
    comfortable: 28.0,
    largest: 88.0,
};

impl Game for Heist {
    const INFO: &'static Info = &Info {
        word: "heist",
        name: text::HEIST,
        pitch: text::PITCH,
        goal: text::ONE_LINE,
        accent: Ink::Purple,
        sides: 2..=15,
        tips: Tips {
            by_keys: text::TIP_BY_KEYS,
            by_touch: text::TIP_BY_TOUCH,
        },
        pointer: PointerStyle::Steer {
            piece_follows_drag: false,
        },
        key_pace: KeyPace::BY_TURNS,
        cells_by_mouse: CELLS,
        cells_by_touch: CELLS,
        preferences: Preferences::NONE,
        moves_label: words::MOVES,
        par_labels: None,
        uses_worker: true,
        dealt_by_worker: &[hunt::LEVEL.name, ROOM.name],
        host: Some(Host {
            game: hunt::Hunt::INFO,
            name: hunt::MODE.name,
            value: Some("heist"),
            listing: Listing::Own,
        }),
        score: Score::STARS,
        is_easier_again: false,
        goes_on_after_pause: true,
        has_clock: false,
    };
    const HELP: &'static Help = &help::HELP;

    const COVER: &'static Cover = &draw::COVER;
    type Spec = Spec;
    type Data = snapshot::Data;

    /// Any other room must be solved first, to find its par.
    fn deal_quickly(spec: &Spec) -> Option<Heist> {
        match *spec {
            Spec::Stage(id) => stages::deal(id),
            _ => None,
        }
    }

    /// A Hard room gets a door or a gate.
    fn offered(spec: Spec) -> Spec {
        match spec {
            Spec::Endless {
                level: hunt::Level::Hard,
                seed,
                ..
            } => Spec::Endless {
                level: hunt::Level::Hard,
                seed,
                has_pieces: true,
            },
            other => other,
        }
    }

    fn series() -> Option<Series> {
        Some(stages::series())
    }

    fn into_play(self) -> Box<dyn AnyPlay> {
        Play::new(self, controls::HeistControls::default())
    }
}

#[cfg(test)]
mod stage_tests;
#[cfg(test)]
mod tests;
