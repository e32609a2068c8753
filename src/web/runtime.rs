//! Runs the app: gives it actions and the time, and carries out what it asks for.

use std::cell::{Cell, RefCell};
use std::pin::Pin;
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, document_element};
use wasm_bindgen::JsCast;
use web_sys::{AudioContext, EventTarget};
use yew::Callback;

use super::database::Database;
use super::palette::Palette;
use super::worker::RunningWorker;
use super::{
    Surface, browser_history, device, files, listeners, notify_loader, share, sound, storage,
};
use crate::app::view::View;
use crate::app::{Action, App, Effect, Failure, HistoryStep, Tools};
use crate::engine::parts::Part;
use crate::engine::scene::Ink;
use crate::jobs::Program;
use crate::text::Keyword;

/// If the browser hasn't gone back within this time, it never will.
const BACK_MS: u32 = 1000;

/// Fetches and installs a part of the download. The future says whether that worked.
pub type Load = fn(Part) -> Pin<Box<dyn Future<Output = bool>>>;

/// The app, and what it uses of the browser.
struct Runtime {
    load: Load,
    app: RefCell<App>,
    on_view: RefCell<Callback<Rc<View>>>,
    alarm: Cell<Option<Timeout>>,
    /// A browser ignores a request to go back past its first entry, as after a session was restored with only its latest ones.
    back_deadline: Cell<Option<Timeout>>,
    workers: RefCell<Vec<RunningWorker>>,
    audio: RefCell<Option<AudioContext>>,
    surfaces: RefCell<Vec<Weak<Surface>>>,
    palette: Palette,
    database: Database,
    has_asked_to_persist: Cell<bool>,
}

