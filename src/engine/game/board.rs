//! A position of any game.

use std::any::Any;
use std::fmt;
use std::ops::{Deref, DerefMut};

use super::{Game, Kind, Refusal, Rules, Snapshot, Toggle};
use crate::engine::scene::{self, Camera, Point, Scene};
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

    /// How many cells are open and marked, in a game that has such cells.
    fn cell_counts(&self) -> Option<CellCounts> {
        None
    }

    /// Whether it has been played without marks, in a game that has them.
    fn is_unmarked(&self) -> bool {
        false
    }

    /// Whether one move has done the work of several, so that it sets no best for efficiency.
    fn has_shortcuts(&self) -> bool {
        false
    }

    fn formats(&self) -> &'static [FileFormat] {
        &[FileFormat::TEXT]
    }

    /// A sentence on what those formats leave out of this game, if anything.
    fn dropped(&self) -> Option<Phrase> {
        None
    }

    /// A sentence on the limit that this board is past, if it is too much to take from a file.
    fn broken_limit(&self) -> Option<Phrase> {
        None
    }

    /// The file in one of [`Describe::formats`], or why there is none yet.
    fn export(&self, format: FileFormat) -> Result<Vec<u8>, Phrase>;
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

    /// Where a piece on this cell is drawn.
    fn centre(&self, cell: Pos) -> Point {
        Point::middle(cell)
    }

    /// Whether play draws a picture, which is shown whole at the end.
    fn reveals_picture(&self) -> bool {
        false
    }

    /// The whole board as it began, in a game that can be played with a pencil.
    fn on_paper(&self, _with_solution: bool) -> Option<Scene<'static>> {
        None
    }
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
