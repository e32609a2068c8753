//! One action for a double click or tap.
//!
//! The second press is ignored if it lands on the same control, or on one that has just appeared under the pointer.
//! A board, and any control marked `data-repeats`, is meant to be pressed again and again, and takes every press.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

use crate::engine::scene::Point;

/// The usual limits of a double click: milliseconds, and CSS pixels for a mouse and for a finger.
const SOON: f64 = 500.0;
const NEAR_MOUSE: f64 = 6.0;
const NEAR_FINGER: f64 = 30.0;
const CONTROLS: &str = "button, a, label, summary, dialog, .veil, .board";
const MIDDLE_BUTTON: i16 = 1;

/// A press that was let through, and the time and place of the last one that followed it.
struct Press {
    control: Option<Element>,
    at: Point,
    time: f64,
    is_mouse: bool,
}

/// What the guard remembers between events.
#[derive(Default)]
struct Guard {
    last: RefCell<Option<Press>>,
    is_ignoring: Cell<bool>,
    middle_click_time: Cell<Option<f64>>,
}

fn control_of(element: Option<Element>) -> Option<Element> {
    element?.closest(CONTROLS).ok()?
}

impl Press {
    /// Whether `self` is the second half of a double click that began with `first`.
    fn doubles(&self, first: &Press) -> bool {
        let near = if self.is_mouse {
            NEAR_MOUSE
        } else {
            NEAR_FINGER
        };
        if self.time - first.time > SOON || (self.at - first.at).length() > near {
            return false;
        }
        if self.control == first.control {
            return self
                .control
                .as_ref()
                .is_some_and(|control| !control.has_attribute("data-repeats"));
        }
        // A neighbour that was there all along is another choice, not an accident.
        control_of(document().element_from_point(first.at.x as f32, first.at.y as f32))
            != first.control
    }
}

impl Guard {
    fn press(&self, event: &PointerEvent) {
        let press = Press {
            control: control_of(event.target().and_then(|target| target.dyn_into().ok())),
            at: Point::new(event.client_x().into(), event.client_y().into()),
            time: event.time_stamp(),
            is_mouse: event.pointer_type() == "mouse",
        };
        let mut last = self.last.borrow_mut();
        let first = last
            .as_mut()
            .filter(|first| event.is_primary() && press.doubles(first));
        self.is_ignoring.set(first.is_some());
        match first {
            Some(first) => {
                first.time = press.time;
                event.stop_propagation();
            }
            None => *last = Some(press),
        }
    }

    /// The system counts a mouse's clicks, by the player's own setting. A click by key counts none.
    fn click(&self, event: &MouseEvent) {
        let is_mouse = self
            .last
            .borrow()
            .as_ref()
            .is_some_and(|press| press.is_mouse);
        if self.is_ignoring.get() && event.detail() > i32::from(is_mouse) {
            event.stop_propagation();
            event.prevent_default();
        }
    }

    fn release(&self, event: &MouseEvent) {
        self.middle_click_time
            .set((event.button() == MIDDLE_BUTTON).then(|| event.time_stamp()));
    }

    /// On Linux a middle click also pastes, which is a second action for one click.
    fn paste(&self, event: &Event) {
        if self
            .middle_click_time
            .get()
            .is_some_and(|time| event.time_stamp() - time < SOON)
        {
            event.stop_immediate_propagation();
        }
    }
}

/// Listeners that see each event before any control does.
pub fn guard() -> [EventListener; 4] {
    let guard = Rc::new(Guard::default());
    let capture = |name: &'static str, handle: fn(&Guard, &Event)| {
        let guard = guard.clone();
        let options = EventListenerOptions {
            phase: EventListenerPhase::Capture,
            passive: false,
        };
        let handle: Box<dyn FnMut(&Event)> = Box::new(move |event| handle(&guard, event));
        EventListener::new_with_options(&window(), name, options, handle)
    };
    [
        capture("pointerdown", |guard, event| {
            guard.press(event.unchecked_ref());
        }),
        capture("pointerup", |guard, event| {
            guard.release(event.unchecked_ref());
        }),
        capture("click", |guard, event| guard.click(event.unchecked_ref())),
        capture("paste", Guard::paste),
    ]
}
