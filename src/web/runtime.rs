//! Runs the app: gives it actions and the time, and carries out what it asks for.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use gloo::utils::{document, document_element};
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{AudioContext, EventTarget};
use yew::Callback;

use super::database::Database;
use super::palette::Palette;
use super::worker::RunningWorker;
use super::{
    Surface, browser_history, device, files, listeners, notify_loader, share, sound, storage,
};
use crate::app::view::View;
use crate::app::{Action, App, Effect};
use crate::engine::scene::Ink;
use crate::text::Keyword;

/// The app, and the parts of the browser that it uses.
struct Runtime {
    app: RefCell<App>,
    on_view: RefCell<Callback<Rc<View>>>,
    alarm: Cell<Option<Timeout>>,
    worker: RefCell<Option<RunningWorker>>,
    audio: RefCell<Option<AudioContext>>,
    surfaces: RefCell<Vec<Weak<Surface>>>,
    palette: Palette,
    database: Database,
    has_asked_to_persist: Cell<bool>,
    /// `None` once the app has handed the page over.
    listeners: RefCell<Option<Vec<EventListener>>>,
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
    /// Starts the app at the page's address. `prepare` comes before that, and returns the actions that come after.
    pub fn boot(prepare: impl FnOnce(&mut App) -> Vec<Action>) -> Dispatcher {
        yew::set_custom_panic_hook(Box::new(|panic| {
            web_sys::console::error_1(&panic.to_string().into());
            notify_loader("crashed", &JsValue::NULL);
        }));
        let mut app = App::new(
            storage::local(),
            device::describe(),
            device::entropy(),
            device::now(),
        );
        let first_actions = prepare(&mut app);
        // It lasts as long as the page does.
        let dispatcher = Dispatcher(Box::leak(Box::new(Runtime {
            app: RefCell::new(app),
            listeners: RefCell::default(),
            on_view: RefCell::default(),
            alarm: Cell::default(),
            worker: RefCell::default(),
            audio: RefCell::default(),
            surfaces: RefCell::default(),
            palette: Palette::default(),
            database: Database::default(),
            has_asked_to_persist: Cell::default(),
        })));
        dispatcher
            .0
            .listeners
            .replace(Some(listeners::attach(&dispatcher)));
        dispatcher.0.database.listen(&dispatcher);
        dispatcher.dispatch(Action::Arrive {
            address: device::hash(),
            arrival: browser_history::first_arrival(),
        });
        for action in first_actions {
            dispatcher.dispatch(action);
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
        if self.0.listeners.borrow().is_none() {
            return;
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
    pub(super) fn with_app<T>(&self, use_app: impl FnOnce(&mut App) -> T) -> T {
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
            Effect::History(step) => drop(browser_history::take(&step)),
            Effect::Database(request) => self.0.database.run(*self, request),
            Effect::PrintSheet(svg) => files::set_print_sheet(&svg),
            Effect::Post(job) => {
                if self.with_worker(|worker| worker.post(&job)).is_none() {
                    self.dispatch_after(0, Action::WorkerFailed).forget();
                }
            }
            Effect::StartWorker => drop(self.with_worker(|_| Some(()))),
            Effect::StopWorker => drop(self.0.worker.take()),
            Effect::Sound(cue) => drop(sound::play(&mut self.0.audio.borrow_mut(), cue)),
            Effect::Vibrate { ms } => device::vibrate(ms),
            Effect::Download { name, bytes } => files::download(&name, &bytes),
            Effect::DownloadPng { name, scene, size } => {
                files::download_png(name, &scene, size);
            }
            Effect::ShareFile { name, bytes } => share::file(&name, &bytes),
            Effect::ShareLink { address, text } => share::link(self, &address, text.as_deref()),
            // Some browsers put the question to the player, so it is asked once a visit.
            Effect::AskToPersist if self.0.has_asked_to_persist.replace(true) => {}
            Effect::AskToPersist => storage::ask_to_persist(*self),
            Effect::LoadFullApp => notify_loader("full-app-wanted", &JsValue::NULL),
            Effect::HandOver(bytes) => {
                self.0.listeners.take();
                self.0.worker.take();
                notify_loader("handed-over", &Uint8Array::from(bytes.as_slice()));
            }
            Effect::Update => notify_loader("update-accepted", &JsValue::NULL),
        }
    }

    /// Starts the worker if need be.
    fn with_worker(&self, use_worker: impl FnOnce(&RunningWorker) -> Option<()>) -> Option<()> {
        let mut worker = self.0.worker.borrow_mut();
        *worker = worker.take().or_else(|| RunningWorker::start(self));
        use_worker(worker.as_ref()?)
    }

    /// Gives the browser's own bars the colour of ours, whatever the system prefers.
    fn tint_browser(&self) {
        for scheme in ["light", "dark"] {
            if let Ok(Some(meta)) =
                document().query_selector(&format!("meta[name=theme-color][media*={scheme}]"))
            {
                let _ = meta.set_attribute("content", self.0.palette.colour(Ink::Panel).trim());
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
