//! A position of any game.

use std::any::Any;
use std::fmt;
use std::ops::{Deref, DerefMut};

use super::{Game, Kind, Refusal, Rules, Snapshot, Toggle};
use crate::engine::scene::{self, Camera, Drawing, Place, Point, Scene};
use crate::engine::session::AnyPlay;
use crate::grid::Pos;
use crate::text::{Lang, Phrase, words};

/// A position in words, and as a file for other programs.
pub trait Describe {
    /// How far an unfinished game has come, for the list of saves.
    fn progress(&self, lang: Lang) -> String;

    /// How a finished board ended.
    fn headline(&self) -> Phrase;

    fn sharing(&self) -> Sharing {
        Sharing::Same
    }

    /// `None` unless the player opens and marks cells.
    fn marking(&self) -> Option<Marking> {
        None
    }

    fn exports(&self) -> Exports;

    /// A sentence on the limit that this board is past, if it is too much to take from a file.
    fn broken_limit(&self) -> Option<Phrase> {
        None
    }

    /// The file in one of the formats of [`Describe::exports`], or why there is none yet.
    fn export(&self, format: FileFormat) -> Result<Vec<u8>, Phrase>;
}

/// The files that a board can be written as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exports {
    pub formats: &'static [FileFormat],
    /// A sentence on what those formats leave out of this board, if anything.
    pub dropped: Option<Phrase>,
}

/// How a board of cells that are opened and marked has been played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Marking {
    pub counts: CellCounts,
    /// No mark has ever been placed.
    pub is_unmarked: bool,
    /// One move has done the work of several, so the game sets no best for efficiency.
    pub has_shortcuts: bool,
}

/// How many cells are open and marked, which the board element publishes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellCounts {
    pub open: u32,
    pub marked: u32,
}

/// What a link to the game in play would open, with the sentence that says so.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sharing {
    /// This very board.
    Same,
    /// The first of its rounds.
    FromStart(Phrase),
    /// The board is not decided yet.
    NotYet(Phrase),
}

/// A position as a picture, which shows only what the player may see.
pub trait Draw {
    fn draw<'a>(&'a self, scene: &mut Scene<'a>, camera: &Camera);

    /// The board with nothing on it to study, for a game whose clock is stopped.
    fn draw_covered<'a>(&'a self, scene: &mut Scene<'a>, camera: &Camera) {
        self.draw(scene, camera);
    }

    /// `None` for a board that lies on its game's plain colour.
    fn place(&self) -> Option<&'static Place> {
        None
    }

    /// `None` if the cells lie in rows and columns.
    fn tiled(&self) -> Option<&dyn Tiled> {
        None
    }

    /// `None` unless the game can be played with a pencil.
    fn printable(&self) -> Option<&dyn Printable> {
        None
    }
}

/// Cells that do not lie in rows and columns.
pub trait Tiled {
    fn centre(&self, cell: Pos) -> Point;
    fn number(&self, cell: Pos) -> usize;
}

/// A board that can be played on paper.
pub trait Printable {
    /// The whole board as it began.
    fn on_paper(&self, with_solution: bool) -> Drawing;
}

/// A kind of file that a board can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileFormat {
    pub label: Phrase,
    pub extension: &'static str,
}

impl FileFormat {
    pub const TEXT: FileFormat = FileFormat {
        label: words::EXPORT_TEXT,
        extension: "txt",
    };
}

/// [`Game`] with its types erased: a move goes in as bytes, and the stored form comes out as a [`Snapshot`].
pub trait AnyBoard: Rules + Describe + Draw + fmt::Debug + Any {
    fn kind(&self) -> Kind;
    fn snapshot(&self) -> Snapshot;
    fn to_board(&self) -> Board;
    fn equals(&self, other: &dyn AnyBoard) -> bool;
    fn into_play(self: Box<Self>) -> Box<dyn AnyPlay>;
    /// Makes the move that `bytes` begin with, and returns the rest of them.
    fn apply_logged<'a>(&mut self, bytes: &'a [u8]) -> Result<&'a [u8], Refusal>;
}

impl<G: Game> AnyBoard for G {
    fn kind(&self) -> Kind {
        Kind::of::<G>()
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot::of(self)
    }

    fn to_board(&self) -> Board {
        Board::new(self.clone())
    }

    fn equals(&self, other: &dyn AnyBoard) -> bool {
        other.downcast() == Some(self)
    }

    fn into_play(self: Box<Self>) -> Box<dyn AnyPlay> {
        Game::into_play(*self)
    }

    fn apply_logged<'a>(&mut self, bytes: &'a [u8]) -> Result<&'a [u8], Refusal> {
        let (action, rest) = postcard::take_from_bytes(bytes).map_err(|_| Refusal::NotNow)?;
        self.apply(&action)?;
        Ok(rest)
    }
}

impl dyn AnyBoard {
    /// The position as one particular game, for the tools that are built on that game.
    pub fn downcast<G: Game>(&self) -> Option<&G> {
        (self as &dyn Any).downcast_ref()
    }

    /// Where a piece on this cell is drawn.
    pub fn centre(&self, cell: Pos) -> Point {
        self.tiled()
            .map_or(Point::middle(cell), |tiled| tiled.centre(cell))
    }

    /// The number of the player's cell, on a board whose cells do not lie in rows and columns.
    pub fn focus_number(&self) -> Option<usize> {
        Some(self.tiled()?.number(self.focus()))
    }

    pub fn cell_counts(&self) -> Option<CellCounts> {
        Some(self.marking()?.counts)
    }

    /// The board at rest, as it looks with these settings on.
    pub fn scene(&self, camera: &Camera, toggles: &[Toggle]) -> Scene<'_> {
        let mut scene = Scene {
            toggles: toggles.to_vec(),
            ..scene::floor(camera)
        };
        self.draw(&mut scene, camera);
        scene
    }
}

/// An owned position of any game.
#[derive(Debug)]
pub struct Board(Box<dyn AnyBoard>);

impl Board {
    pub fn new(game: impl Game) -> Board {
        Board(Box::new(game))
    }

    pub fn into_play(self) -> Box<dyn AnyPlay> {
        self.0.into_play()
    }
}

impl Deref for Board {
    type Target = dyn AnyBoard;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl DerefMut for Board {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut *self.0
    }
}

impl Clone for Board {
    fn clone(&self) -> Board {
        self.to_board()
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Board) -> bool {
        self.equals(&**other)
    }
}
