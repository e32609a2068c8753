//! The screen in view, the dialog over it, and going from one to another.

use super::setup::SetupForm;
use super::transfer::Import;
use super::worker_queue::Purpose;
use super::{App, Effect, text};
use crate::engine::game::Kind;
use crate::engine::link::Recipe;
use crate::engine::session::{Input, Phase};
use crate::store::Key;
use crate::store::link::Page;
use crate::tools::lesson::Lesson;

/// What fills the page.
#[derive(Default)]
pub enum Screen {
    #[default]
    Home,
    Help(Kind),
    Saves,
    Records,
    /// The worker is making this board.
    Generating(Recipe),
    /// The game is the one in its slot, where it stays when the player leaves.
    Game(Kind),
    Lesson(Box<Lesson>),
}

/// What lies over the screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Menu,
    Setup(SetupForm),
    Saves,
    Rename {
        key: Key,
        name: String,
    },
    Settings,
    Import(Import),
    Print {
        with_solution: bool,
    },
    /// A link to copy by hand, where the browser will neither share nor copy.
    Link(String),
}

/// Where the player is.
#[derive(Default)]
pub struct Navigation {
    pub screen: Screen,
    pub dialog: Option<Dialog>,
    /// The dialog paused the game, so closing it resumes.
    resumes_after_dialog: bool,
}

impl Screen {
    pub fn page(&self) -> Page {
        match self {
            Screen::Home => Page::Home,
            Screen::Help(kind) => Page::Help(*kind),
            Screen::Saves => Page::Saves,
            Screen::Records => Page::Records,
            Screen::Generating(recipe) => Page::Game(recipe.kind()),
            Screen::Game(kind) => Page::Game(*kind),
            Screen::Lesson(_) => Page::Game(Lesson::game()),
        }
    }
}

impl Navigation {
    /// The game on the screen, or under the lesson that is.
    pub fn game(&self) -> Option<Kind> {
        match self.screen {
            Screen::Game(kind) => Some(kind),
            Screen::Lesson(_) => Some(Lesson::game()),
            _ => None,
        }
    }

    pub fn lesson(&self) -> Option<&Lesson> {
        if let Screen::Lesson(lesson) = &self.screen {
            Some(lesson)
        } else {
            None
        }
    }

    pub fn end_lesson(&mut self) {
        if self.lesson().is_some() {
            self.screen = Screen::Game(Lesson::game());
        }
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

    pub(super) fn visit(&mut self, address: &str) {
        match Page::parse(address) {
            None => self.messages.warn(self.lang().text(text::NO_SUCH_PAGE)),
            Some((Page::Home, _)) => self.navigate(Screen::Home),
            Some((Page::Help(kind), _)) => self.navigate(Screen::Help(kind)),
            Some((Page::Saves, _)) => self.navigate(Screen::Saves),
            Some((Page::Records, _)) => self.navigate(Screen::Records),
            Some((Page::Game(kind), values)) => self.open_game(kind, &values),
        }
    }

    /// Leaves whatever is on the screen for `screen`.
    pub(super) fn navigate(&mut self, screen: Screen) {
        self.suspend();
        self.worker.abandon(Purpose::Board);
        if self.navigation.screen.page() != screen.page() {
            self.request(Effect::PushHistory);
        }
        self.navigation = Navigation {
            screen,
            ..Navigation::default()
        };
        self.messages.turn_page();
        self.pass_time();
        self.with_viewport(|viewport, session| viewport.open(session));
    }

    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        if self
            .session()
            .is_some_and(|session| session.phase() == Phase::Playing)
        {
            self.navigation.resumes_after_dialog = true;
            self.suspend();
        }
        match dialog {
            Dialog::Print { with_solution } => self.note_copy_of_board(with_solution),
            Dialog::Menu => self.navigation.end_lesson(),
            _ => {}
        }
        self.navigation.dialog = Some(dialog);
    }

    pub(super) fn close_dialog(&mut self) {
        self.navigation.dialog = None;
        if std::mem::take(&mut self.navigation.resumes_after_dialog) {
            self.play(Input::Resume);
        }
    }
}
