//! The screens of the tools.

mod analysis;
mod course;
mod frame;
mod lesson;
mod own_shape;
mod review;
mod worksheet;

use std::any::Any;
use std::rc::Rc;

use yew::Html;

use super::context::Ui;
use super::{help, records, root};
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
    let page = |content| root::page(&props.ui, &props.notices, content);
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
            .map(|view| worksheet::screen(&props, view))
    })
    .or_else(|| {
        content
            .downcast_ref()
            .map(|view| own_shape::screen(&props, view))
    })
    .or_else(|| {
        content
            .downcast_ref()
            .map(|&kind| page(help::page(&props.ui, kind)))
    })
    .or_else(|| {
        content
            .downcast_ref()
            .map(|view| page(records::page(&props.ui, view)))
    })
    .unwrap_or_default()
}
