//! The whole app as a reducer. It knows no browser.
//!
//! Storage is handed in. Time and entropy arrive as values, and everything else leaves as an [`Effect`]. Each field keeps
//! its state to itself and knows nothing of [`App`]. Only `handlers/` passes things between them.

mod action;
pub mod advice;
mod browser_history;
mod csv;
mod day_card;
mod device;
mod handlers;
mod import;
mod library;
mod messages;
mod navigation;
mod page;
pub mod parts;
mod pictures;
mod setup;
pub mod text;
pub mod tool;
pub mod view;
mod worker_queue;

pub use action::{Action, Download, Effect, Failure, Offer, PageAction, Sending};
pub use browser_history::{Arrival, HistoryEntry, Step as HistoryStep};
pub use day_card::DayCard;
pub use device::{Device, Now};
pub use import::{Correction, Import};
use library::Library;
use messages::Messages;
pub use navigation::{Confirmation, Dialog};
use navigation::{Navigation, Screen};
pub use page::{Page, Tools};
use parts::Parts;
pub use pictures::{Picture, Subject};
pub use tool::ToolEvent;
use tool::ToolScreen;
use worker_queue::WorkerQueue;

use crate::engine::Ms;
use crate::engine::game::Asker;
use crate::engine::input::{Viewed, Viewport};
use crate::engine::session::{Input, Session};
use crate::grid::{Rng, Seed};
use crate::store::{Language, Settings, Storage, Theme};
use crate::text::Lang;

/// The home page looks at the clock this often, since no timer counts the time that a device sleeps.
const DATE_CHECK: Ms = 20_000;

/// Everything that the page remembers.
pub struct App {
    tools: Tools,
    parts: Parts,
    navigation: Navigation,
    library: Library,
    viewport: Viewport,
    messages: Messages,
    worker: WorkerQueue,
    advice: advice::Advice,
    /// Numbers the tools' questions.
    asker: Asker,
    /// Differs after anything that may have changed the tool on the screen.
    tool_revision: u32,
    views: view::Cache,
    /// The app's own URL.
    pub site: String,
    device: Device,
    now: Now,
    rng: Rng,
    effects: Vec<Effect>,
}

impl App {
    /// Without this, what a tool keeps for the tab lasts only until a reload.
    pub fn use_tab_storage(&mut self, storage: Box<dyn Storage>) {
        self.library.use_tab_storage(storage);
    }

    /// `storage` is `None` if the browser blocks it. The first action should be an [`Action::Arrive`].
    pub fn new(
        tools: Tools,
        storage: Option<Box<dyn Storage>>,
        device: Device,
        entropy: Seed,
        now: Now,
    ) -> App {
        let mut rng = Rng::new(entropy);
        let mut app = App {
            tools,
            parts: Parts::new(tools),
            asker: Asker::default(),
            tool_revision: 0,
            navigation: Navigation::default(),
            library: Library::open(storage, rng.seed(), now),
            viewport: Viewport::default(),
            messages: Messages::default(),
            worker: WorkerQueue::default(),
            advice: advice::Advice::default(),
            views: view::Cache::default(),
            site: String::new(),
            device,
            now,
            rng,
            effects: Vec::new(),
        };
        app.apply_settings();
        app
    }

    pub fn dispatch(&mut self, action: Action, now: Now) -> Vec<Effect> {
        self.now = now;
        self.library.set_time(now);
        self.messages.advance(now.ms);
        self.pass_time();
        self.handle(action);
        self.settle_library();
        self.warn_if_embedded();
        self.sync_browser_history();
        self.fetch_parts();
        self.effects.append(&mut self.worker.take_effects());
        std::mem::take(&mut self.effects)
    }

    pub fn lang(&self) -> Lang {
        match self.library.settings().language {
            Language::Auto => self.device.lang,
            Language::English => Lang::English,
            Language::Chinese => Lang::Chinese,
        }
    }

    fn settings_on_device(&self) -> Settings {
        self.library
            .settings()
            .on_device(&|needs| self.device.has(needs))
    }

    /// Light or dark, never automatic.
    fn theme(&self) -> Theme {
        match self.library.settings().theme {
            Theme::Auto if self.device.prefers_dark => Theme::Dark,
            Theme::Auto => Theme::Light,
            chosen => chosen,
        }
    }

    pub fn page(&self) -> Page {
        self.navigation.screen().page()
    }

    /// The game on the screen.
    pub fn session(&self) -> Option<&Session> {
        self.library.session(self.navigation.game()?)
    }

    /// When the app next wants an [`Action::Tick`].
    pub fn next_due(&self) -> Option<Ms> {
        let session = self.session();
        let is_home = matches!(self.navigation.screen(), Screen::Home);
        let dues = [
            session.and_then(Session::next_due),
            self.viewed()
                .and_then(|viewed| self.viewport.next_due(viewed)),
            self.navigation.tool().and_then(ToolScreen::next_due),
            self.messages.next_due(),
            self.worker.next_due(self.now.ms),
            self.library.next_due(),
            is_home.then(|| self.now.ms + self.now.ms_to_midnight.clamp(1, DATE_CHECK)),
        ];
        dues.into_iter().flatten().min()
    }

    /// Whether keys belong to the board, and not to a dialog, a tool or a page.
    pub fn takes_keys(&self) -> bool {
        matches!(self.navigation.screen(), Screen::Game(_)) && self.navigation.dialog().is_none()
    }

    /// Whether keys belong to a tool.
    pub fn is_in_tool(&self) -> bool {
        self.navigation.tool().is_some() && self.navigation.dialog().is_none()
    }

    /// What a key does to the cell under the mouse, if anything.
    pub fn key_at_pointer(&self, code: &str, key: &str) -> Option<Input> {
        if self.navigation.dialog().is_some() {
            return None;
        }
        self.viewport.key_at_pointer(self.viewed()?, code, key)
    }

    /// The board on the screen: a game's or a tool's.
    fn viewed(&self) -> Option<&dyn Viewed> {
        self.navigation.viewed(&self.library)
    }
}

#[cfg(test)]
mod tests;
