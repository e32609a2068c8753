//! A position of any game.

use std::any::Any;
use std::fmt;
use std::ops::{Deref, DerefMut};

use super::{Kind, Playable, Progress, Refusal, Snapshot, Tips};
use crate::engine::scene::{
    Camera, Point, Scene, {self},
};
use crate::engine::session::AnyPlay;
use crate::grid::Pos;
use crate::text::{Lang, Phrase};

/// A position in words.
pub trait Describe {
    /// How far an unfinished game has come, for the list of saves.
    fn progress(&self, lang: Lang) -> String;

    /// How a finished board ended.
    fn headline(&self) -> Phrase;

    fn sharing(&self) -> Sharing {
        Sharing::Same
    }

    /// A phrase for so many of whatever it scores.
    fn score_unit(&self) -> Phrase {
        crate::text::words::POINTS
    }

    /// What a first visit is told, in a mode that the game's own tips do not fit.
    fn own_tips(&self) -> Option<&'static Tips> {
        None
    }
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

    /// Where a piece on this cell is drawn.
    fn centre(&self, cell: Pos) -> Point {
        Point::middle(cell)
    }

    /// The whole board as it began, in a game that can be played with a pencil.
    fn on_paper(&self, _with_solution: bool) -> Option<Scene<'static>> {
        None
    }

    fn is_printable(&self) -> bool {
        false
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
        label: crate::text::words::EXPORT_TEXT,
        extension: "txt",
    };
}

/// A board as a file for other programs.
pub trait Export {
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

    /// The file in one of [`Export::formats`], or why there is none yet.
    fn export(&self, format: FileFormat) -> Result<Vec<u8>, Phrase>;
}

/// [`Playable`] with its types erased: a move goes in as bytes, and the stored form comes out as a [`Snapshot`].
pub trait AnyBoard: Progress + Describe + Draw + Export + Any {
    fn kind(&self) -> Kind;
    fn snapshot(&self) -> Snapshot;
    fn to_board(&self) -> Board;
    fn equals(&self, other: &dyn AnyBoard) -> bool;
    fn into_play(self: Box<Self>) -> Box<dyn AnyPlay>;
    /// Makes the move that `bytes` begin with, and returns the rest of them.
    fn apply_logged<'a>(&mut self, bytes: &'a [u8]) -> Result<&'a [u8], Refusal>;
}

impl<G: Playable> AnyBoard for G {
    fn kind(&self) -> Kind {
        Kind::of::<G::Main>()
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
        self.with_controls()
    }

    fn apply_logged<'a>(&mut self, bytes: &'a [u8]) -> Result<&'a [u8], Refusal> {
        let (action, rest) = postcard::take_from_bytes(bytes).map_err(|_| Refusal::NotNow)?;
        self.apply(&action)?;
        Ok(rest)
    }
}

impl dyn AnyBoard {
    /// The position as one particular game, for the tools that are built on that game.
    pub fn downcast<G: Playable>(&self) -> Option<&G> {
        (self as &dyn Any).downcast_ref()
    }

    /// The board at rest, as a thumbnail shows it.
    pub fn scene(&self, camera: &Camera) -> Scene<'_> {
        let mut scene = scene::floor(camera);
        self.draw(&mut scene, camera);
        scene
    }
}

/// An owned position of any game.
pub struct Board(Box<dyn AnyBoard>);

impl Board {
    pub fn new(game: impl Playable) -> Board {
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

/// Shows the stored form. Asking each game for `Debug` would put all of that code into the download.
impl fmt::Debug for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.snapshot().fmt(formatter)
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