/// The way to the running app, for listeners and components.
#[derive(Clone, Copy)]
pub struct Dispatcher(&'static Runtime);

impl PartialEq for Dispatcher {
    fn eq(&self, other: &Dispatcher) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Dispatcher {
    /// Starts the app at the page's address.
    pub fn boot(tools: Tools, load: Load) -> Dispatcher {
        yew::set_custom_panic_hook(Box::new(|panic| {
            web_sys::console::error_1(&panic.to_string().into());
            notify_loader("crashed");
        }));
        let mut app = App::new(
            tools,
            storage::local(),
            device::describe(),
            device::entropy(),
            device::now(),
        );
        if let Some(storage) = storage::of_tab() {
            app.use_tab_storage(storage);
        }
        app.site = share::url("");

        // It lasts as long as the page does.
        let dispatcher = Dispatcher(Box::leak(Box::new(Runtime {
            load,
            app: RefCell::new(app),
            on_view: RefCell::default(),
            alarm: Cell::default(),
            back_deadline: Cell::default(),
            workers: RefCell::default(),
            audio: RefCell::default(),
            surfaces: RefCell::default(),
            palette: Palette::default(),
            database: Database::default(),
            has_asked_to_persist: Cell::default(),
        })));
        listeners::attach(&dispatcher)
            .into_iter()
            .for_each(EventListener::forget);
        dispatcher.0.database.listen(&dispatcher);
        dispatcher.dispatch(Action::Arrive {
            address: device::hash(),
            arrival: browser_history::first_arrival(),
        });
        if document().hidden() {
            dispatcher.dispatch(Action::Hidden);
        }
        dispatcher
    }

    pub fn view(&self) -> Rc<View> {
        Rc::new(self.0.app.borrow().view())
    }

    /// Sets who is given the view after each action.
    pub fn subscribe(&self, on_view: Callback<Rc<View>>) {
        on_view.emit(self.view());
        self.0.on_view.replace(on_view);
    }

    pub fn dispatch(&self, action: Action) {
        if matches!(action, Action::Arrive { .. } | Action::Hidden) {
            self.0.back_deadline.take();
        }
        let now = device::now();
        let effects = self.with_app(|app| app.dispatch(action, now));

        let due = self.with_app(|app| app.next_due());
        self.0.alarm.set(
            due.map(|due| self.dispatch_after(due.saturating_sub(now.ms) as u32, Action::Tick)),
        );
        let view = self.view();
        self.show_settings(&view);
        for effect in effects {
            self.perform(effect);
        }
        let on_view = self.0.on_view.borrow().clone();
        on_view.emit(view);
    }

    fn dispatch_after(&self, ms: u32, action: Action) -> Timeout {
        let dispatcher = *self;
        Timeout::new(ms, move || dispatcher.dispatch(action))
    }

    /// `use_app` must not dispatch.
    pub fn with_app<T>(&self, use_app: impl FnOnce(&mut App) -> T) -> T {
        use_app(&mut self.0.app.borrow_mut())
    }

    /// A listener that may dispatch, and may prevent the default. It stops when dropped.
    pub(super) fn listen<E: JsCast + 'static>(
        &self,
        target: &EventTarget,
        name: &'static str,
        handle: impl Fn(&Dispatcher, &E) + 'static,
    ) -> EventListener {
        let dispatcher = *self;
        super::listen(target, name, move |event| handle(&dispatcher, event))
    }

    pub(super) fn palette(&self) -> &Palette {
        &self.0.palette
    }

    pub(super) fn add_surface(&self, surface: &Rc<Surface>) {
        let mut surfaces = self.0.surfaces.borrow_mut();
        surfaces.retain(|surface| surface.strong_count() > 0);
        surfaces.push(Rc::downgrade(surface));
    }

    fn surfaces(&self) -> Vec<Rc<Surface>> {
        self.0
            .surfaces
            .borrow()
            .iter()
            .filter_map(Weak::upgrade)
            .collect()
    }

    /// Paints every canvas afresh, for when the colours or the pixels may have changed.
    pub(super) fn repaint(&self) {
        self.0.palette.forget();
        for surface in self.surfaces() {
            surface.repaint();
        }
    }

    fn perform(&self, effect: Effect) {
        match effect {
            Effect::Paint => {
                for surface in self.surfaces() {
                    surface.follow_app();
                }
            }
            Effect::History(step) => {
                if matches!(step, HistoryStep::Back(_)) {
                    self.0
                        .back_deadline
                        .set(Some(self.dispatch_after(BACK_MS, Action::BackFailed)));
                }
                let _ = browser_history::take(&step);
            }
            Effect::Database(request) => self.0.database.run(*self, request),
            Effect::Load(part) => {
                // A part is many files, and asking for them would hold up the screen that has just become ready.
                let dispatcher = *self;
                Timeout::new(0, move || yew::platform::spawn_local(dispatcher.load(part))).forget();
            }
            Effect::LoadedAll => notify_loader("loaded-all"),
            Effect::LoadFailed => notify_loader("load-failed"),
            Effect::PrintSheet(svg) => files::set_print_sheet(&svg),
            Effect::Start(program) => self
                .0
                .workers
                .borrow_mut()
                .extend(RunningWorker::start(self, program)),
            Effect::Post(program, job) => self.post(program, &job),
            Effect::Stop(program) => self
                .0
                .workers
                .borrow_mut()
                .retain(|worker| worker.program() != program),
            Effect::Sound(cue) => drop(sound::play(&mut self.0.audio.borrow_mut(), cue)),
            Effect::PrepareSound => {
                let runtime = self.0;
                Timeout::new(sound::PREPARE_AFTER_MS, move || {
                    drop(sound::open(&mut runtime.audio.borrow_mut()));
                })
                .forget();
            }
            Effect::Vibrate { ms } => device::vibrate(ms),
            Effect::Download { name, bytes } => {
                if let Some(file) = files::file_of(&name, &bytes) {
                    files::download(file);
                }
            }
            Effect::DownloadPng {
                name,
                drawing,
                cell,
                colours,
            } => {
                files::download_png(name, &drawing, cell, colours);
            }
            Effect::CopyLink(address) => share::copy(self, share::url(&address)),
            Effect::ShareCard { text, picture } => share::card(self, &text, &picture),
            Effect::Copy(text) => share::copy(self, text),
            Effect::ShareFile { name, bytes } => {
                if let Some(file) = files::file_of(&name, &bytes) {
                    share::file(file);
                }
            }
            Effect::ShareLink { address, text } => share::link(self, &address, text.as_deref()),
            // Some browsers put the question to the player, so it is asked once a visit.
            Effect::AskToPersist if self.0.has_asked_to_persist.replace(true) => {}
            Effect::AskToPersist => storage::ask_to_persist(*self),
            Effect::Update => notify_loader("update-accepted"),
        }
    }

    async fn load(self, part: Part) {
        self.dispatch(if (self.0.load)(part).await {
            Action::PartLoaded(part)
        } else {
            Action::PartFailed(part)
        });
    }

    fn post(&self, program: Program, job: &[u8]) {
        let workers = self.0.workers.borrow();
        let worker = workers.iter().find(|worker| worker.program() == program);
        if worker.and_then(|worker| worker.post(job)).is_none() {
            self.dispatch_after(0, Action::WorkerFailed(program, Failure::NotLoaded))
                .forget();
        }
    }

    /// Gives the browser's own bars the colour of ours, whatever the system prefers.
    fn tint_browser(&self) {
        for scheme in ["light", "dark"] {
            if let Ok(Some(meta)) =
                document().query_selector(&format!("meta[name=theme-color][media*={scheme}]"))
            {
                let _ =
                    meta.set_attribute("content", self.0.palette.colour(Ink::Page, None).trim());
            }
        }
    }

    fn show_settings(&self, view: &View) {
        for (name, value) in [
            ("lang", view.lang.word()),
            ("data-theme", view.theme.word()),
        ] {
            if document_element().get_attribute(name).as_deref() != Some(value) {
                let _ = document_element().set_attribute(name, value);
                self.repaint();
                self.tint_browser();
            }
        }
    }
}
