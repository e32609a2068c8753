//! The screen in view, the dialog over it, and going from one to another.

use super::browser_history::{Arrival, BrowserHistory, Entry, Step};
use super::game_slots::GameSlots;
use super::import::Import;
use super::setup::SetupForm;
use super::tools::ToolScreen;
use super::worker_queue::Purpose;
use super::{App, Effect, text};
use crate::engine::Date;
use crate::engine::game::Kind;
use crate::engine::input::Viewed;
use crate::engine::link::{Query, Recipe};
use crate::engine::session::{Input, Session};
use crate::store::link::Page;
use crate::store::{Group, Key};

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
    /// Text to copy by hand, where the browser will neither share nor copy.
    Copy(String),
}

/// Where the player is.
#[derive(Default)]
pub struct Navigation {
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    /// The dialog paused the game, so closing it resumes.
    pub resumes_after_dialog: bool,
    history: BrowserHistory,
    /// The first address has been followed.
    pub has_arrived: bool,
}

impl Dialog {
    pub fn saves() -> Dialog {
        Dialog::Saves { shown: SAVES_SHOWN }
    }
}

impl Screen {
    pub fn needs_full_app(&self) -> bool {
        !matches!(self, Screen::Home | Screen::Generating(_) | Screen::Game(_))
    }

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
            Screen::Tool(screen) => Page::Tool(screen.page),
        }
    }
}

impl Navigation {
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
    pub fn viewed<'a>(&'a self, games: &'a GameSlots) -> Option<&'a dyn Viewed> {
        match &self.screen {
            Screen::Game(kind) => Some(games.get(*kind)?),
            Screen::Tool(screen) => screen.tool.as_ref()?.viewed(),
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

impl App {
    /// The address of what is on the screen.
    pub fn address(&self) -> String {
        let recipe = match &self.navigation.screen {
            Screen::Tool(screen) => return screen.page.address(&screen.values),
            Screen::Generating(recipe) => Some(recipe),
            _ => self
                .session()
                .and_then(|session| session.attempt().recipe.as_ref()),
        };
        recipe.map_or_else(|| self.navigation.screen.page().address(), Recipe::address)
    }

    pub(super) fn sync_browser_history(&mut self) {
        let address = self.address();
        let has_dialog = self.navigation.dialog.is_some();
        let steps =
            self.navigation
                .history
                .follow(self.navigation.screen.page(), &address, has_dialog);
        self.effects.extend(steps.into_iter().map(Effect::History));
    }

    /// The browser has come to an address by itself.
    pub(super) fn arrive(&mut self, address: &str, arrival: Arrival) {
        let left = self.navigation.history.entry();
        let is_showing = address == self.address();
        if !self.navigation.history.arrive(address, arrival) {
            return;
        }
        match arrival {
            Arrival::Link if is_showing => {}
            Arrival::Link | Arrival::Load(_) => self.visit(address),
            Arrival::Return(entry) => self.return_to(address, left, entry),
        }
        self.navigation.has_arrived = true;
    }

    /// Back and Forward close what is open or change the page, and never deal or replace a game.
    fn return_to(&mut self, address: &str, from: Entry, to: Entry) {
        let (page, values) = Page::parse(address).unwrap_or((Page::Home, Query::default()));
        let is_other_tool_entry = matches!(page, Page::Tool(_)) && !from.is_dialog && !to.is_dialog;
        if page != self.navigation.screen.page() || is_other_tool_entry {
            let has_nothing_to_show =
                matches!(page, Page::Game(kind) if self.games.get(kind).is_none());
            return self.show_page(
                if has_nothing_to_show {
                    Page::Home
                } else {
                    page
                },
                values,
            );
        }
        if self.navigation.dialog.is_some() && !to.is_dialog {
            self.close_dialog();
        } else if from.is_dialog && !to.is_dialog {
            self.effects.push(Effect::History(Step::Back(1)));
        }
    }

    pub(super) fn visit(&mut self, address: &str) {
        match Page::parse(address) {
            None => self.messages.warn(self.lang().text(text::NO_SUCH_PAGE)),
            Some((Page::Game(kind), values)) => self.open_game(kind, &values),
            Some((page, values)) => self.show_page(page, values),
        }
    }

    fn show_page(&mut self, page: Page, values: Query) {
        self.navigate(match page {
            Page::Home => Screen::Home,
            Page::Help(kind) => Screen::Help(kind),
            Page::Saves => Screen::saves(),
            Page::Records => Screen::Records { chosen: None },
            Page::Game(kind) => Screen::Game(kind),
            Page::Tool(page) => return self.open_tool(page, values),
        });
    }

    pub(super) fn go_up(&mut self) {
        let entry = self.navigation.history.entry();
        if entry.has_previous {
            self.effects
                .push(Effect::History(Step::Back(1 + u32::from(entry.is_dialog))));
        } else {
            self.navigate(Screen::Home);
        }
    }

    /// Leaves whatever is on the screen for `screen`.
    pub(super) fn navigate(&mut self, screen: Screen) {
        self.suspend();
        self.worker.abandon(Purpose::Board);
        self.worker.abandon(Purpose::Tool);
        self.awaited.game = None;
        self.worker.abandon(Purpose::File);
        if screen.page() == Page::Saves {
            self.messages.unreadable = None;
            self.history.expire(&self.store, self.now.wall);
            self.effects.push(Effect::AskToPersist);
        }

        self.navigation.screen = screen;
        self.navigation.dialog = None;
        self.navigation.resumes_after_dialog = false;
        self.load_full_app_if_needed();
        self.messages.clear_for_new_screen();
        self.pass_time();
        self.frame_board();
    }

    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        if let Dialog::Print { with_solution } = dialog {
            self.show_board_for_print(with_solution);
        } else if self.session().is_some_and(Session::is_clock_running) {
            self.navigation.resumes_after_dialog = true;
            self.suspend();
        }

        self.navigation.dialog = Some(dialog);
        self.load_full_app_if_needed();
    }

    pub(super) fn close_dialog(&mut self) {
        if let Some(Dialog::Import(_)) = self.navigation.dialog.take() {
            self.worker.abandon(Purpose::File);
        }
        if std::mem::take(&mut self.navigation.resumes_after_dialog) {
            self.play(Input::Resume);
        }
    }
}
