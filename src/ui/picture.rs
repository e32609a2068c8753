//! A canvas that shows a board without playing it.

use std::cell::Cell;

use gloo::utils::window;
use web_sys::HtmlCanvasElement;
use yew::prelude::*;

use crate::app::Subject;
use crate::view::Point;
use crate::web::{self, Painter};

pub fn picture(subject: Subject) -> Html {
    thread_local!(static SERIAL: Cell<u32> = const { Cell::new(0) });
    html! { <Picture {subject} serial={SERIAL.replace(SERIAL.get().wrapping_add(1))} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    subject: Subject,
    /// Differs at every render of the page, as the subject, the theme or the size may have.
    serial: u32,
}

#[component]
fn Picture(props: &Props) -> Html {
    let (node, painter) = (use_node_ref(), use_mut_ref(|| None));
    let (canvas, subject) = (node.clone(), props.subject);
    use_effect(move || {
        let Some(canvas) = canvas.cast::<HtmlCanvasElement>() else { return };
        let size = Point::new(canvas.client_width().into(), canvas.client_height().into());
        let mut painter = painter.borrow_mut();
        *painter = painter.take().or_else(|| Painter::new(canvas));
        web::with_app(|app| {
            if let Some(((scene, camera), painter)) =
                app.picture(subject, size, window().device_pixel_ratio()).zip(painter.as_mut())
            {
                painter.paint(scene, &camera);
            }
        });
    });
    html! { <div class="picture"><canvas ref={node} aria-hidden="true" /></div> }
}
