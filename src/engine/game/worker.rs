//! What the worker needs of a game. It is a trait of its own, so that the page cannot run slow work by mistake.

use std::marker::PhantomData;

use super::setup::Setup;
use super::{Answerer, Findings, Game, Info, Played, Snapshot};
use crate::engine::link::{Query, SEED};
use crate::engine::session::read_moves;
use crate::text::Lang;

/// A game's slow work: its generator at any size, its solver and its reviews.
pub trait Jobs: Game {
    const QUESTIONS: &'static [Answerer];

    /// `None` if no board keeps the spec's promise.
    fn deal(spec: &Self::Spec) -> Option<Snapshot>;

    /// Goes over a game that began at this position.
    fn review(self, played: &Played<Self::Move>) -> Findings;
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

/// [`Jobs`] with its types erased. Boards leave as snapshots, so the page checks them as it checks a save.
pub trait AnyJobs {
    fn info(&self) -> &'static Info;

    fn deal(&self, values: &Query) -> Option<Snapshot>;

    fn questions(&self) -> &'static [Answerer];

    fn review(&self, start: &Snapshot, log: Logged) -> Option<Findings>;
}

impl<G: Jobs> AnyJobs for PhantomData<G> {
    fn info(&self) -> &'static Info {
        G::INFO
    }

    fn deal(&self, values: &Query) -> Option<Snapshot> {
        let spec = G::Spec::read(values, SEED.read(values).ok()?).ok()?;
        G::deal(&spec)
    }

    fn questions(&self) -> &'static [Answerer] {
        G::QUESTIONS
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
