//! What the worker needs of a game. It is a trait of its own, so that the page's wasm links none of it.

use std::marker::PhantomData;

use super::{Findings, Game, Info, Playable, Played, Snapshot};
use crate::engine::files::{
    Fit, Found, ImportError, Notes, ParsedGrid, Proposal, Role, Studied, SymbolGrid, TextForm,
    walls,
};
use crate::engine::link::{Link, Query};
use crate::engine::session::read_moves;
use crate::engine::text::{Lang, format, words};
use crate::grid::Seed;

/// A game's slow work: its generator at any size, its solver, and its file readers.
pub trait Jobs: Game {
    /// Its own forms of text, which are tried before a file is read as plain rows or an array.
    const TEXT_FORMS: &'static [TextForm] = &[];
    /// What the symbols of its boards can stand for.
    const ROLES: &'static [Role] = &[Role::Wall, Role::Floor];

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

    /// What the symbols would mean if the grid were a board of this game, and how likely that is.
    fn propose(grid: &SymbolGrid) -> Proposal {
        Proposal {
            fit: Fit::No,
            ..walls::propose(grid)
        }
    }

    /// `None` unless the grid is a position that is to be studied, and not played.
    fn read_position(
        _grid: &ParsedGrid,
        _notes: &mut Notes,
        _lang: Lang,
    ) -> Option<Result<Studied, ImportError>> {
        None
    }

    /// Whether the file begins as another program's replay of this game does.
    fn is_replay(_bytes: &[u8]) -> bool {
        false
    }

    /// Reads the game's binary form, if it has one.
    fn read_binary(_bytes: &[u8]) -> Option<Result<SymbolGrid<'static>, ImportError>> {
        None
    }

    /// Makes a board of a grid from any form, and adds to `notes` whatever had to be assumed.
    fn from_grid(grid: &ParsedGrid, notes: &mut Notes) -> Result<Self, ImportError>;

    /// The chief figures of a board from a file.
    fn summary(&self, lang: Lang) -> Vec<String>;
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
    fn roles(&self) -> &'static [Role];
    fn propose(&self, grid: &SymbolGrid) -> Proposal;
    fn is_replay(&self, bytes: &[u8]) -> bool;
    fn text_forms(&self) -> &'static [TextForm];
    fn read_binary(&self, bytes: &[u8]) -> Option<Result<SymbolGrid<'static>, ImportError>>;
    fn build(&self, grid: &ParsedGrid, notes: &mut Notes, lang: Lang)
    -> Result<Found, ImportError>;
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

    fn roles(&self) -> &'static [Role] {
        G::ROLES
    }

    fn propose(&self, grid: &SymbolGrid) -> Proposal {
        G::propose(grid)
    }

    fn is_replay(&self, bytes: &[u8]) -> bool {
        G::is_replay(bytes)
    }

    fn text_forms(&self) -> &'static [TextForm] {
        G::TEXT_FORMS
    }

    fn read_binary(&self, bytes: &[u8]) -> Option<Result<SymbolGrid<'static>, ImportError>> {
        G::read_binary(bytes)
    }

    fn build(
        &self,
        grid: &ParsedGrid,
        notes: &mut Notes,
        lang: Lang,
    ) -> Result<Found, ImportError> {
        if let Some(position) = G::read_position(grid, notes, lang) {
            return position.map(Found::Position);
        }
        let game = G::from_grid(grid, notes)?;
        if let Some(limit) = game.broken_limit() {
            return Err(limit.into());
        }
        if game.par().is_none() {
            notes.remarks.push(words::UNREACHABLE);
        }
        let mut facts = vec![lang.text(G::INFO.name), format::size(game.size())];
        facts.extend(game.summary(lang));
        Ok(Found::Board {
            snapshot: Snapshot::of(&game),
            summary: format::facts(&facts),
        })
    }
}
