//! The one list of games. Each is a folder, with the same file names for the same jobs.

use std::marker::PhantomData;

use crate::engine::game::{Form, Game, Help, Kind, Setup, WorkerGame};
use crate::engine::import::FileGame;

pub mod hunt;
#[cfg(test)]
pub mod lights;
pub mod maze;
pub mod mines;

/// Makes a list of the games for each wasm program, so that each links only its own part of a game.
macro_rules! lists {
    ($($(#[$condition:meta])* $game:ty,)+) => {
        /// In the order that players see them.
        pub const ALL: &[Kind] = &[$($(#[$condition])* Kind::of::<$game>(),)+];
        pub const IN_WORKER: &[WorkerGame] = &[$($(#[$condition])* WorkerGame::of::<$game>(),)+];
        const FORMS: &[Form] = &[$($(#[$condition])* <$game as Game>::Spec::form,)+];
        const HELP: &[Help] = &[$($(#[$condition])* <$game as Game>::HELP,)+];
        pub const FROM_FILES: &[FileGame] = &[$($(#[$condition])* &PhantomData::<$game>,)+];
    };
}

lists! {
    maze::Maze,
    hunt::Hunt,
    mines::Mines,
    #[cfg(test)] lights::Lights,
}

#[cfg(any(feature = "replays", not(target_arch = "wasm32")))]
pub use mines::files::replay::Replay;
#[cfg(any(feature = "replays", not(target_arch = "wasm32")))]
pub use mines::files::replay::read as read_replay;

/// The game that links and saves call `word`.
pub fn find(word: &str) -> Option<Kind> {
    ALL.iter()
        .copied()
        .find(|game| game.info().word.eq_ignore_ascii_case(word))
}

fn place(kind: Kind) -> usize {
    ALL.iter().position(|&other| other == kind).unwrap_or(0)
}

pub fn help(kind: Kind) -> &'static Help {
    &HELP[place(kind)]
}

pub fn form(kind: Kind) -> Form {
    FORMS[place(kind)]
}

pub fn find_in_worker(word: &str) -> Option<WorkerGame> {
    IN_WORKER
        .iter()
        .copied()
        .find(|game| game.info().word == word)
}

#[cfg(test)]
mod tests;
