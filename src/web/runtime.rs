//! Runs the app: gives it actions and the time, and carries out what it asks for.

use std::cell::{Cell, OnceCell, RefCell};

use gloo::timers::callback::Timeout;
use gloo::utils::{document_element, window};
use wasm_bindgen::JsValue;
use web_sys::History;
use yew::Callback;

use super::{board, device, files, listeners, share, sound, storage, tell_loader, worker};
use crate::app::{Action, App, Effect};
use crate::games::Keyword;

thread_local! {
    static APP: OnceCell<RefCell<App>> = const { OnceCell::new() };
    static RENDER: RefCell<Option<Callback<()>>> = const { RefCell::new(None) };
    static ALARM: Cell<Option<Timeout>> = const { Cell::new(None) };
}

pub fn boot() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        tell_loader("crashed");
    }));
    let app = App::new(storage::local(), device::describe(), device::entropy(), device::now());
    APP.with(|cell| drop(cell.set(RefCell::new(app))));
    listeners::attach();
    dispatch(Action::Visit(device::hash()));
}

/// Sets what to call when something that the page shows has changed.
pub fn on_change(render: Callback<()>) {
    RENDER.set(Some(render));
}

/// `use_app` must not dispatch.
pub fn with_app<T>(use_app: impl FnOnce(&mut App) -> T) -> T {
    APP.with(|app| use_app(&mut app.get().expect("the app boots before anything uses it").borrow_mut()))
}

pub fn dispatch(action: Action) {
    let (is_visit, now) = (matches!(action, Action::Visit(_)), device::now());
    let (before, update) = with_app(|app| (app.address(), app.dispatch(action, now)));
    let (address, due) = with_app(|app| (app.address(), app.next_due()));
    ALARM.set(due.map(|due| Timeout::new(due.saturating_sub(now.ms) as u32, || dispatch(Action::Tick))));

    // Writing it at any other time could undo a change by the player whose event is still on its way.
    if is_visit || address != before {
        show_address(&address, !is_visit && update.effects.contains(&Effect::PushHistory));
    }
    if update.render {
        show_settings();
    }
    update.effects.into_iter().for_each(perform);
    if update.paint {
        board::request_paint();
    }
    if let Some(render) = RENDER.with_borrow(Clone::clone).filter(|_| update.render) {
        render.emit(());
    }
}

fn perform(effect: Effect) {
    match effect {
        Effect::PushHistory => {}
        Effect::Post(job) => worker::post(Some(&job)),
        Effect::StartWorker => worker::post(None),
        Effect::StopWorker => worker::stop(),
        Effect::Sound(cue) => drop(sound::play(cue)),
        Effect::Vibrate(ms) => device::vibrate(ms),
        Effect::Download { name, bytes } => files::download(&name, &bytes),
        Effect::ShareFile { name, bytes } => share::file(&name, &bytes),
        Effect::ShareLink(address) => share::link(&address),
        Effect::AskToPersist => storage::ask_to_persist(),
        Effect::Update => tell_loader("update-accepted"),
    }
}

fn show_address(address: &str, is_new_page: bool) {
    let write = if is_new_page { History::push_state_with_url } else { History::replace_state_with_url };
    let _ = window().history().and_then(|history| write(&history, &JsValue::NULL, "", Some(address)));
}

fn show_settings() {
    let (lang, theme) = with_app(|app| (app.lang(), app.theme()));
    for (name, value) in [("lang", lang.word()), ("data-theme", theme.word())] {
        if document_element().get_attribute(name).as_deref() != Some(value) {
            let _ = document_element().set_attribute(name, value);
            super::painter::forget_palette();
        }
    }
}
