//! Heist: a hunt with nothing left to chance. Every guard shows its next move, and the player wins by thinking.

mod check;
mod commentary;
mod controls;
mod describe;
mod draw;
mod draw_guards;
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
pub use setup::{ROOM, Spec, read_room};
pub use worker::Question;

use super::hunt;
use crate::engine::game::{
    CellSizes, Game, Host, Info, KeyPace, PointerStyle, Preferences, Score, Tips, ToolLink,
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
        lobby: Some("#/heist"),
        tools: &[
            ToolLink {
                label: text::PUZZLES,
                address: "#/heist",
                from_game: Some("#/heist"),
                glyph: None,
            },
            ToolLink {
                label: text::BUILD,
                address: "#/heist/edit",
                from_game: Some("#/heist/edit?on=game"),
                glyph: None,
            },
        ],
        course: None,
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
        help: help::HELP,
        host: Some(Host {
            word: hunt::Hunt::INFO.word,
            param: hunt::MODE,
            value: "heist",
        }),
        score: Score {
            amount: text::STAR_COUNT,
            label: text::STARS,
            best: text::MOST_STARS,
            stars: Some(3),
        },
        is_easier_again: false,
        goes_on_after_pause: true,
        has_clock: false,
        is_printable: false,
    };

    type Spec = Spec;
    type Data = snapshot::Data;

    fn deal_quickly(_: &Spec) -> Option<Heist> {
        None
    }

    fn sample() -> Heist {
        stages::sample()
    }

    fn into_play(self) -> Box<dyn AnyPlay> {
        Play::new(self, controls::HeistControls::default())
    }
}

#[cfg(test)]
mod stage_tests;
#[cfg(test)]
mod tests;
