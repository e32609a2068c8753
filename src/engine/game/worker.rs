//! What the worker needs of a game. It is a trait of its own, so that the page cannot run slow work by mistake.

use std::marker::PhantomData;

use super::setup::Setup;
use super::{Findings, Game, Info, Played, Snapshot};
use crate::engine::link::Query;
use crate::engine::session::read_moves;
use crate::grid::Seed;
use crate::text::Lang;

/// A game's slow work: its generator at any size, its solver and its reviews.
pub trait Jobs: Game {
    /// `None` if no board keeps the spec's promise.
    fn deal(spec: &Self::Spec) -> Option<Snapshot>;

    /// Answers a question from the game's controls. `None` if it makes no sense.
    fn answer(_question: &[u8]) -> Option<Vec<u8>> {
        None
    }

    /// Goes over a game that began at this position.
    fn review(self, _played: &Played<Self::Move>) -> Findings {
        Findings::default()
    }
}

/// A game to be reviewed, with its moves still as bytes.
#[derive(Clone, Copy)]
pub struct Logged<'a> {
    pub began_ms: u32,
    pub moves: &'a [u8],
    pub lang: Lang,
}

/// Any game's [`Jobs`].
#[derive(Clone, Copy)]
pub struct WorkerGame(&'static dyn AnyJobs);

impl WorkerGame {
    pub const fn of<G: Jobs>() -> WorkerGame {
        WorkerGame(&PhantomData::<G>)
    }
}

impl std::ops::Deref for WorkerGame {
    type Target = dyn AnyJobs;

    fn deref(&self) -> &Self::Target {
        self.0
    }
}

/// [`Jobs`] with its types erased. Boards leave as snapshots, so they enter the page by the one door that checks them.
pub trait AnyJobs {
    fn info(&self) -> &'static Info;

    fn deal(&self, values: &Query) -> Option<Snapshot>;

    fn answer(&self, question: &[u8]) -> Option<Vec<u8>>;

    fn review(&self, start: &Snapshot, log: Logged) -> Option<Findings>;
}

impl<G: Jobs> AnyJobs for PhantomData<G> {
    fn info(&self) -> &'static Info {
        G::INFO
    }

    fn deal(&self, values: &Query) -> Option<Snapshot> {
        let spec = G::Spec::read(values, values.seed(Seed(0)).ok()?).ok()?;
        G::deal(&spec)
    }

    fn answer(&self, question: &[u8]) -> Option<Vec<u8>> {
        G::answer(question)
    }

    fn review(&self, start: &Snapshot, log: Logged) -> Option<Findings> {
        let played = Played {
            began_ms: log.began_ms,
            moves: &read_moves(log.moves, log.began_ms)?,
            lang: log.lang,
        };
        Some(start.restore::<G>().ok()?.review(&played))
    }
}
