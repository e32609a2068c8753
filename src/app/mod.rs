//! The whole app as a reducer. It knows no browser.
//!
//! Storage is handed in. Time and entropy arrive as values, and everything else leaves as an [`Effect`].

mod action;
mod autosave;
mod backups;
mod browser_history;
mod csv;
mod database;
mod device;
mod export;
mod full_app;
mod game_slots;
mod handover;
mod import;
mod kept_games;
mod messages;
mod navigation;
mod new_game;
mod other_tabs;
mod pictures;
mod playing;
mod recent;
mod saves;
mod setup;
pub mod text;
mod tools;
pub mod view;
mod worker_queue;

use std::rc::Rc;

pub use action::{Action, Download, Effect, FullAction, Offer};
pub use browser_history::{Arrival, Entry as HistoryEntry, Step as HistoryStep};
pub use device::{Device, Now};
use game_slots::GameSlots;
pub use import::{Correction, Import};
use messages::Messages;
pub use navigation::Dialog;
use navigation::{Navigation, Screen};
pub use pictures::{Picture, Subject};
use worker_queue::WorkerQueue;

use crate::engine::Ms;
use crate::engine::input::keys::Command;
use crate::engine::input::{InputSettings, Viewport};
use crate::engine::session::{Input, Phase, Session};
use crate::grid::{Rng, Seed};
use crate::store::{History, Language, Memory, Settings, Storage, Store, Theme};
use crate::text::Lang;

/// The home page looks at the clock this often, since no timer counts the time that a device sleeps.
const DATE_CHECK: Ms = 20_000;

/// How far the browser can be trusted to keep what is stored.
#[derive(Clone, Copy, Debug, PartialEq)]
enum StorageState {
    Blocked,
    Unasked,
    /// It may be erased, as Safari does after a week away.
    Erasable,
    Persistent,
}

/// Everything that the page remembers. Each part owns its own state, and the methods here pass things between them.
pub struct App {
    navigation: Navigation,
    games: GameSlots,
    viewport: Viewport,
    messages: Messages,
    worker: WorkerQueue,
    store: Store,
    settings: Settings,
    history: History,
    awaited: database::Awaited,
    storage: StorageState,
    views: view::Cache,
    device: Device,
    now: Now,
    rng: Rng,
    effects: Vec<Effect>,
    /// `None` in the first download.
    full: Option<&'static full_app::FullApp>,
    is_full_app_ready: bool,
}

impl App {
    /// `storage` is `None` if the browser blocks it. The first action should be an [`Action::Arrive`].
    pub fn new(storage: Option<Box<dyn Storage>>, device: Device, entropy: Seed, now: Now) -> App {
        let is_blocked = storage.is_none();
        let store = Store::new(storage.unwrap_or_else(|| Box::new(Memory::default())));
        let mut app = App {
            navigation: Navigation::default(),
            games: GameSlots::default(),
            viewport: Viewport::default(),
            messages: Messages::default(),
            worker: WorkerQueue::default(),
            settings: Settings::load(&store),
            history: History::default(),
            awaited: database::Awaited::default(),
            storage: if is_blocked {
                StorageState::Blocked
            } else {
                StorageState::Unasked
            },
            store,
            views: view::Cache::default(),
            device,
            now,
            rng: Rng::new(entropy),
            effects: Vec::new(),
            full: None,
            is_full_app_ready: false,
        };
        app.read_autosaves();
        app.apply_settings();
        app
    }

    pub fn lang(&self) -> Lang {
        match self.settings.language {
            Language::Auto => self.device.lang,
            Language::English => Lang::English,
            Language::Chinese => Lang::Chinese,
        }
    }

    /// Light or dark, never automatic.
    fn theme(&self) -> Theme {
        match self.settings.theme {
            Theme::Auto if self.device.prefers_dark => Theme::Dark,
            Theme::Auto => Theme::Light,
            chosen => chosen,
        }
    }

    /// The game on the screen.
    pub fn session(&self) -> Option<&Session> {
        self.games.get(self.navigation.game()?)
    }

    /// When the app next wants an [`Action::Tick`].
    pub fn next_due(&self) -> Option<Ms> {
        let session = self.session();
        let is_home = matches!(self.navigation.screen, Screen::Home);
        let dues = [
            session.and_then(Session::next_due),
            self.navigation
                .viewed(&self.games)
                .and_then(|viewed| self.viewport.next_due(viewed)),
            self.navigation.tool().and_then(tools::ToolScreen::next_due),
            self.messages.next_due(),
            self.worker.next_due(self.now.ms),
            self.games.next_due(),
            self.history.next_due(),
            is_home.then(|| self.now.ms + self.now.ms_to_midnight.clamp(1, DATE_CHECK)),
        ];
        dues.into_iter().flatten().min()
    }

