//! What the worker needs of a game. It is a trait of its own, so that the page's wasm links none of it.

use std::marker::PhantomData;

use super::{Findings, Game, Info, Playable, Played, Snapshot};
use crate::engine::link::{Link, Query};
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

    /// As [`Jobs::review`], for a game in one of its other modes.
    fn review_other_mode(_start: &Snapshot, _log: Logged) -> Option<Findings> {
        None
    }
}

/// A game to be reviewed, with its moves still as bytes.
#[derive(Clone, Copy)]
pub struct Logged<'a> {
    pub began_ms: u32,
    pub moves: &'a [u8],
    pub lang: Lang,
}

impl Logged<'_> {
    /// `None` unless the start and the moves are those of a `G`.
    pub fn review<G: Playable>(
        self,
        start: &Snapshot,
        review: fn(G, &Played<G::Move>) -> Findings,
    ) -> Option<Findings> {
        let Logged {
            began_ms,
            moves,
            lang,
        } = self;
        Some(review(
            start.restore().ok()?,
            &Played {
                began_ms,
                moves: &read_moves(moves, began_ms)?,
                lang,
            },
        ))
    }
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
        log.review(start, G::review)
            .or_else(|| G::review_other_mode(start, log))
    }
}
