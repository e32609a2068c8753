//! The board element: its pointer events, its size, and the frames that paint it.

use std::cell::{Cell, RefCell};

use gloo::events::EventListener;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::Closure;
use web_sys::{
    Event, HtmlCanvasElement, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent, ResizeObserver, WheelEvent,
};

use super::{Painter, device, dispatch, listen, with_app};
use crate::app::Action;
use crate::view::{Camera, Point, Pointer, PointerPhase};

/// A wheel that counts in lines moves this many pixels for each.
const LINE: f64 = 32.0;

struct Screen {
    element: HtmlElement,
    painter: Painter,
    /// The size and pixel ratio that the app was last told.
    measured: (Point, f64),
}

thread_local!(static SCREEN: RefCell<Option<Screen>> = const { RefCell::new(None) });

/// Keeps a board element alive. Dropping it lets go of the element.
pub struct BoardListeners {
    element: HtmlElement,
    observer: ResizeObserver,
    _on_resize: Closure<dyn FnMut()>,
    _listeners: Vec<EventListener>,
}

impl BoardListeners {
    pub fn attach(element: HtmlElement, canvas: HtmlCanvasElement) -> Option<BoardListeners> {
        let on = |name, phase| {
            let board = element.clone();
            listen(&element, name, move |event: &PointerEvent| point(&board, event, phase))
        };
        let board = element.clone();
        let listeners = vec![
            on("pointerdown", PointerPhase::Down),
            on("pointermove", PointerPhase::Move),
            on("pointerup", PointerPhase::Up),
            on("pointercancel", PointerPhase::Cancel),
            listen(&element, "wheel", move |event: &WheelEvent| wheel(&board, event)),
            listen(&element, "contextmenu", Event::prevent_default),
            // The middle button would scroll or, on Linux, paste. On iOS a long press would bring up the loupe.
            listen(&element, "mousedown", Event::prevent_default),
            listen(&element, "mouseup", Event::prevent_default),
            listen(&element, "auxclick", Event::prevent_default),
            listen(&element, "touchstart", prevent_if_possible),
            // The board has the focus nearly all the time, so it shows a ring only to someone who tabbed to it.
            listen(&element, "keyup", |event: &KeyboardEvent| {
                if event.key() == "Tab" {
                    mark_tabbed(event, true);
                }
            }),
            listen(&element, "blur", |event: &Event| mark_tabbed(event, false)),
            listen(&canvas, "contextrestored", |_: &Event| repaint()),
        ];
        let on_resize = Closure::<dyn FnMut()>::new(measure);
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok()?;
        observer.observe(&element);

        let painter = Painter::new(canvas)?;
        SCREEN.set(Some(Screen { element: element.clone(), painter, measured: Default::default() }));
        measure();
        focus_board();
        Some(BoardListeners { element, observer, _on_resize: on_resize, _listeners: listeners })
    }
}

impl Drop for BoardListeners {
    fn drop(&mut self) {
        self.observer.disconnect();
        SCREEN.with_borrow_mut(|screen| screen.take_if(|screen| screen.element == self.element));
    }
}

/// While a page is still scrolling, the browser refuses, and logs an error.
fn prevent_if_possible(event: &Event) {
    if event.cancelable() {
        event.prevent_default();
    }
}

fn mark_tabbed(event: &Event, is_tabbed: bool) {
    if let Some(board) = event.target() {
        let _ = board.unchecked_into::<HtmlElement>().toggle_attribute_with_force("data-tabbed", is_tabbed);
    }
}

pub fn focus_board() {
    if let Some(element) = SCREEN.with_borrow(|screen| screen.as_ref().map(|screen| screen.element.clone())) {
        let _ = element.focus();
    }
}

/// Tells the app of a new size, and paints at once so that the old picture is never seen stretched.
pub fn measure() {
    let changed = SCREEN.with_borrow_mut(|screen| {
        let screen = screen.as_mut()?;
        let bounds = screen.element.get_bounding_client_rect();
        let measured = (Point::new(bounds.width(), bounds.height()), window().device_pixel_ratio());
        (std::mem::replace(&mut screen.measured, measured) != measured).then_some(measured)
    });
    if let Some((viewport, ratio)) = changed {
        dispatch(Action::Resize(viewport, ratio));
        paint();
    }
}

/// Paints the whole board afresh.
pub fn repaint() {
    SCREEN.with_borrow_mut(|screen| {
        if let Some(screen) = screen {
            screen.painter.forget();
        }
    });
    dispatch(Action::Redraw);
}

pub fn request_paint() {
    SCREEN.with_borrow(|screen| {
        if let Some(screen) = screen {
            publish_view(&screen.element, &with_app(|app| app.stage.camera));
            request_frame();
        }
    });
}

/// At most one frame is ever waiting.
fn request_frame() {
    thread_local! {
        static IS_WAITING: Cell<bool> = const { Cell::new(false) };
        static ON_FRAME: Closure<dyn FnMut()> = Closure::new(|| {
            IS_WAITING.set(false);
            paint();
        });
    }
    if !IS_WAITING.replace(true) {
        let _ = ON_FRAME.with(|on_frame| window().request_animation_frame(on_frame.as_ref().unchecked_ref()));
    }
}

fn paint() {
    SCREEN.with_borrow_mut(|screen| {
        with_app(|app| {
            let Some((screen, (scene, camera))) = screen.as_mut().zip(app.frame(device::ms())) else { return };
            if scene.is_moving {
                request_frame();
            }
            screen.painter.paint(scene, &camera);
            publish_view(&screen.element, &camera);
        });
    });
}

/// It changes with every frame of a pan, so it does not go through Yew.
fn publish_view(element: &HtmlElement, camera: &Camera) {
    let numbers = js_sys::Array::of3(&camera.origin().x.into(), &camera.origin().y.into(), &camera.cell().into());
    let _ = element.set_attribute("data-view", &String::from(numbers.join(",")));
}

fn place(board: &HtmlElement, event: &MouseEvent) -> Point {
    // `web_sys` would round these to whole pixels, which is too coarse when zoomed far out.
    let exact =
        |name: &str| js_sys::Reflect::get(event, &name.into()).ok().and_then(|value| value.as_f64()).unwrap_or(0.0);
    let bounds = board.get_bounding_client_rect();
    Point::new(exact("clientX") - bounds.left(), exact("clientY") - bounds.top())
}

fn point(board: &HtmlElement, event: &PointerEvent, phase: PointerPhase) {
    if phase == PointerPhase::Down {
        let _ = board.set_pointer_capture(event.pointer_id()).and(board.focus());
    }
    // Ctrl with the only button is a Mac's right click.
    let buttons = if event.ctrl_key() && event.buttons() == 1 { 2 } else { event.buttons() };
    let (id, at, is_mouse) = (event.pointer_id(), place(board, event), event.pointer_type() == "mouse");
    dispatch(Action::Pointer(Pointer {
        id,
        phase,
        at,
        is_mouse,
        is_first: event.is_primary(),
        buttons,
        shift: event.shift_key(),
    }));
}

fn wheel(board: &HtmlElement, event: &WheelEvent) {
    prevent_if_possible(event);
    let by = Point::new(event.delta_x(), event.delta_y())
        * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { LINE };
    let by = if event.shift_key() && by.x == 0.0 { Point::new(by.y, 0.0) } else { by };
    dispatch(Action::Wheel { at: place(board, event), by, ctrl: event.ctrl_key() || event.meta_key() });
}
