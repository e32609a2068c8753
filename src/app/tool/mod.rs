//! What a tool implements, what it is told, and what it may ask of the app.

mod latest;
mod on_screen;
mod page;

use std::any::Any;
use std::fmt;
use std::rc::Rc;

use crate::app::advice::Adviser;

pub use latest::Latest;
pub use on_screen::{OPENERS, ToolScreen};
pub use page::{Family, Files, Keeps, Layout, ON_GAME, Offered, ToolPage};

use super::Action;
use crate::app::Device;
use crate::engine::game::{
    Answer, Asked, Asker, Asking, Board, CellCounts, Findings, Kind, Question, Toggle,
};
use crate::engine::import::{Corners, Screenshot};
use crate::engine::input::Viewed;
use crate::engine::input::keys::Command;
use crate::engine::link::{Query, Recipe, Route};
use crate::engine::scene::{Camera, CanvasSize, Drawing, Scene};
use crate::engine::session::{AttemptKind, Input, Rival, Session};
use crate::engine::{AttemptId, Date, Ms};
use crate::files::costs::Costs;
use crate::grid::{Pos, Seed, Size};
use crate::store::challenge::Challenge;
use crate::store::{History, Item, Key, NotFound, Save, Store};
use crate::text::{Lang, Phrase};

/// The state of a screen beside the games. Like the app, it is a reducer that knows no browser.
pub trait Tool: Any {
    /// The game of the board that it shows, for a tool that serves every game.
    fn game(&self) -> Option<Kind> {
        None
    }

    /// Present if it is [`Offered::AsAdviser`].
    fn adviser() -> Option<Box<dyn Adviser + Sync>>
    where
        Self: Sized,
    {
        None
    }

    /// The values of its address, which open it again as it stands. With `None` the address stays as it is.
    fn values(&self) -> Option<Query> {
        None
    }

    fn handle(&mut self, _event: ToolEvent, _context: &mut Context) {}

    /// Runs after it has opened and after every event and action, to ask for whatever its new state needs.
    fn update(&mut self, _context: &mut Context) {}

    /// How what it shows stands to the player's own work, which decides whether it is kept as a draft.
    fn work(&self) -> Work {
        Work::AsOpened
    }

    /// When it next wants a [`ToolEvent::Tick`].
    fn next_due(&self) -> Option<Ms> {
        None
    }

    /// Its board, if it has one that can be pointed at.
    fn viewed(&self) -> Option<&dyn Viewed> {
        None
    }

