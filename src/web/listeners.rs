//! The events of the whole page: keys, addresses, visibility, other tabs, drops and pastes.

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, DragEvent, Element, Event, KeyboardEvent, StorageEvent};

use super::{board, device, dispatch, files, listen, painter, with_app};
use crate::app::{Action, Dialog};
use crate::games::Kind;
use crate::play::Intent;
use crate::store::link::Page;
use crate::view::keys::{Command, command};

/// They last as long as the page.
pub fn attach() {
    let (window, document) = (window(), document());
    let mut listeners = vec![
        listen(&window, "keydown", key_down),
        listen(&window, "keyup", key_up),
        listen(&window, "hashchange", |_: &Event| dispatch(Action::Visit(device::hash()))),
        listen(&window, "blur", |_: &Event| dispatch(Action::Blurred)),
        listen(&window, "pagehide", |_: &Event| dispatch(Action::Hidden)),
        listen(&document, "visibilitychange", visibility_changed),
        listen(&window, "storage", |event: &StorageEvent| dispatch(Action::StorageChanged(event.key()))),
        listen(&window, "resize", device_changed),
        listen(&window, "languagechange", device_changed),
        listen(&window, "update-ready", |_: &Event| dispatch(Action::UpdateReady)),
        listen(&window, "beforeprint", before_print),
        listen(&window, "dragover", Event::prevent_default),
        listen(&window, "drop", |event: &DragEvent| import(event, event.data_transfer())),
        listen(&window, "paste", |event: &ClipboardEvent| import(event, event.clipboard_data())),
    ];
    for query in [device::DARK, "(forced-colors: active)", device::STILLNESS] {
        listeners.extend(window.match_media(query).ok().flatten().map(|list| {
            let listener = listen(&list, "change", device_changed);
            // A query that nothing holds may be collected, listener and all.
            std::mem::forget(list);
            listener
        }));
    }
    std::mem::forget(listeners);
}

fn device_changed(_: &Event) {
    painter::forget_palette();
    dispatch(Action::Device(device::describe()));
    board::measure();
}

fn visibility_changed(_: &Event) {
    let is_hidden = document().hidden() || document().visibility_state() == web_sys::VisibilityState::Hidden;
    if is_hidden { dispatch(Action::Hidden) } else { board::repaint() }
}

/// The browser's own Print gives a maze the clean page too.
fn before_print(_: &Event) {
    if with_app(|app| app.page == Page::Game(Kind::Maze) && !matches!(app.dialog, Some(Dialog::Print { .. }))) {
        dispatch(Action::Open(Dialog::Print { with_solution: false }));
    }
}

fn is_within(event: &Event, selector: &str) -> bool {
    let element = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    element.is_some_and(|element| element.closest(selector).is_ok_and(|found| found.is_some()))
}

fn key_down(event: &KeyboardEvent) {
    let (is_playing, is_watching) =
        with_app(|app| (app.session().is_some() && app.dialog.is_none(), app.lesson.is_some()));
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        // While Cmd is down, macOS reports no key as released.
        return dispatch(Action::Play(Intent::ReleaseAll));
    }
    let Some(command) = command(&event.code(), &event.key()).filter(|_| is_playing) else { return };
    if is_watching && event.key() == "Escape" {
        return dispatch(Action::StopWatching);
    }
    if is_watching
        || is_within(event, "input, select, textarea")
        || (command == Command::Confirm && is_within(event, "a, button"))
    {
        return;
    }
    event.prevent_default();
    if !event.repeat() || matches!(command, Command::Zoom(_)) {
        dispatch(Action::Key { command, shift: event.shift_key() });
    }
    if matches!(command, Command::Move(_)) {
        board::focus_board();
    }
}

fn key_up(event: &KeyboardEvent) {
    if let Some(Command::Move(dir)) = command(&event.code(), &event.key()) {
        dispatch(Action::Play(Intent::Release(dir)));
    }
}

fn import(event: &Event, data: Option<DataTransfer>) {
    let Some(data) = data else { return };
    if let Some(file) = data.files().and_then(|files| files.get(0)) {
        event.prevent_default();
        files::import_file(file);
    } else if let Some(text) =
        data.get_data("text").ok().filter(|text| !text.is_empty() && !is_within(event, "input, textarea"))
    {
        event.prevent_default();
        files::import_text(&text);
    }
}
