//! What goes into the app, and what comes out.

use std::rc::Rc;

use super::Device;
use crate::games::maze::Algorithm;
use crate::games::{Kind, Recipe};
use crate::play::{Cue, Intent, Topic};
use crate::store::link::Query;
use crate::store::{Backup, Key, Save};
use crate::text::Phrase;
use crate::view::keys::Command;
use crate::view::{Point, Pointer, Zoom};

#[derive(Clone, Debug)]
pub enum Action {
    /// Only time has passed.
    Tick,
    Redraw,
    /// The address changed, or the page loaded.
    Visit(String),
    Device(Device),
    Blurred,
    Hidden,
    /// Another tab wrote this key or, with none, cleared them all.
    StorageChanged(Option<String>),
    UpdateReady,
    Update,

    Play(Intent),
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
    /// The board's size on the screen, and the pixel ratio.
    Resize(Point, f64),
    TapsFlag(bool),
    Watch(Topic, Option<Algorithm>),
    StopWatching,

    NewGame,
    Restart,
    Deal(Recipe),
    /// A field of the setup form is being typed in.
    Type(&'static str, String),
    /// A field of the setup form has its new value.
    Edit(&'static str, String),
    SubmitSetup,

    Open(Dialog),
    Close,
    DismissAlert,
    Set(&'static str, String),

    /// Saves under this name, in a new slot or over the given one.
    Save(Option<Key>, String),
    Load(Key),
    Rename(Key, String),
    Delete(Vec<Key>),
    Restore(Vec<(Key, String)>),

    Export(Export),
    Share,
    Shared,
    /// The contents of a file, and the game to read it as if the player has corrected that.
    Import(Rc<[u8]>, Option<Kind>),
    AcceptImport,
    /// A file could not even be read.
    Refuse(Phrase),

    Reply(Vec<u8>),
    Cancel,
    WorkerFailed,
}

#[derive(Clone, Debug)]
pub enum Dialog {
    Menu,
    /// The values as typed, and whether an even side was just rounded up.
    Setup(Kind, Query, bool),
    Saves,
    Rename(Key, String),
    Settings,
    Import(Rc<Import>),
    Print {
        with_solution: bool,
    },
    /// A link to copy by hand, where the browser will neither share nor copy.
    Link(String),
}

#[derive(Debug, Default)]
pub struct Import {
    pub bytes: Option<Rc<[u8]>>,
    pub game: Option<Save>,
    pub backup: Option<Backup>,
    /// The game that a board file was read as. Saves and backups leave no choice.
    pub read_as: Option<Kind>,
    pub notes: Vec<String>,
    pub error: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Export {
    Text,
    Mbf,
    Svg { with_solution: bool },
    Slot(Key),
    Backup,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The page changed by the app's own doing, so Back should return to the last one.
    PushHistory,
    Post(Vec<u8>),
    StartWorker,
    StopWorker,
    Sound(Cue),
    Vibrate(u32),
    Download {
        name: String,
        bytes: Vec<u8>,
    },
    ShareFile {
        name: String,
        bytes: Vec<u8>,
    },
    ShareLink(String),
    AskToPersist,
    Update,
}
