//! Who gets a key: first an input method, then the control that has the focus, and then the game or the tool.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use super::listeners::is_within;
use super::{Dispatcher, focus_board};
use crate::app::Action;
use crate::app::tool::ToolEvent;
use crate::engine::input::keys::{Command, command};
use crate::engine::session::Input;

/// The controls that take any key.
const TEXT_FIELDS: &str =
    "textarea, select, input:not([type=range], [type=radio], [type=checkbox], [type=file])";
/// Those that take the keys that move. A review's timeline leaves them to the review.
const STEPPERS: &str = "input[type=range]:not(.timeline input), input[type=radio]";
/// Those that take Space and Enter.
const PRESSED: &str =
    "a, button, summary, input[type=checkbox], input[type=radio], input[type=file]";

fn is_paging(key: &str) -> bool {
    matches!(key, "Home" | "End" | "PageUp" | "PageDown")
}

fn is_for_control(event: &KeyboardEvent) -> bool {
    let key = event.key();
    is_within(event, TEXT_FIELDS)
        || (key.starts_with("Arrow") || is_paging(&key)) && is_within(event, STEPPERS)
        || matches!(key.as_str(), " " | "Enter") && is_within(event, PRESSED)
}

pub fn down(app: &Dispatcher, event: &KeyboardEvent) {
    let (is_in_game, is_in_tool) = app.with_app(|app| (app.takes_keys(), app.is_in_tool()));
    if is_for_control(event) {
        if event.key() == "Escape" && is_in_tool && !event.is_composing() {
            leave_field();
        }
    } else if let Some(input) = app.with_app(|app| app.key_at_pointer(&event.code(), &event.key()))
        && !is_shortcut(event)
    {
        event.prevent_default();
        if !event.repeat() {
            app.dispatch(Action::KeyAtPointer(input));
        }
    } else if is_in_game {
        down_in_game(app, event);
    } else if is_in_tool {
        down_in_tool(app, event);
    }
}

fn leave_field() {
    let _ = document()
        .active_element()
        .map(|field| field.unchecked_into::<HtmlElement>().blur());
    focus_board();
}

fn is_shortcut(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key()
}

fn down_in_game(app: &Dispatcher, event: &KeyboardEvent) {
    let is_undo_shortcut = !event.alt_key() && matches!(event.key().as_str(), "z" | "Z" | "y");
    if is_shortcut(event) && !is_undo_shortcut {
        // While Cmd is down, macOS reports no key as released.
        return app.dispatch(Action::Play(Input::ReleaseAll));
    }
    let Some(command) = command(&event.code(), &event.key()) else {
        return;
    };
    event.prevent_default();
    if !event.repeat() || matches!(command, Command::Zoom(_) | Command::Undo | Command::Redo) {
        app.dispatch(Action::Key {
            command,
            shift: event.shift_key(),
        });
    }
    if matches!(command, Command::Move(_)) {
        focus_board();
    }
}

fn down_in_tool(app: &Dispatcher, event: &KeyboardEvent) {
    let name = event.key();
    if name == "Escape" {
        return app.dispatch(Action::Up);
    }
    // A page that scrolls leaves its keys to the browser.
    if !app.with_app(|app| app.page().fills_window()) || is_shortcut(event) && name != "z" {
        return;
    }
    let command = if is_shortcut(event) {
        Some(Command::Undo)
    } else {
        command(&event.code(), &name)
    };
    if command.is_some() || is_paging(&name) {
        event.prevent_default();
    }
    app.dispatch(match command {
        Some(Command::Zoom(zoom)) if name != "0" => Action::Zoom(zoom),
        _ => Action::Tool(ToolEvent::Key { name, command }),
    });
}

pub fn up(app: &Dispatcher, event: &KeyboardEvent) {
    if let Some(Command::Move(dir)) = command(&event.code(), &event.key()) {
        app.dispatch(Action::Play(Input::Release(dir)));
    }
}
