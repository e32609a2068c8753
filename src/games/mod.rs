//! The one list of games. Each is a folder, with the same file names for the same jobs.

use std::marker::PhantomData;

use crate::engine::files::FileGame;
use crate::engine::game::{Form, Game, Help, Kind, Setup, WorkerGame};

/// Declares each game's module, and lists the game for the page and for the worker.
macro_rules! games {
    ($($(#[$condition:meta])* $module:ident::$game:ident,)+) => {
        $($(#[$condition])* pub mod $module;)+

        /// In the order that players see them.
        pub const ALL: &[Kind] = &[$($(#[$condition])* Kind::of::<$module::$game>(),)+];

        /// These two are apart from [`ALL`], so that the first download can leave them out.
        const FORMS: &[Form] = &[$($(#[$condition])* <$module::$game as Game>::Spec::form,)+];
        const HELP: &[Help] = &[$($(#[$condition])* <$module::$game as Game>::HELP,)+];

        pub const FROM_FILES: &[FileGame] = &[$($(#[$condition])* &PhantomData::<$module::$game>,)+];
        /// Each list is apart from [`ALL`], so that each wasm program links only its own part of a game.
        pub const IN_WORKER: &[WorkerGame] = &[$($(#[$condition])* WorkerGame::of::<$module::$game>(),)+];
    };
}

games! {
    maze::Maze,
    hunt::Hunt,
    mines::Mines,
    #[cfg(test)] lights::Lights,
}

#[cfg(any(feature = "replays", not(target_arch = "wasm32")))]
pub use mines::files::replay::{Replay, read as read_replay};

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
