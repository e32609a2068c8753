//! The events of the board in play: pointers, the wheel and the focus.

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};

use super::{Dispatcher, listen};
use crate::app::Action;
use crate::engine::input::{Pointer, PointerPhase};
use crate::engine::scene::Point;

/// A wheel that counts in lines moves this many pixels for each.
const LINE: f64 = 32.0;

pub fn listen_on(dispatcher: &Dispatcher, board: &HtmlElement) -> Vec<EventListener> {
    let on = |name, phase| {
        dispatcher.listen(board, name, move |dispatcher, event| {
            point(dispatcher, event, phase);
        })
    };
    vec![
        on("pointerdown", PointerPhase::Down),
        on("pointermove", PointerPhase::Move),
        on("pointerup", PointerPhase::Up),
        on("pointercancel", PointerPhase::Cancel),
        dispatcher.listen(board, "pointerleave", |dispatcher, _: &Event| {
            dispatcher.dispatch(Action::PointerLeft);
        }),
        dispatcher.listen(board, "wheel", wheel),
        listen(board, "contextmenu", Event::prevent_default),
        // The middle button would scroll or, on Linux, paste. On iOS a long press would bring up the loupe.
        listen(board, "mousedown", Event::prevent_default),
        listen(board, "mouseup", Event::prevent_default),
        listen(board, "auxclick", Event::prevent_default),
        listen(board, "touchstart", prevent_if_possible),
        // The board has the focus nearly all the time, so it shows a ring only to someone who tabbed to it.
        listen(board, "keyup", |event: &KeyboardEvent| {
            if event.key() == "Tab" {
                mark_tabbed(event, true);
            }
        }),
        listen(board, "blur", |event: &Event| mark_tabbed(event, false)),
    ]
}

/// While a page is still scrolling, the browser refuses, and logs an error.
fn prevent_if_possible(event: &Event) {
    if event.cancelable() {
        event.prevent_default();
    }
}

fn board_of(event: &Event) -> Option<HtmlElement> {
    event.current_target().map(JsCast::unchecked_into)
}

fn mark_tabbed(event: &Event, is_tabbed: bool) {
    board_of(event).and_then(|board| {
        board
            .toggle_attribute_with_force("data-tabbed", is_tabbed)
            .ok()
    });
}

fn place(board: &HtmlElement, event: &MouseEvent) -> Point {
    // `web_sys` would round these to whole pixels, which is too coarse when zoomed far out.
    let exact = |name: &str| {
        js_sys::Reflect::get(event, &name.into())
            .ok()
            .and_then(|value| value.as_f64())
            .unwrap_or(0.0)
    };
    let bounds = board.get_bounding_client_rect();
    Point::new(
        exact("clientX") - bounds.left(),
        exact("clientY") - bounds.top(),
    )
}

fn point(dispatcher: &Dispatcher, event: &PointerEvent, phase: PointerPhase) {
    let Some(board) = board_of(event) else { return };
    if phase == PointerPhase::Down {
        let _ = board.set_pointer_capture(event.pointer_id());
        let _ = board.focus();
    }
    dispatcher.dispatch(Action::Pointer(Pointer {
        id: event.pointer_id(),
        phase,
        at: place(&board, event),
        is_mouse: event.pointer_type() == "mouse",
        is_first: event.is_primary(),
        buttons: event.buttons(),
        // Firefox on a Mac names the right button as the one pressed, while it lists only the left as down.
        is_secondary: event.ctrl_key() || event.button() == 2,
        shift: event.shift_key(),
    }));
}

fn wheel(dispatcher: &Dispatcher, event: &WheelEvent) {
    let Some(board) = board_of(event) else { return };
    prevent_if_possible(event);
    let unit = if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL {
        1.0
    } else {
        LINE
    };
    let by = Point::new(event.delta_x(), event.delta_y()) * unit;
    let by = if event.shift_key() && by.x == 0.0 {
        Point::new(by.y, 0.0)
    } else {
        by
    };
    dispatcher.dispatch(Action::Wheel {
        at: place(&board, event),
        by,
        ctrl: event.ctrl_key() || event.meta_key(),
    });
}
