//! The screen in view, the dialog over it, and going from one to another.

use super::browser_history::{Arrival, BrowserHistory, Step};
use super::import::Import;
use super::setup::SetupForm;
use super::worker_queue::Purpose;
use super::{App, Effect, text};
use crate::engine::Date;
use crate::engine::game::Kind;
use crate::engine::link::Recipe;
use crate::engine::session::{Input, Session};
use crate::store::link::Page;
use crate::store::{Group, Key};
use crate::tools::lesson::Lesson;

/// A list of saves shows this many at first, and this many more each time the player asks.
pub const SAVES_SHOWN: usize = 20;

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
    /// It lies over its game, or else over the home page.
    Lesson {
        lesson: Box<Lesson>,
        is_over_game: bool,
    },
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
    resumes_after_dialog: bool,
    history: BrowserHistory,
}

impl Screen {
    pub fn saves() -> Screen {
        Screen::Saves { shown: SAVES_SHOWN }
    }

    fn of(page: Page) -> Screen {
        match page {
            Page::Home => Screen::Home,
            Page::Help(kind) => Screen::Help(kind),
            Page::Saves => Screen::saves(),
            Page::Records => Screen::Records { chosen: None },
            Page::Game(kind) => Screen::Game(kind),
        }
    }

    pub fn page(&self) -> Page {
        match self {
            Screen::Home => Page::Home,
            Screen::Help(kind) => Page::Help(*kind),
            Screen::Saves { .. } => Page::Saves,
            Screen::Records { .. } => Page::Records,
            Screen::Generating(recipe) => Page::Game(recipe.kind()),
            Screen::Game(kind) => Page::Game(*kind),
            Screen::Lesson {
                is_over_game: true, ..
            } => Page::Game(Lesson::game()),
            Screen::Lesson { .. } => Page::Home,
        }
    }
}

impl Navigation {
    /// The game on the screen, or under the lesson that is.
    pub fn game(&self) -> Option<Kind> {
        match self.screen {
            Screen::Game(kind) => Some(kind),
            Screen::Lesson {
                is_over_game: true, ..
            } => Some(Lesson::game()),
            _ => None,
        }
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        if let Screen::Lesson { lesson, .. } = &self.screen {
            Some(lesson)
        } else {
            None
        }
    }

    pub fn end_lesson(&mut self) {
        if self.lesson().is_some() {
            self.screen = Screen::of(self.screen.page());
        }
    }

    pub fn show_more_saves(&mut self) {
        if let (Some(Dialog::Saves { shown }), _) | (_, Screen::Saves { shown }) =
            (&mut self.dialog, &mut self.screen)
        {
            *shown += SAVES_SHOWN;
        }
    }

    /// How many things Back closes before it leaves the page.
    fn layers(&self) -> u32 {
        u32::from(self.lesson().is_some()) + u32::from(self.dialog.is_some())
    }
}

impl App {
    /// The address of what is on the screen.
    pub fn address(&self) -> String {
        let recipe = match &self.navigation.screen {
            Screen::Generating(recipe) => Some(recipe),
            _ => self
                .session()
                .and_then(|session| session.attempt().recipe.as_ref()),
        };
        recipe.map_or_else(|| self.navigation.screen.page().address(), Recipe::address)
    }

    pub(super) fn follow_screen_in_history(&mut self) {
        let address = self.address();
        let layers = self.navigation.layers();
        let steps = self
            .navigation
            .history
            .follow(self.navigation.screen.page(), &address, layers);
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
            Arrival::Return(entry) => self.return_to(address, left.layer, entry.layer),
        }
    }

    /// Back and Forward close what is open or change the page, and never deal or replace a game.
    fn return_to(&mut self, address: &str, from_layer: u32, to_layer: u32) {
        let page = Page::parse(address).map_or(Page::Home, |(page, _)| page);
        if page != self.navigation.screen.page() {
            let has_nothing_to_show =
                matches!(page, Page::Game(kind) if self.games.get(kind).is_none());
            return self.navigate(if has_nothing_to_show {
                Screen::Home
            } else {
                Screen::of(page)
            });
        }
        if self.navigation.layers() > to_layer {
            self.close_dialog();
            if to_layer == 0 {
                self.navigation.end_lesson();
            }
        } else if from_layer > to_layer {
            self.effects.push(Effect::History(Step::Back(1)));
        }
    }

    pub(super) fn visit(&mut self, address: &str) {
        match Page::parse(address) {
            None => self.messages.warn(self.lang().text(text::NO_SUCH_PAGE)),
            Some((Page::Game(kind), values)) => self.open_game(kind, &values),
            Some((page, _)) => self.navigate(Screen::of(page)),
        }
    }

    /// Leaves whatever is on the screen for `screen`.
    pub(super) fn navigate(&mut self, screen: Screen) {
        self.suspend();
        self.worker.abandon(Purpose::Board);
        self.worker.abandon(Purpose::File);
        if screen.page() == Page::Saves {
            self.messages.unreadable = None;
            self.history.expire(&self.store, self.now.wall);
            self.effects.push(Effect::AskToPersist);
        }
        self.navigation.screen = screen;
        self.navigation.dialog = None;
        self.navigation.resumes_after_dialog = false;
        self.messages.turn_page();
        self.pass_time();
        self.with_viewport(|viewport, session| viewport.open(session));
    }

    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        if let Dialog::Print { with_solution } = dialog {
            self.show_board_for_print(with_solution);
        } else if self.session().is_some_and(Session::is_clock_running) {
            self.navigation.resumes_after_dialog = true;
            self.suspend();
        }
        if dialog == Dialog::Menu {
            self.navigation.end_lesson();
        }
        self.navigation.dialog = Some(dialog);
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
