//! The one list of games. Each is a folder, with the same file names for the same jobs.

pub mod heist;
pub mod hunt;
#[cfg(test)]
pub mod lights;
pub mod maze;
pub mod mines;

use std::marker::PhantomData;

pub use mines::files::replay::{Replay, read as read_replay};

use crate::engine::game::{Kind, WorkerGame, install};
use crate::engine::import::FileGame;
use crate::engine::link::Query;
use crate::engine::parts::{Loader, loader};

/// Lists the games for the page and for the worker, each of which uses its own side of a game.
macro_rules! lists {
    ($($(#[$condition:meta])* $folder:ident::$game:ident,)+) => {
        /// In the order that players see them.
        pub const ALL: &[Kind] = &[$($(#[$condition])* Kind::of::<$folder::$game>(),)+];
        /// Each game is a part of the download. Its folder has the name of its word.
        pub const LOADERS: &[Loader] = &[$($(#[$condition])* loader!($folder, crate::engine::game::install::<$folder::$game>()),)+];
        const IN_WORKER: &[WorkerGame] = &[$($(#[$condition])* WorkerGame::of::<$folder::$game>(),)+];

        pub fn install_all() {
            $($(#[$condition])* install::<$folder::$game>();)+
        }
    };
}

lists! {
    maze::Maze,
    hunt::Hunt,
    heist::Heist,
    mines::Mines,
    #[cfg(test)] lights::Lights,
}

/// The games whose boards can come from a grid in a file.
pub const FROM_FILES: &[FileGame] = &[
    &PhantomData::<maze::Maze>,
    &PhantomData::<hunt::Hunt>,
    &PhantomData::<mines::Mines>,
    #[cfg(test)]
    &PhantomData::<lights::Lights>,
];

/// The game that saves and storage call `word`.
pub fn find(word: &str) -> Option<Kind> {
    ALL.iter()
        .copied()
        .find(|game| game.info().word.eq_ignore_ascii_case(word))
}

/// The game of a link with this path and these values.
pub fn at(path: &str, values: &Query) -> Option<Kind> {
    let is_guest = |game: &Kind| {
        game.info().host.as_ref().is_some_and(|host| {
            host.word.eq_ignore_ascii_case(path)
                && values
                    .text(host.name)
                    .is_some_and(|value| value.eq_ignore_ascii_case(host.value))
        })
    };
    let has_path = |game: &Kind| {
        game.info()
            .address()
            .eq_ignore_ascii_case(&format!("#/{path}"))
    };
    ALL.iter()
        .copied()
        .find(is_guest)
        .or_else(|| ALL.iter().copied().find(has_path))
}

/// Answers a question in the worker. `None` if no game lists it.
pub fn answer(name: &str, question: &[u8]) -> Option<Vec<u8>> {
    let answerer = IN_WORKER
        .iter()
        .flat_map(|game| game.questions())
        .find(|answerer| answerer.name == name)?;
    (answerer.answer)(question)
}

pub fn find_in_worker(word: &str) -> Option<WorkerGame> {
    IN_WORKER
        .iter()
        .copied()
        .find(|game| game.info().word == word)
}

#[cfg(test)]
mod tests;
