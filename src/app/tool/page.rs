//! What shared code knows of a tool, before and after its part has loaded.

use std::fmt;

use crate::engine::game::{AnyBoard, Kind};
use crate::engine::link::{Param, Route};
use crate::engine::parts::Part;
use crate::engine::scene::Sprite;
use crate::text::{Phrase, words};

/// `on=game` opens a tool on the board that is being played.
pub const ON_GAME: Param<String> = Param::text("on", words::LEVEL);

/// A tool's address, name and layout, and what it needs.
pub struct ToolPage {
    pub route: Route,
    pub name: Phrase,
    /// `None` if it serves every game.
    pub game: Option<Kind>,
    pub layout: Layout,
    /// Whether its first screen waits for the worker, which is then downloaded beside it.
    pub needs_worker: bool,
    pub keeps: Keeps,
    pub files: Files,
    pub offered: &'static [Offered],
}

/// Tools that are downloaded together.
pub struct Family {
    pub part: Part,
    pub pages: &'static [ToolPage],
}

/// How a tool fills the screen.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// A board with its controls, which never scrolls.
    Board,
    Scrolling,
}

/// What is left of a tool when the player comes back to it.
#[derive(Clone, Copy, PartialEq)]
pub enum Keeps {
    Nothing,
    /// Its [draft](super::Work), if it has one.
    Draft,
    /// Its draft if it has one, and otherwise the values of its address.
    Values,
    /// The whole tool, in memory, because what it holds would fit in no link.
    Everything,
}

/// The files that go to a tool.
#[derive(Clone, Copy)]
pub enum Files {
    None,
    /// While it is open: grids of costs, and the boards that this function accepts.
    Maps(fn(&dyn AnyBoard) -> bool),
    /// While it is open: any number of replays at once.
    Replays,
    /// Positions, which come as links to it. While it is open, each counts as one more edit.
    Positions,
    /// Pictures of a position, wherever they are opened.
    Screenshots,
}

/// A place where a tool is offered.
#[derive(Clone, Copy, PartialEq)]
pub enum Offered {
    /// Among the tools on the home page.
    OnHome { label: Phrase, sprite: Sprite },
    /// In its game's menu. With `on_game`, it opens on the board that is being played.
    InMenu { label: Phrase, on_game: bool },
    /// Play on its game's card leads to it, unless a game is in progress.
    AsLobby,
    /// It judges its game's results as they come, and its finding shows beside the board.
    AsAdviser,
    /// Beside its game's board, until a newcomer's first move.
    ForNewcomers,
}

impl PartialEq for ToolPage {
    fn eq(&self, other: &ToolPage) -> bool {
        self.route == other.route
    }
}

impl fmt::Debug for ToolPage {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.route.fmt(formatter)
    }
}
