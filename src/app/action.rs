//! What goes into the app, and what comes out.

use std::rc::Rc;

use super::{Device, Dialog};
use crate::engine::game::{FileFormat, Kind};
use crate::engine::input::keys::Command;
use crate::engine::input::{Pointer, Zoom};
use crate::engine::link::{Query, Recipe};
use crate::engine::scene::{CanvasSize, Point};
use crate::engine::session::{Cue, Input};
use crate::engine::text::Phrase;
use crate::store::{Key, Setting};
use crate::tools::lesson::LessonChoice;

/// Something that the player, the browser or the worker did.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// Only time has passed.
    Tick,
    /// The address changed, or the page loaded.
    Visit(String),
    Device(Device),
    Blurred,
    Hidden,
    /// Another tab wrote this key or, with none, cleared them all.
    StorageChanged(Option<String>),
    /// The browser's own Print is about to take the page.
    BeforePrint,
    UpdateReady,
    Update,

    Play(Input),
    Key {
        command: Command,
        shift: bool,
    },
    Pointer(Pointer),
    Wheel {
        at: Point,
        by: Point,
        ctrl: bool,
    },
    Zoom(Zoom),
    Resize(CanvasSize),
    TapsMark(bool),
    Watch(LessonChoice),
    StopWatching,

    NewGame,
    Restart,
    Deal(Recipe),
    OpenSetup,
    /// Fields of the setup form changed. They are not final while one is being typed in.
    EditSetup {
        values: Query,
        is_final: bool,
    },
    SubmitSetup,

    Open(Dialog),
    Close,
    DismissAlert,
    Set(Setting),

    /// Saves under this name, in a new slot or over the given one.
    Save {
        over: Option<Key>,
        name: String,
    },
    Load(Key),
    Rename {
        key: Key,
        name: String,
    },
    Delete(Vec<Key>),
    Restore(Vec<(Key, String)>),

    Download(Download),
    Share,
    Shared,
    /// The contents of a file, and the game to read it as if the player has corrected that.
    Import {
        bytes: Rc<[u8]>,
        game: Option<Kind>,
    },
    AcceptImport,
    /// A file could not even be read.
    RefuseImport(Phrase),

    Reply(Vec<u8>),
    Cancel,
    WorkerFailed,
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
    Board(FileFormat),
    Svg { with_solution: bool },
    Png { with_solution: bool },
    Slot(Key),
    Backup,
}

/// Something for the browser to do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The board in play, or a lesson, looks different.
    Paint,
    /// The page changed by the app's own doing, so Back should return to the last one.
    PushHistory,
    Post(Vec<u8>),
    StartWorker,
    StopWorker,
    Sound(Cue),
    Vibrate {
        ms: u32,
    },
    Download {
        name: String,
        bytes: Vec<u8>,
    },
    DownloadPng {
        name: String,
        scene: crate::engine::scene::Scene<'static>,
        size: crate::grid::Size,
    },
    ShareFile {
        name: String,
        bytes: Vec<u8>,
    },
    ShareLink(String),
    AskToPersist,
    Update,
}
