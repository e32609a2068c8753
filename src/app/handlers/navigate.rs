//! Going from one screen to another, by a link or by the browser's Back and Forward.

use crate::app::browser_history::{HistoryEntry, Step};
use crate::app::navigation::Awaited;
use crate::app::worker_queue::Purpose;
use crate::app::{App, Arrival, Dialog, Effect, Page, Screen, Seed, ToolEvent, ToolScreen, text};
use crate::engine::link::{Query, Recipe};
use crate::engine::session::{Input, Session};
use crate::jobs::Program;
use crate::store::Group;

impl App {
    /// The address of what is on the screen.
    pub fn address(&self) -> String {
        let recipe = match self.navigation.screen() {
            Screen::Tool(screen) => return screen.address(),
            Screen::Awaiting(awaited) => return awaited.address.clone(),
            Screen::Records {
                chosen: Some(group),
            } => return group.address(),
            Screen::Generating(recipe) => Some(recipe),
            _ => self
                .session()
                .and_then(|session| session.attempt().recipe.as_ref()),
        };
        recipe.map_or_else(
            || self.navigation.screen().page().address(),
            Recipe::address,
        )
    }

    pub(in crate::app) fn sync_browser_history(&mut self) {
        let steps = self.navigation.history_steps(&self.address());
        self.effects.extend(steps.into_iter().map(Effect::History));
    }

    /// The browser has come to an address by itself.
    pub(super) fn arrive(&mut self, address: &str, arrival: Arrival) {
        let left = self.navigation.entry();
        let is_showing = address == self.address();
        if !self.navigation.arrive(address, arrival) {
            return;
        }
        match arrival {
            Arrival::Link if is_showing => {}
            Arrival::Link | Arrival::Load(_) => self.visit(address),
            Arrival::Return(entry) => self.return_to(address, left, entry),
        }
        if !matches!(self.navigation.screen(), Screen::Awaiting(_)) {
            self.navigation.note_arrival();
        }
    }

    /// Back and Forward close what is open or change the page, and never deal or replace a game.
    fn return_to(&mut self, address: &str, from: HistoryEntry, to: HistoryEntry) {
        let (page, values) =
            Page::parse(address, self.tools).unwrap_or((Page::Home, Query::default()));
        let is_other_tool_entry = matches!(page, Page::Tool(_)) && !from.is_dialog && !to.is_dialog;
        if page != self.navigation.screen().page() || is_other_tool_entry {
            return self.go_to(Awaited {
                is_return: true,
                ..Awaited::new(page, values, address)
            });
        }
        if self.navigation.dialog().is_some() && !to.is_dialog {
            self.close_dialog();
        } else if from.is_dialog && !to.is_dialog {
            self.effects.push(Effect::History(Step::Back(1)));
        }
    }

    pub(super) fn visit(&mut self, address: &str) {
        match Page::parse(address, self.tools) {
            None => self.messages.warn(self.lang().text(text::NO_SUCH_PAGE)),
            Some((page, values)) => self.go_to(Awaited::new(page, values, address)),
        }
    }

    fn go_to(&mut self, link: Awaited) {
        if let Page::Game(kind) = link.page
            && !link.is_return
            && let Err(bad) = kind.recipe(&link.values, Seed(0))
        {
            return self.messages.warn(bad.in_link(self.lang()));
        }
        // The other pages have no state to set up, so only their views wait.
        let needs_code = matches!(link.page, Page::Game(_) | Page::Tool(_));
        if needs_code && !self.parts.has(link.page.part(self.tools)) {
            return self.navigate(Screen::Awaiting(Box::new(link)));
        }
        match link.page {
            Page::Game(kind) if !link.is_return => self.open_game(kind, &link.values),
            Page::Game(kind) if self.library.session(kind).is_none() => self.navigate(Screen::Home),
            page => self.show_page(page, link.values),
        }
    }

    pub(super) fn go_to_awaited(&mut self, mut link: Awaited) {
        let event = link.event.take();
        self.go_to(link);
        if let Some(event) = event {
            self.send_to_tool(event);
        }
        self.navigation.note_arrival();
    }

    fn show_page(&mut self, page: Page, values: Query) {
        self.navigate(match page {
            Page::Home => Screen::Home,
            Page::Help(kind) => Screen::Help(kind),
            Page::Saves => Screen::saves(),
            Page::Records => Screen::Records {
                chosen: Group::from_values(&values),
            },
            Page::Game(kind) => Screen::Game(kind),
            Page::Tool(page) => return self.open_tool(page, values),
        });
    }

    pub(super) fn go_up(&mut self) {
        if self
            .navigation
            .tool()
            .and_then(ToolScreen::tool)
            .is_some_and(|tool| tool.takes_escape())
        {
            return self.send_to_tool(ToolEvent::Key {
                name: "Escape".to_owned(),
                command: None,
            });
        }
        let entry = self.navigation.entry();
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
        self.show(screen);
    }

    /// Shows `screen` in the place of one that has been suspended.
    pub(super) fn show(&mut self, screen: Screen) {
        // Only a game's own questions outlast its screen.
        self.worker
            .abandon(|purpose| !matches!(purpose, Purpose::Game(_)));
        self.parts.retry();
        self.library.stop_finding_game();
        if screen.page() == Page::Saves {
            self.messages.set_unreadable(None);
            self.library.expire_recent();
            self.effects.push(Effect::AskToPersist);
        }
        if let Screen::Game(kind) = screen
            && kind.info().uses_worker
        {
            self.worker.start(Program::Worker);
        }
        self.navigation.show(screen);
        self.messages.clear_for_new_screen();
        self.pass_time();
        self.frame_board();
    }

    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        self.parts.retry();
        let mut pauses_game = false;
        if let Dialog::Print { with_solution } = dialog {
            self.show_board_for_print(with_solution);
        } else if self.session().is_some_and(Session::is_clock_running) {
            pauses_game = true;
            self.suspend();
        }
        self.navigation.open_dialog(dialog, pauses_game);
    }

    pub(super) fn close_dialog(&mut self) {
        self.worker.abandon(|purpose| purpose == Purpose::File);
        if self.navigation.close_dialog() {
            self.play(Input::Resume);
        }
    }
}
