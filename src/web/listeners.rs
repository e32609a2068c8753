//! The events of the whole page: keys, addresses, visibility, other tabs, drops and pastes.

use gloo::events::EventListener;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::Closure;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Element, Event, MouseEvent, StorageEvent};

use super::{Dispatcher, browser_history, device, double_click, files, keys, listen};
use crate::app::Action;
use crate::app::tool::Files;
use crate::games;

/// They stop when dropped.
pub fn attach(app: &Dispatcher) -> Vec<EventListener> {
    let window = window();
    let send = |name, action: Action| {
        app.listen(&window, name, move |app, _: &Event| {
            app.dispatch(action.clone());
        })
    };
    let mut listeners = vec![
        send("blur", Action::Blurred),
        send("pagehide", Action::Hidden),
        send("online", Action::RetryParts),
        send("update-ready", Action::UpdateReady),
        send("beforeprint", Action::BeforePrint),
        app.listen(&window, "keydown", keys::down),
        app.listen(&window, "keyup", keys::up),
        send("focus", Action::Tick),
        listen(&window, "afterprint", |_: &Event| {
            files::set_print_sheet("");
        }),
        app.listen(&window, "click", follow_link),
        app.listen(&window, "popstate", |app, _: &Event| {
            app.dispatch(Action::Arrive {
                address: device::hash(),
                arrival: browser_history::arrival(),
            });
        }),
        app.listen(&document(), "visibilitychange", visibility_changed),
        app.listen(&window, "storage", |app, event: &StorageEvent| {
            app.dispatch(Action::StorageChanged(event.key()));
        }),
        app.listen(&window, "resize", device_changed),
        app.listen(&window, "languagechange", device_changed),
        listen(&window, "dragover", Event::prevent_default),
        app.listen(&window, "drop", |app, event: &DragEvent| {
            import(app, event, event.data_transfer());
        }),
        app.listen(&window, "paste", |app, event: &ClipboardEvent| {
            import(app, event, event.clipboard_data());
        }),
    ];
    for query in [
        device::DARK,
        "(forced-colors: active)",
        device::REDUCED_MOTION,
    ] {
        if let Ok(Some(list)) = window.match_media(query) {
            listeners.push(app.listen(&list, "change", device_changed));
            // A query that nothing holds may be collected, listener and all.
            std::mem::forget(list);
        }
    }
    listeners.extend(double_click::guard());
    watch_pixel_ratio(app);
    listeners
}

/// Moving the window to another screen changes the ratio without a resize. A query matches one ratio only, so each
/// change needs a new one.
fn watch_pixel_ratio(app: &Dispatcher) {
    let ratio = String::from(js_sys::Array::of1(&window().device_pixel_ratio().into()).join(""));
    let Ok(Some(list)) = window().match_media(&format!("(resolution: {ratio}dppx)")) else {
        return;
    };
    let app = *app;
    let held = list.clone();
    let on_change = Closure::once_into_js(move || {
        held.set_onchange(None);
        app.repaint();
        watch_pixel_ratio(&app);
    });
    list.set_onchange(Some(on_change.unchecked_ref()));
}

/// The app follows its own links, so that it decides what becomes of the history.
fn follow_link(app: &Dispatcher, event: &MouseEvent) {
    let opens_elsewhere =
        event.ctrl_key() || event.meta_key() || event.shift_key() || event.alt_key();
    if opens_elsewhere {
        return;
    }
    let Some(link) = closest(event, "a[href^='#']") else {
        return;
    };
    event.prevent_default();
    let daily = link
        .get_attribute("data-daily")
        .and_then(|word| games::find(&word));
    app.dispatch(daily.map_or_else(
        || Action::Visit(link.get_attribute("href").unwrap_or_default()),
        Action::Daily,
    ));
}

fn device_changed(app: &Dispatcher, _: &Event) {
    app.dispatch(Action::Device(device::describe()));
    app.repaint();
}

fn visibility_changed(app: &Dispatcher, _: &Event) {
    if document().hidden() || document().visibility_state() == web_sys::VisibilityState::Hidden {
        app.dispatch(Action::Hidden);
    } else {
        app.dispatch(Action::Shown);
        app.repaint();
    }
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    event
        .target()?
        .dyn_into::<Element>()
        .ok()?
        .closest(selector)
        .ok()?
}

pub(super) fn is_within(event: &Event, selector: &str) -> bool {
    closest(event, selector).is_some()
}

fn import(app: &Dispatcher, event: &Event, data: Option<DataTransfer>) {
    let Some(data) = data else { return };
    let text = data.get_data("text").unwrap_or_default();
    let takes_replays = app.with_app(|app| matches!(app.files_for_tool(), Files::Replays));
    if let Some(list) = data
        .files()
        .filter(|list| takes_replays && list.length() > 0)
    {
        event.prevent_default();
        files::add_replays(app, &list);
    } else if let Some(file) = data.files().and_then(|files| files.get(0)) {
        event.prevent_default();
        files::import_file(app, file);
    } else if !text.is_empty() && !is_within(event, "input, textarea") {
        event.prevent_default();
        files::import_text(app, &text);
    }
}