    /// Whether Esc is its own key for now, and doesn't leave it.
    fn takes_escape(&self) -> bool {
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

/// What a tool shows, as far as drafts go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Work {
    /// What its address gave it, which may be its draft.
    AsOpened,
    Edited,
    /// Something ready-made has taken the draft's place. The draft stays until that is edited in turn.
    Replaced,
    /// It is saved, so it needs no draft.
    Saved,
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

impl BoardFacts {
    pub fn new(name: Phrase, size: Size, at: Pos) -> BoardFacts {
        BoardFacts {
            name,
            size,
            at,
            at_number: None,
            counts: None,
            steps: None,
        }
    }

    pub fn with_counts(self, counts: CellCounts) -> BoardFacts {
        BoardFacts {
            counts: Some(counts),
            ..self
        }
    }
}

type Apply = dyn Fn(&mut dyn Any, &mut Context);

/// One of a tool's own actions, with the method that takes it.
#[derive(Clone)]
pub struct ToolAction(Rc<Apply>);

impl Action {
    /// Gives `action` to the tool on the screen. If the player has gone on to another by then, nothing happens.
    pub fn on_tool<T: Tool, A: Clone + 'static>(
        act: fn(&mut T, A, &mut Context),
        action: A,
    ) -> Action {
        let apply = move |tool: &mut dyn Any, context: &mut Context| {
            if let Some(tool) = tool.downcast_mut() {
                act(tool, action.clone(), context);
            }
        };
        Action::Tool(ToolEvent::Own(ToolAction(Rc::new(apply))))
    }
}

impl PartialEq for ToolAction {
    fn eq(&self, other: &ToolAction) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for ToolAction {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("ToolAction")
    }
}

/// Something that a tool is told.
#[derive(Clone, Debug, PartialEq)]
pub enum ToolEvent {
    Tick,
    /// A link led to the tool with these values.
    Open(Query),
    /// It is on the screen again, and whatever it had asked of the worker was dropped when it left.
    Reopened,
    /// A key by its name, and what it would mean in a game.
    Key {
        name: String,
        command: Option<Command>,
    },
    /// A pointer on its board, or a playback button.
    Input(Input),
    /// A control on its own screen. This goes to the action's method, and not to [`Tool::handle`].
    Own(ToolAction),
    /// The save that [`ToolRequest::Find`] asked for.
    Found(Result<Rc<str>, NotFound>),
    /// A board or a grid of costs, for [`Files::Maps`].
    File(Rc<Save>),
    Costs(Costs),
    /// A picture and what was read in it, for [`Files::Screenshots`].
    Screenshot {
        file: Rc<[u8]>,
        screenshot: Rc<Screenshot>,
    },
    /// A file and its name, for [`Files::Replays`].
    Replay {
        name: String,
        file: Rc<[u8]>,
    },
    /// The board that [`ToolRequest::Deal`] asked for, if it could be made.
    Dealt(Option<Board>),
    Answer(Answer),
    /// The worker's reply to [`ToolRequest::Review`].
    Findings(Findings),
    /// Whatever it asked of the worker will not come.
    Cancelled,
    /// The game in the file of [`ToolRequest::Keep`], or why there is none.
    Kept(Result<AttemptId, String>),
    /// An item was saved, deleted or recovered.
    ItemsChanged,
    /// The records and the list of kept games have been read.
    HistoryLoaded,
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
    /// A new random seed.
    pub seed: Seed,
    pub requests: Vec<ToolRequest>,
    pub(super) asker: &'a mut Asker,
}

impl Context<'_> {
    /// The values with which a tool that [keeps them](Keeps::Values) was last left.
    pub fn last_values(&self, route: Route) -> Query {
        Query::parse(
            &self
                .store
                .get(&Key::LastValues(route.0.to_owned()))
                .unwrap_or_default(),
        )
    }

    /// Puts a question to the worker. The answer comes as a [`ToolEvent::Answer`].
    pub fn ask<Q: Question>(&mut self, question: &Q) -> Asked<Q> {
        let (asked, asking) = self.asker.ask(question);
        self.requests.push(ToolRequest::Ask(asking));
        asked
    }
}

/// What a tool's screen may read, besides the tool.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    pub lang: Lang,
    pub history: &'a History,
    pub store: &'a Store,
    pub by_touch: bool,
    pub device: Device,
    pub today: Date,
}

/// Something for the app to do.
pub enum ToolRequest {
    /// Reads a finished game from the history.
    Find(AttemptId),
    Ask(Asking),
    Review(Rc<Save>),
    Deal(Recipe),
    /// Reads a replay, and keeps it for review.
    Keep(Rc<[u8]>),
    Play(Start),
    /// Goes on with a game that is in play or in Recent, as a race against this rival if there is one.
    Continue(AttemptId, Option<Rival>),
    Save(Item),
    Delete(Key),
    KeepChallenge(Challenge),
    CopyLink(String),
    /// Opens the dialog that makes a link of it.
    Send(Challenge),
    Star(AttemptId, bool),
    /// The player has been shown something that this game hides.
    NoteHelp(Kind),
    Visit(String),
    Download {
        name: String,
        bytes: Vec<u8>,
    },
    Copy(String),
    /// `cell` is the side of one of the drawing's cells, in pixels.
    DownloadPng {
        name: String,
        drawing: Drawing,
        cell: f64,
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
