//! What the worker needs of a game. It is a trait of its own, so that the page's wasm links none of it.

use std::marker::PhantomData;

use super::{Findings, Game, Info, Played, Snapshot};
use crate::engine::files::Line;
use crate::engine::files::{ImportError, ParsedGrid, Reading, TextForm};
use crate::engine::link::{Link, Query};
use crate::engine::session::read_moves;
use crate::engine::text::{Lang, Phrase, format, words};
use crate::grid::Seed;

/// A game's slow work: its generator at any size, its solver, and its file readers.
pub trait Jobs: Game {
    /// The forms of text that hold boards of this game.
    const TEXT_FORMS: &'static [TextForm] = &[];

    /// `None` if no board keeps the spec's promise.
    fn deal(spec: &Self::Spec) -> Option<Self>;

    /// Answers a question from the game's controls. `None` if it makes no sense.
    fn answer(_question: &[u8]) -> Option<Vec<u8>> {
        None
    }

    /// Goes over a game that began at this position.
    fn review(self, _played: &Played<Self::Move>) -> Findings {
        Findings::default()
    }

    /// Reads a position that is to be studied and not played, and returns the address that shows it.
    fn read_position(_lines: &[Line]) -> Option<Result<String, ImportError>> {
        None
    }

    /// Whether the file begins as another program's replay of this game does.
    fn is_replay(_bytes: &[u8]) -> bool {
        false
    }

    /// Reads the game's binary form, if it has one.
    fn read_binary(_bytes: &[u8]) -> Option<Result<ParsedGrid, ImportError>> {
        None
    }

    /// Makes a board of a grid from any form, and adds to `remarks` whatever had to be assumed.
    fn from_grid(grid: ParsedGrid, remarks: &mut Vec<Phrase>) -> Result<Self, ImportError>;

    /// The chief figures of a board from a file.
    fn summary(&self, lang: Lang) -> Vec<String>;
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
    fn review(&self, start: &Snapshot, began_ms: u32, moves: &[u8], lang: Lang)
    -> Option<Findings>;
    fn read_position(&self, lines: &[Line]) -> Option<Result<String, ImportError>>;
    fn is_replay(&self, bytes: &[u8]) -> bool;
    fn text_forms(&self) -> &'static [TextForm];
    fn read_binary(&self, bytes: &[u8]) -> Option<Result<ParsedGrid, ImportError>>;
    fn build(&self, grid: ParsedGrid, lang: Lang) -> Result<Reading, ImportError>;
}

impl<G: Jobs> AnyJobs for PhantomData<G> {
    fn info(&self) -> &'static Info {
        G::INFO
    }

    fn deal(&self, values: &Query) -> Option<Snapshot> {
        let spec = G::Spec::read(values, values.seed(Seed(0)).ok()?).ok()?;
        G::deal(&spec).as_ref().map(Snapshot::of)
    }

    fn answer(&self, question: &[u8]) -> Option<Vec<u8>> {
        G::answer(question)
    }

    fn review(
        &self,
        start: &Snapshot,
        began_ms: u32,
        moves: &[u8],
        lang: Lang,
    ) -> Option<Findings> {
        let moves = &read_moves(moves, began_ms)?;
        Some(start.restore::<G>().ok()?.review(&Played {
            began_ms,
            moves,
            lang,
        }))
    }

    fn read_position(&self, lines: &[Line]) -> Option<Result<String, ImportError>> {
        G::read_position(lines)
    }

    fn is_replay(&self, bytes: &[u8]) -> bool {
        G::is_replay(bytes)
    }

    fn text_forms(&self) -> &'static [TextForm] {
        G::TEXT_FORMS
    }

    fn read_binary(&self, bytes: &[u8]) -> Option<Result<ParsedGrid, ImportError>> {
        G::read_binary(bytes)
    }

    fn build(&self, grid: ParsedGrid, lang: Lang) -> Result<Reading, ImportError> {
        grid.check_size(G::INFO)?;
        let form = grid.form;
        let mut remarks = Vec::from_iter(
            grid.has_short_row
                .then_some(crate::engine::files::text::SHORT_ROW),
        );
        let game = G::from_grid(grid, &mut remarks)?;
        if let Some(limit) = game.broken_limit() {
            return Err(limit.into());
        }
        if game.par().is_none() {
            remarks.push(words::UNREACHABLE);
        }
        let mut facts = vec![lang.text(G::INFO.name), format::size(game.size())];
        facts.extend(game.summary(lang));
        Ok(Reading {
            snapshot: Snapshot::of(&game),
            summary: format::facts(&facts),
            form,
            remarks,
        })
    }
}
