//! A canvas that shows a scene: its size, and the frames that paint it.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo::events::EventListener;
use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::Closure;
use web_sys::{Event, HtmlCanvasElement, HtmlElement, ResizeObserver};

use super::painter::Painter;
use super::{Dispatcher, device, listen, pointer};
use crate::app::{Action, Subject};
use crate::engine::scene::{Camera, CanvasSize, Point};

/// Keeps one canvas painted until it is dropped.
pub struct Surface {
    dispatcher: Dispatcher,
    subject: Subject,
    element: HtmlElement,
    painter: RefCell<Painter>,
    size: Cell<CanvasSize>,
    /// At most one frame is ever waiting.
    is_frame_waiting: Cell<bool>,
    this: Weak<Surface>,
    observer: ResizeObserver,
    _on_resize: Closure<dyn FnMut()>,
    _listeners: Vec<EventListener>,
}

/// Calls `method` on the surface for as long as that exists.
fn callback(surface: &Weak<Surface>, method: fn(&Surface)) -> impl Fn() + use<> {
    let surface = surface.clone();
    move || surface.upgrade().iter().for_each(|surface| method(surface))
}

impl Surface {
    /// `element` holds `canvas` and gives it its size. It takes the pointer's events if the subject is played.
    pub fn attach(
        dispatcher: &Dispatcher,
        subject: Subject,
        element: HtmlElement,
        canvas: HtmlCanvasElement,
    ) -> Option<Rc<Surface>> {
        let painter = RefCell::new(Painter::new(canvas.clone())?);
        let mut listeners = if subject == Subject::Game {
            pointer::listen_on(dispatcher, &element)
        } else {
            Vec::new()
        };
        let surface = Rc::new_cyclic(|surface| {
            let repaint = callback(surface, Surface::repaint);
            listeners.push(listen(&canvas, "contextrestored", move |_: &Event| {
                repaint();
            }));
            let on_resize = Closure::<dyn FnMut()>::new(callback(surface, Surface::measure));
            let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref())
                .expect("a function is a callback");
            observer.observe(&element);
            Surface {
                dispatcher: *dispatcher,
                subject,
                element,
                painter,
                size: Cell::default(),
                is_frame_waiting: Cell::default(),
                this: surface.clone(),
                observer,
                _on_resize: on_resize,
                _listeners: listeners,
            }
        });
        dispatcher.add_surface(&surface);
        // A page of thumbnails is measured all at once by the observer, and not laid out again for each.
        if surface.subject == Subject::Game {
            surface.measure();
            focus_board();
        }
        Some(surface)
    }

    /// Takes up a new size, and paints at once so that the old picture is never seen stretched.
    fn measure(&self) {
        let bounds = self.element.get_bounding_client_rect();
        let size = CanvasSize {
            extent: Point::new(bounds.width(), bounds.height()),
            ratio: window().device_pixel_ratio(),
        };
        if self.size.replace(size) != size {
            if self.subject == Subject::Game {
                self.dispatcher.dispatch(Action::Resize(size));
            }
            self.paint();
        }
    }

    pub(super) fn repaint(&self) {
        self.painter.borrow_mut().forget();
        self.measure();
        self.paint();
    }

    /// Shows that the app has changed.
    pub(super) fn follow_app(&self) {
        match self.subject {
            Subject::Game => {
                self.publish_view(&self.dispatcher.with_app(|app| app.camera()));
                self.request_frame();
            }
            // A tool's steps already come no faster than frames do.
            Subject::ToolPicture(_) => self.paint(),
            Subject::Still(_) | Subject::Drawing(_) => {}
        }
    }

    fn request_frame(&self) {
        if !self.is_frame_waiting.replace(true) {
            let on_frame = Closure::once_into_js(callback(&self.this, Surface::run_frame));
            let _ = window().request_animation_frame(on_frame.unchecked_ref());
        }
    }

    fn run_frame(&self) {
        self.is_frame_waiting.set(false);
        self.paint();
    }

    fn paint(&self) {
        self.dispatcher.with_app(|app| {
            let Some((scene, camera)) = app.scene(&self.subject, self.size.get(), device::ms())
            else {
                return;
            };
            if scene.is_moving {
                self.request_frame();
            }
            let (palette, place) = (self.dispatcher.palette(), scene.place);
            self.painter
                .borrow_mut()
                .paint(scene, &camera, &|ink| palette.colour(ink, place));
            self.publish_view(&camera);
        });
    }

    /// It changes with every frame of a pan, so it does not go through Yew.
    fn publish_view(&self, camera: &Camera) {
        let numbers = js_sys::Array::of3(
            &camera.origin().x.into(),
            &camera.origin().y.into(),
            &camera.cell().into(),
        );
        let _ = self
            .element
            .set_attribute("data-view", &String::from(numbers.join(",")));
        // The stylesheet fits a skin's frame to the part of the canvas that the board covers.
        if let Some(table) = self
            .element
            .parent_element()
            .filter(|parent| parent.class_name() == "table")
        {
            let least = camera.origin().within(Point::default(), camera.viewport);
            let most = (camera.origin() + Point::of(camera.board()) * camera.cell())
                .within(Point::default(), camera.viewport);
            let style = table.unchecked_into::<HtmlElement>().style();
            let margins = [
                ("--top", least.y),
                ("--left", least.x),
                ("--right", camera.viewport.x - most.x),
                ("--bottom", camera.viewport.y - most.y),
            ];
            for (name, pixels) in margins {
                let _ = style.set_property(name, &format!("{pixels}px"));
            }
        }
    }
}

impl Drop for Surface {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// Gives the keys to the board in play, if there is one.
pub fn focus_board() {
    if let Ok(Some(board)) = document().query_selector(".board") {
        let _ = board.unchecked_into::<HtmlElement>().focus();
    }
}
