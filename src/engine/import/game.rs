//! What the file reader needs of a game. It is a trait of its own, so that only the reader's wasm links it.

use std::marker::PhantomData;

use super::{Found, Screenshot, Studied};
use crate::engine::game::{Game, Info, Snapshot};
use crate::engine::import::Corners;
use crate::files::pixels::Pixels;
use crate::files::{
    self, Fit, ImportError, Notes, ParsedGrid, Proposal, Role, SymbolGrid, TextForm, walls,
};
use crate::text::{Lang, format, words};

/// A game whose boards can come from files.
pub trait FromFile: Game {
    /// Its own forms of text, which are tried before a file is read as plain rows or an array.
    const TEXT_FORMS: &'static [TextForm] = &[];

    /// What the symbols of its boards can stand for.
    const ROLES: &'static [Role] = &[Role::Wall, Role::Floor];

    const OTHER_FORMS: Option<OtherForms> = None;

    /// What the symbols would mean if the grid were a board of this game, and how likely that is.
    fn propose(grid: &SymbolGrid) -> Proposal {
        Proposal {
            fit: Fit::No,
            ..walls::propose(grid)
        }
    }

    /// Makes a board of a grid from any form, and adds to `notes` whatever had to be assumed.
    fn from_grid(grid: &ParsedGrid, notes: &mut Notes) -> Result<Self, ImportError>;

    /// The chief figures of a board from a file.
    fn summary(&self, lang: Lang) -> Vec<String>;
}

/// The readers of a game whose files may hold more than a board as text.
pub struct OtherForms {
    /// `None` unless the grid is a position that is to be studied, and not played.
    pub read_position: fn(&ParsedGrid, &mut Notes, Lang) -> Option<Result<Studied, ImportError>>,
    /// `None` unless the picture shows a position. The corners are the board's, if the player has marked them.
    pub read_screenshot: fn(&Pixels, Option<Corners>) -> Option<Screenshot>,
    /// Whether the file begins as another program's replay does.
    pub is_replay: fn(&[u8]) -> bool,
    pub read_binary: fn(&[u8]) -> Result<SymbolGrid<'static>, ImportError>,
}

/// Any game's [`FromFile`].
pub type FileGame = &'static dyn AnyFromFile;

/// [`FromFile`] with its types erased.
pub trait AnyFromFile {
    fn info(&self) -> &'static Info;
    fn roles(&self) -> &'static [Role];
    fn propose(&self, grid: &SymbolGrid) -> Proposal;
    fn other_forms(&self) -> Option<OtherForms>;
    fn text_forms(&self) -> &'static [TextForm];
    fn build(&self, grid: &ParsedGrid, notes: &mut Notes, lang: Lang)
    -> Result<Found, ImportError>;
}

impl<G: FromFile> AnyFromFile for PhantomData<G> {
    fn info(&self) -> &'static Info {
        G::INFO
    }

    fn roles(&self) -> &'static [Role] {
        G::ROLES
    }

    fn propose(&self, grid: &SymbolGrid) -> Proposal {
        G::propose(grid)
    }

    fn other_forms(&self) -> Option<OtherForms> {
        G::OTHER_FORMS
    }

    fn text_forms(&self) -> &'static [TextForm] {
        G::TEXT_FORMS
    }

    fn build(
        &self,
        grid: &ParsedGrid,
        notes: &mut Notes,
        lang: Lang,
    ) -> Result<Found, ImportError> {
        if let Some(position) =
            G::OTHER_FORMS.and_then(|forms| (forms.read_position)(grid, notes, lang))
        {
            return position.map(Found::Position);
        }
        let game = G::from_grid(grid, notes)?;
        if let Some(limit) = game.broken_limit() {
            return Err(limit.into());
        }
        if game.par().is_none() {
            notes.remarks.push(words::UNREACHABLE);
            let is_marked = [Role::Start, Role::Goal]
                .iter()
                .all(|&end| grid.cells(end).count() > 0);
            notes
                .doubts
                .extend((!is_marked).then_some(files::text::NO_ROUTE));
        }
        let mut facts = vec![lang.text(G::INFO.name), format::size(game.size())];
        facts.extend(game.summary(lang));
        Ok(Found::Board {
            snapshot: Snapshot::of(&game),
            summary: format::facts(&facts),
        })
    }
}
