//! The browser's edges: listeners, timers, canvas, storage, worker, sound and files.

mod browser_history;
mod database;
mod device;
mod double_click;
pub mod files;
mod keys;
mod listeners;
mod overview;
mod painter;
mod palette;
pub mod pixels;
mod pointer;
mod runtime;
pub mod share;
mod sound;
mod sprites;
mod storage;
mod style;
mod surface;
mod worker;

pub use device::{DateStyle, format_day, format_moment, supports, wall_clock};
use gloo::events::{EventListener, EventListenerOptions};
pub use runtime::{Dispatcher, Load};
pub use style::adopt_style;
pub use surface::{Surface, focus_board};
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, Event, EventTarget, HtmlCanvasElement};

/// A listener that may prevent the default. It stops when dropped.
fn listen<E: JsCast + 'static>(
    target: &EventTarget,
    name: &'static str,
    handle: impl Fn(&E) + 'static,
) -> EventListener {
    let handle: Box<dyn FnMut(&Event)> = Box::new(move |event| handle(event.unchecked_ref()));
    EventListener::new_with_options(
        target,
        name,
        EventListenerOptions::enable_prevent_default(),
        handle,
    )
}

/// Tells `static/boot.js`, which looks after what must work without the wasm.
fn notify_loader(name: &str) {
    let _ = Event::new(name).and_then(|event| gloo::utils::window().dispatch_event(&event));
}

fn new_canvas() -> Option<HtmlCanvasElement> {
    Some(
        gloo::utils::document()
            .create_element("canvas")
            .ok()?
            .unchecked_into(),
    )
}

fn context_of(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}
