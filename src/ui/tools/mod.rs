//! The screens of the tools.

mod analysis;
mod course;
mod frame;
mod lesson;
mod review;

use std::any::Any;
use std::rc::Rc;

use yew::{Html, html};

use super::context::Ui;
use crate::app::view::Notices;

/// What a tool's screen is rendered from.
pub struct ToolProps {
    pub ui: Ui,
    pub content: Rc<dyn Any>,
    pub has_zoom_buttons: bool,
    pub notices: Rc<Notices>,
}

/// The screen of whichever tool the content is the view of.
pub fn screen(props: ToolProps) -> Html {
    let content = &props.content;
    (content
        .downcast_ref()
        .map(|view| review::screen(&props, view)))
    .or_else(|| {
        content
            .downcast_ref()
            .map(|view| analysis::screen(&props, view))
    })
    .or_else(|| {
        content
            .downcast_ref()
            .map(|view| lesson::screen(&props.ui, view, &props.notices))
    })
    .or_else(|| {
        content
            .downcast_ref()
            .map(|view| course::contents(&props, view))
    })
    .or_else(|| {
        content
            .downcast_ref()
            .map(|view| course::practice(&props, view))
    })
    .or_else(|| {
        content
            .downcast_ref()
            .map(|&kind| html! { <main class="page">{ super::help::page(&props.ui, kind) }</main> })
    })
    .unwrap_or_default()
}