    pub fn dispatch(&mut self, action: Action, now: Now) -> Vec<Effect> {
        self.now = now;
        self.messages.advance(now.ms);
        self.pass_time();
        let zoomed = self.viewport.zoomed();
        let may_zoom = matches!(
            action,
            Action::Zoom(_)
                | Action::Wheel { .. }
                | Action::Pointer(_)
                | Action::Key {
                    command: Command::Zoom(_),
                    ..
                }
        );
        self.reduce(action);
        if may_zoom && self.viewport.zoomed() != zoomed {
            self.remember_cell_size();
        }
        for kind in self.games.due(now.ms) {
            self.autosave(kind);
        }
        self.sync_browser_history();
        // This may hand the page over, which needs the address in place, and may itself change the screen.
        self.sync_database();
        self.sync_browser_history();
        self.effects.append(&mut self.worker.take_effects());
        std::mem::take(&mut self.effects)
    }

    fn reduce(&mut self, action: Action) {
        match action {
            Action::Tick => {}
            Action::Visit(address) => self.visit(&address),
            Action::Arrive { address, arrival } => self.arrive(&address, arrival),
            Action::Daily(kind) => self.open_board(kind.daily(self.now.date)),
            Action::Device(device) => {
                self.device = device;
                self.apply_settings();
            }
            Action::Blurred => self.release_input(),
            Action::Hidden => self.suspend(),
            Action::Shown => {
                if let Some(Dialog::Print { with_solution }) = self.navigation.dialog {
                    self.show_board_for_print(with_solution);
                }
            }
            Action::Persistence(_) if self.storage == StorageState::Blocked => {}
            Action::Persistence(true) => self.storage = StorageState::Persistent,
            Action::Persistence(false) => self.storage = StorageState::Erasable,
            Action::Database(reply) => self.receive_rows(reply),
            Action::StorageChanged(name) => self.follow_other_tab(name.as_deref()),
            Action::BeforePrint => self.before_print(),
            Action::UpdateReady => self.offer_update(),
            Action::Update => {
                self.suspend();
                self.effects.push(Effect::Update);
            }

            Action::Play(input) => self.play(input),
            Action::Key { command, shift } => self.handle_key(command, shift),
            Action::Pointer(pointer) => self.point(pointer),
            Action::Wheel { at, by, ctrl } => {
                self.with_viewport(|view, viewed| view.wheel(viewed, at, by, ctrl));
            }
            Action::Zoom(zoom) => self.with_viewport(|view, viewed| view.zoom(viewed, zoom)),
            Action::Resize(canvas) => {
                self.with_viewport(|view, viewed| view.resize(viewed, canvas));
            }
            Action::TapsMark(taps_mark) => self.viewport.taps_mark = taps_mark,
            Action::Up => self.go_up(),
            Action::FullAppLoaded(has_loaded) => self.note_full_app(has_loaded),

            Action::NewGame => self.new_game(),
            Action::Restart => self.restart(),
            Action::Deal(recipe) => self.deal(recipe),
            Action::OpenSetup => self.open_setup(),

            Action::Open(dialog) => self.open_dialog(dialog),
            Action::Close => self.close_dialog(),
            Action::DismissAlert => self.messages.dismiss_alert(),

            Action::Load(key) => self.load(&key),
            Action::Share => self.share(),
            Action::Shared => self
                .messages
                .add(self.lang().text(text::LINK_COPIED), self.lang()),
            Action::Import(bytes) => self.import(bytes),
            Action::RefuseImport(why) => self.refuse_import(why),

            Action::Reply(reply) => self.receive(&reply),
            Action::Cancel => self.cancel(),
            Action::WorkerFailed => self.give_up_on_worker(),
            Action::Full(action) => {
                if let Some(full) = self.full {
                    (full.reduce)(self, Rc::unwrap_or_clone(action));
                }
            }
        }
    }

    fn apply_settings(&mut self) {
        self.viewport.settings = InputSettings {
            by_touch: self.device.has_touch,
            long_press: self.settings.long_press.ms(),
            reduces_motion: self.device.prefers_reduced_motion,
        };
        self.games.set_toggles(&self.settings.toggles);
        self.send_to_tool(crate::tools::ToolEvent::Tick);
        self.repaint();
    }

    /// Asks for one painting, however often it is called.
    fn repaint(&mut self) {
        if !self.effects.iter().any(|it| matches!(it, Effect::Paint)) {
            self.effects.push(Effect::Paint);
        }
    }

    fn show_message(&mut self, phrase: crate::text::Phrase, offer: Option<Offer>) {
        self.messages.show(self.lang().text(phrase), offer);
    }

    fn offer_update(&mut self) {
        self.messages.has_update = true;
        let is_resting = self
            .session()
            .is_some_and(|session| session.phase() != Phase::Playing);
        if is_resting && self.messages.current().is_none() {
            self.show_message(
                text::UPDATE_READY,
                Some(Offer {
                    label: text::UPDATE,
                    action: Action::Update,
                }),
            );
        }
    }

    /// Whether keys belong to the board, and not to a dialog, a tool or a page.
    pub fn takes_keys(&self) -> bool {
        matches!(self.navigation.screen, Screen::Game(_)) && self.navigation.dialog.is_none()
    }

    /// Whether keys belong to a tool.
    pub fn is_in_tool(&self) -> bool {
        self.navigation.tool().is_some() && self.navigation.dialog.is_none()
    }

    fn release_input(&mut self) {
        self.viewport.release_pointers();
        self.play(Input::ReleaseAll);
        self.repaint();
    }
}

#[cfg(test)]
mod tests;
