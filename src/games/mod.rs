//! The one list of games. Each is a folder, with the same file names for the same jobs.

pub mod expedition;
pub mod heist;
pub mod hunt;
pub mod journey;
#[cfg(test)]
pub mod lights;
pub mod maze;
pub mod mines;
pub mod rulemaze;

use std::marker::PhantomData;

use crate::engine::game::Listing;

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
    journey::Journey,
    maze::Maze,
    rulemaze::RuleMaze,
    expedition::Expedition,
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

/// The games that have a card, a tab and a page of Help.
pub fn listed() -> impl Iterator<Item = Kind> {
    ALL.iter().copied().filter(|&kind| front_of(kind) == kind)
}

/// The game that stands for this one in those places, which is usually itself.
pub fn front_of(kind: Kind) -> Kind {
    let is_own = kind
        .info()
        .host
        .as_ref()
        .is_some_and(|host| host.listing == Listing::Own);
    let is_front = |other: &Kind| {
        !is_own
            && other.info().host_label().is_some()
            && other.info().board_path() == kind.info().board_path()
    };
    ALL.iter().copied().find(is_front).unwrap_or(kind)
}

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
            host.game.word.eq_ignore_ascii_case(path)
                && values.text(host.name).is_some_and(|value| {
                    host.value.map_or(!value.is_empty(), |marker| {
                        value.eq_ignore_ascii_case(marker)
                    })
                })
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
