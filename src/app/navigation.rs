//! The screen in view, the dialog over it, and going from one to another.

use super::browser_history::{Arrival, BrowserHistory, HistoryEntry, Step};
use super::import::Import;
use super::setup::SetupForm;
use super::tool::{Keeps, ToolEvent, ToolPage};
use super::{Library, Offer, Page, PageAction, ToolScreen};
use crate::engine::Date;
use crate::engine::game::Kind;
use crate::engine::input::Viewed;
use crate::engine::link::{Query, Recipe};
use crate::store::challenge::Challenge;
use crate::store::{Group, Key};
use crate::text::Phrase;

/// A list of saves shows this many at first, and this many more each time the player asks.
const SAVES_SHOWN: usize = 20;

/// What fills the page.
#[derive(Default)]
pub enum Screen {
    #[default]
    Home,
    Help(Kind),
    Saves {
        shown: usize,
    },
    /// With no group chosen, it shows the one played last.
    Records {
        chosen: Option<Group>,
    },
    /// The worker is making this board.
    Generating(Recipe),
    /// The game is the one in its slot, where it stays when the player leaves.
    Game(Kind),
    Tool(ToolScreen),
    /// The part of the download that a link leads to has yet to arrive.
    Awaiting(Box<Awaited>),
}

/// A link that is to be followed once its part has arrived.
#[derive(Clone)]
pub struct Awaited {
    pub page: Page,
    pub values: Query,
    pub address: String,
    /// It was reached by Back or Forward, which never deal a game.
    pub is_return: bool,
    /// What its tool is to be given first.
    pub event: Option<ToolEvent>,
}

impl Awaited {
    pub fn new(page: Page, values: Query, address: &str) -> Awaited {
        Awaited {
            page,
            values,
            address: address.to_owned(),
            is_return: false,
            event: None,
        }
    }
}

/// What lies over the screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Menu,
    Setup(SetupForm),
    Saves {
        shown: usize,
    },
    Rename {
        key: Key,
        name: String,
    },
    Settings,
    Import(Import),
    Export,
    Print {
        with_solution: bool,
    },
    /// The month of this day, with the day chosen.
    Calendar(Date),
    /// The results of this day's boards.
    Day(Date),
    /// Text to copy by hand, where the browser will neither share nor copy.
    Copy(String),
    Confirm(Box<Confirmation>),
    Challenge(Box<Challenge>),
    /// This is to be done once the pages' part of the download has arrived.
    Awaiting(Box<PageAction>),
}

/// A question to answer before something is done.
#[derive(Clone, Debug, PartialEq)]
pub struct Confirmation {
    pub title: Phrase,
    pub question: String,
    pub yes: Offer,
}

/// Where the player is.
#[derive(Default)]
pub struct Navigation {
    screen: Screen,
    dialog: Option<Dialog>,
    /// The last tool that was left, of those that stay in memory.
    set_aside: Option<ToolScreen>,
    /// The dialog paused the game, so closing it resumes.
    resumes_after_dialog: bool,
    history: BrowserHistory,
    /// The first address has been followed.
    has_arrived: bool,
}

impl Dialog {
    pub fn saves() -> Dialog {
        Dialog::Saves { shown: SAVES_SHOWN }
    }
}

impl Screen {
    pub fn saves() -> Screen {
        Screen::Saves { shown: SAVES_SHOWN }
    }

    pub fn page(&self) -> Page {
        match self {
            Screen::Home => Page::Home,
            Screen::Help(kind) => Page::Help(*kind),
            Screen::Saves { .. } => Page::Saves,
            Screen::Records { .. } => Page::Records,
            Screen::Generating(recipe) => Page::Game(recipe.kind()),
            Screen::Game(kind) => Page::Game(*kind),
            Screen::Tool(screen) => Page::Tool(screen.page()),
            Screen::Awaiting(awaited) => awaited.page,
        }
    }
}

impl Navigation {
    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn screen_mut(&mut self) -> &mut Screen {
        &mut self.screen
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        self.dialog.as_ref()
    }

    pub fn dialog_mut(&mut self) -> Option<&mut Dialog> {
        self.dialog.as_mut()
    }

    pub fn has_arrived(&self) -> bool {
        self.has_arrived
    }

    pub fn note_arrival(&mut self) {
        self.has_arrived = true;
    }

    /// The browser's current entry.
    pub fn entry(&self) -> HistoryEntry {
        self.history.entry()
    }

    /// Returns false if the app caused this arrival, by sending the browser back to the home page.
    pub fn arrive(&mut self, address: &str, arrival: Arrival) -> bool {
        self.history.arrive(address, arrival)
    }

    /// The steps that make the browser's history match the screen, whose address this is.
    pub fn history_steps(&mut self, address: &str) -> Vec<Step> {
        self.history
            .follow(self.screen.page(), address, self.dialog.is_some())
    }

    /// Gives up on the entries under this one. Returns whether the screen was waiting for one of them.
    pub fn forget_history(&mut self) -> bool {
        !self.history.forget()
    }

    pub fn show(&mut self, screen: Screen) {
        if let Screen::Tool(left) = std::mem::replace(&mut self.screen, screen)
            && left.page().keeps == Keeps::Everything
        {
            self.set_aside = Some(left);
        }
        self.dialog = None;
        self.resumes_after_dialog = false;
    }

    pub fn take_set_aside(&mut self, page: &ToolPage) -> Option<ToolScreen> {
        self.set_aside.take_if(|screen| screen.page() == page)
    }

    pub fn show_records(&mut self, group: Group) {
        self.show(Screen::Records {
            chosen: Some(group),
        });
    }

    pub fn open_dialog(&mut self, dialog: Dialog, pauses_game: bool) {
        self.dialog = Some(dialog);
        self.resumes_after_dialog |= pauses_game;
    }

    /// Returns whether the dialog had paused the game.
    pub fn close_dialog(&mut self) -> bool {
        self.dialog = None;
        std::mem::take(&mut self.resumes_after_dialog)
    }

    pub fn tool_mut(&mut self) -> Option<&mut ToolScreen> {
        if let Screen::Tool(screen) = &mut self.screen {
            Some(screen)
        } else {
            None
        }
    }

    /// The game on the screen.
    pub fn game(&self) -> Option<Kind> {
        if let Screen::Game(kind) = self.screen {
            Some(kind)
        } else {
            None
        }
    }

    pub fn tool(&self) -> Option<&ToolScreen> {
        if let Screen::Tool(screen) = &self.screen {
            Some(screen)
        } else {
            None
        }
    }

    /// The board on the screen: a game's or a tool's.
    pub fn viewed<'a>(&'a self, library: &'a Library) -> Option<&'a dyn Viewed> {
        match &self.screen {
            Screen::Game(kind) => Some(library.session(*kind)?),
            Screen::Tool(screen) => screen.tool()?.viewed(),
            _ => None,
        }
    }

    pub fn show_more_saves(&mut self) {
        if let (Some(Dialog::Saves { shown }), _) | (_, Screen::Saves { shown }) =
            (&mut self.dialog, &mut self.screen)
        {
            *shown += SAVES_SHOWN;
        }
    }
}
