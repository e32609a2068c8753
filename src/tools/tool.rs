//! What a tool implements, what it is told, and what it may ask of the app.

use std::rc::Rc;

use super::screenshot::{self, Pictured};
use super::{ToolPage, analysis, challenge, lab, own_shape, review, worksheet};
use crate::engine::game::{AnyBoard, Board, CellCounts, Findings, Kind, Toggle};
use crate::engine::import::Corners;
use crate::engine::input::Viewed;
use crate::engine::input::keys::Command;
use crate::engine::link::{Query, Recipe};
use crate::engine::scene::{Camera, CanvasSize, Scene, Slide};
use crate::engine::session::{AttemptKind, Input, Session};
use crate::engine::{AttemptId, Ms};
use crate::files::costs::Costs;
use crate::grid::{Pos, Seed, Size};
use crate::store::challenge::Challenge;
use crate::store::{History, Key, NotFound, Save, Store};
use crate::text::{Lang, Phrase};
use crate::tools::editor;

/// A screen with its own state. Like the app, it is a reducer that knows no browser.
pub trait Tool {
    /// The game that it is about, once that is known.
    fn game(&self) -> Option<Kind>;

    /// The values of its address, which open it again as it stands. `None` while they change too fast to keep.
    fn values(&self) -> Option<Query>;

    /// The values that it opens with next time, if it holds work of the player's.
    fn kept(&self) -> Option<Query> {
        None
    }

    fn handle(&mut self, event: ToolEvent, context: &mut Context);

    /// When it next wants an [`ToolEvent::Tick`].
    fn next_due(&self) -> Option<Ms> {
        None
    }

    fn view(&self, sources: &Sources) -> super::ToolView;

    /// Its board, if it has one that can be pointed at.
    fn viewed(&self) -> Option<&dyn Viewed> {
        None
    }

    /// Whether a board that is opened from a file goes to it, as an [`ToolEvent::File`], and not into play.
    fn takes(&self, _board: &dyn AnyBoard) -> bool {
        false
    }

    /// Whether a grid of numbers in a file is one of costs.
    fn takes_costs(&self) -> bool {
        false
    }

    /// Whether it is set aside whole when the player leaves, since what it holds would fit in no link.
    fn stays_in_memory(&self) -> bool {
        false
    }

    /// Whether it has covered the page, so that Esc is its own and does not leave it.
    fn is_covering(&self) -> bool {
        false
    }

    /// One of its pictures, which are only looked at. The toggles are the player's settings that are on.
    fn picture(
        &self,
        _index: usize,
        _canvas: CanvasSize,
        _toggles: &[Toggle],
    ) -> Option<(Scene<'_>, Camera)> {
        None
    }
}

/// What the element of a tool's board says of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardFacts {
    pub name: Phrase,
    pub size: Size,
    pub at: Pos,
    pub at_number: Option<usize>,
    pub counts: Option<CellCounts>,
    /// In a review, the moves that are made and how many there are.
    pub steps: Option<(u32, u32)>,
}

/// Something that a tool is told.
#[derive(Clone, Debug, PartialEq)]
pub enum ToolEvent {
    Tick,
    /// A link led to the tool with these values.
    Open(Query),
    /// It was set aside, and is on the screen again.
    Reopened,
    /// A key by its name, and what it would mean in a game.
    Key {
        name: String,
        command: Option<Command>,
    },
    /// A pointer on its board, or a playback button.
    Input(Input),
    /// The save that [`ToolRequest::Find`] asked for.
    Found(Result<Rc<str>, NotFound>),
    /// A game from a file, which it [takes](Tool::takes).
    File(Rc<Save>),
    /// A position that was read from a picture.
    Picture(Rc<Pictured>),
    /// A grid of costs from a file, for a tool that [reads those](Tool::takes_costs).
    Costs(Costs),
    /// The board that [`ToolRequest::Deal`] asked for, if it could be made.
    Dealt(Option<Board>),
    /// The worker's replies to [`ToolRequest::Ask`] and [`ToolRequest::Review`].
    Answer(Vec<u8>),
    Findings(Findings),
    /// Whatever it asked of the worker will not come.
    Cancelled,
    /// A file that the player adds to the coach, by its name.
    Replay {
        name: String,
        file: Rc<[u8]>,
    },
    /// Whether [`ToolRequest::Keep`] could keep its file, or why not.
    Kept(Result<(), String>),
    Review(review::Action),
    Analysis(analysis::Action),
    Screenshot(screenshot::Action),
    Challenge(challenge::Action),
    Lab(lab::Action),
    Editor(editor::Action),
    Worksheet(worksheet::Action),
    OwnShape(own_shape::Action),
}

/// What a tool sees of the app, and where it leaves its requests.
pub struct Context<'a> {
    pub now: Ms,
    /// Milliseconds since 1970.
    pub wall: u64,
    pub lang: Lang,
    /// The latest session of each game.
    pub games: Vec<&'a Session>,
    /// The app's own URL, which an address follows in a link.
    pub site: &'a str,
    pub history: &'a History,
    pub store: &'a Store,
    /// Fresh chance.
    pub seed: Seed,
    pub requests: Vec<ToolRequest>,
}

impl Context<'_> {
    /// The values that a tool was last [kept](Tool::kept) with.
    pub fn left(&self, page: ToolPage) -> Query {
        Query::parse(&self.store.get(&Key::Tool(page)).unwrap_or_default())
    }
}

/// What a tool's view may be made from, besides the tool.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    pub lang: Lang,
    pub history: &'a History,
    pub store: &'a Store,
    pub by_touch: bool,
    /// A tap on the board marks a cell, and does not open it.
    pub taps_mark: bool,
}

/// Something for the app to do.
pub enum ToolRequest {
    /// Reads a finished game from the history.
    Find(AttemptId),
    Ask {
        game: Kind,
        question: Vec<u8>,
    },
    Review(Rc<Save>),
    Deal(Recipe),
    /// Reads a replay, and keeps it for review.
    Keep(Rc<[u8]>),
    Play(Start),
    /// Opens the dialog that makes a link of it.
    Send(Challenge),
    Star(AttemptId, bool),
    /// The game in this slot has been shown something hidden.
    NoteHelp(Kind),
    Visit(String),
    Download {
        name: String,
        bytes: Vec<u8>,
    },
    Copy(String),
    DownloadPng {
        name: String,
        slide: Slide,
    },
    /// Reads a picture again, with its board between these corners.
    ReadAgain(Rc<[u8]>, Corners),
    /// Shares the link to an address.
    Share(String),
    /// Its board is a new one, to be framed and pointed at afresh.
    ResetBoard,
}

/// A game that a tool begins.
pub struct Start {
    pub board: Board,
    pub recipe: Option<Recipe>,
    pub kind: AttemptKind,
    /// The clock to go on from.
    pub elapsed_ms: u32,
}
