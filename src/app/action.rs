//! What goes into the app, and what comes out.

use std::rc::Rc;

use super::tool::ToolEvent;
use super::{Arrival, Correction, Device, Dialog, HistoryStep};
use crate::engine::game::{FileFormat, Kind};
use crate::engine::input::keys::Command;
use crate::engine::input::{Pointer, Zoom};
use crate::engine::link::{Query, Recipe};
use crate::engine::parts::Part;
use crate::engine::scene::{CanvasSize, Colours, Drawing, Point};
use crate::engine::session::{Cue, Input};
use crate::engine::{Date, RecentId};
use crate::jobs::Program;
use crate::store::{Group, Key, Record, Setting, database};
use crate::text::Phrase;

/// Something that the player, the browser or the worker did.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Only time has passed.
    Tick,
    /// A link inside the page was clicked.
    Visit(String),
    /// The browser came to an address by itself.
    Arrive {
        address: String,
        arrival: Arrival,
    },
    /// The browser had no entry where the app sent it back to.
    BackFailed,
    /// The daily board of whatever day it is by now.
    Daily(Kind),
    Device(Device),
    Blurred,
    Hidden,
    Shown,
    /// Whether the browser has promised to keep what is stored.
    Persistence(bool),
    Database(database::Reply),
    /// Another tab wrote this key or, with none, cleared them all.
    StorageChanged(Option<String>),
    /// The browser's own Print is about to take the page.
    BeforePrint,
    UpdateReady,
    Update,
    PartLoaded(Part),
    PartFailed(Part),
    /// Tries again to fetch the parts that failed.
    RetryParts,

    Play(Input),
    Key {
        command: Command,
        shift: bool,
    },
    Pointer(Pointer),
    PointerLeft,
    /// A key has acted on the cell under the mouse.
    KeyAtPointer(Input),
    Wheel {
        at: Point,
        by: Point,
        ctrl: bool,
    },
    Zoom(Zoom),
    Resize(CanvasSize),

    /// Leaves a tool for the page that led to it.
    Up,

    NewGame,
    Restart,
    Deal(Recipe),
    /// Deals a board of this category, and makes that the usual one.
    SetUp(Recipe),

    Open(Dialog),
    Close,
    DismissAlert,
    Load(Key),
    /// Brings back the game that a new one has just replaced.
    BringBack(Rc<str>),
    ShowMoreSaves,
    ShowRecords(Group),
    Set(Setting),
    /// A link has been copied.
    Shared,

    Reply(Vec<u8>),
    Cancel,
    WorkerFailed(Program, Failure),

    Tool(ToolEvent),
    Page(PageAction),
}

/// An action whose code is in the pages' part of the download, and which waits for that.
#[derive(Clone, Debug, PartialEq)]
pub enum PageAction {
    Share,
    /// Shares a board that has no link, though its file shows what is hidden.
    ShareFile,
    /// Makes a challenge of the game that has just ended.
    Challenge,
    NameChallenger(String),
    SendChallenge(Sending),
    /// Shares the results of a day's boards.
    ShareDay(Date),
    /// The contents of a file.
    Import(Rc<[u8]>),
    /// Text that is still being typed, which is never accepted unasked.
    ImportTyped(Rc<[u8]>),
    /// A file could not even be read.
    RefuseImport(Phrase),

    OpenSetup,
    /// Fields of the setup form changed. They are not final while one is being typed in.
    EditSetup {
        values: Query,
        is_final: bool,
    },
    SubmitSetup,

    /// Saves under this name, in a new slot or over the given one.
    Save {
        over: Option<Key>,
        name: String,
    },
    Rename {
        key: Key,
        name: String,
    },
    Delete(Key),
    /// Takes a room, a draft, a replay or a challenge back out of the Recent list.
    Recover(RecentId),
    /// Undoes a deletion or an overwrite, whose save was kept as this recent game.
    Restore {
        key: Key,
        save: String,
        kept_as: Option<RecentId>,
    },
    ClearRecords(Group),
    RestoreRecords(Rc<[Record]>),

    Download(Download),
    CorrectImport(Correction),
    AcceptImport,
}

/// How a link leaves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sending {
    Clipboard,
    ShareSheet,
}

/// How a program beside the page has failed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    NotLoaded,
    Crashed,
}

/// A button that goes with a message.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub label: Phrase,
    pub action: Action,
}

/// A file that the player asks for.
#[derive(Clone, Debug, PartialEq)]
pub enum Download {
    /// The board from its start, as a save.
    GameFile,
    Board(FileFormat),
    Svg {
        with_solution: bool,
    },
    Png {
        with_solution: bool,
    },
    Slot(Key),
    Backup,
    Records,
}

/// Something for the browser to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The board in play, or a tool's, looks different.
    Paint,
    History(HistoryStep),
    Database(database::Request),
    Load(Part),
    /// The whole page has arrived, so the offline copy can be made without holding anything up.
    LoadedAll,
    /// A part could not be fetched, perhaps because a newer version has taken its place.
    LoadFailed,
    /// Puts this SVG in the place of the page while that is printed.
    PrintSheet(String),
    Post(Program, Vec<u8>),
    Start(Program),
    Stop(Program),
    Sound(Cue),
    /// A board is up, so a sound may soon be wanted.
    PrepareSound,
    Vibrate {
        ms: u32,
    },
    Download {
        name: String,
        bytes: Vec<u8>,
    },
    DownloadPng {
        name: String,
        drawing: Drawing,
        /// The side of one of the drawing's cells, in pixels.
        cell: f64,
        colours: Colours,
    },
    ShareFile {
        name: String,
        bytes: Vec<u8>,
    },
    ShareLink {
        address: String,
        text: Option<String>,
    },
    Copy(String),
    CopyLink(String),
    /// The home page's link with some words, and this picture where the share sheet takes one.
    ShareCard {
        text: String,
        picture: Drawing,
    },
    AskToPersist,

    Update,
}
