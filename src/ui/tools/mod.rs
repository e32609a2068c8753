//! The screens of the tools.

mod analysis;
mod campaign;
mod challenge;
mod coach;
mod course;
mod editor;
mod frame;
mod lab;
mod lab_extras;
mod own_shape;
mod paper;
mod review;
mod screenshot;
mod worksheet;

use std::rc::Rc;

use yew::prelude::*;

use super::context::Ui;
use crate::app::view::{Notices, ToolPageView};
use crate::tools::ToolView;

/// What every tool's screen is rendered with.
pub struct ToolProps {
    ui: Ui,
    has_zoom_buttons: bool,
    notices: Rc<Notices>,
}

/// A tool, and the messages that go with it.
#[derive(PartialEq, Properties)]
pub struct ToolScreenProps {
    pub view: Rc<ToolPageView>,
    pub notices: Rc<Notices>,
}

#[component]
pub fn ToolScreen(ToolScreenProps { view, notices }: &ToolScreenProps) -> Html {
    let props = &ToolProps {
        ui: super::context::use_ui(),
        has_zoom_buttons: view.has_zoom_buttons,
        notices: notices.clone(),
    };
    match &view.tool {
        ToolView::Review(view) => review::screen(props, view),
        ToolView::Analysis(view) => analysis::screen(props, view),
        ToolView::Screenshot(view) => screenshot::screen(props, view),
        ToolView::Challenge(view) => challenge::screen(props, view),
        ToolView::Campaign(view) => campaign::screen(props, view),
        ToolView::Coach(view) => coach::screen(props, view),
        ToolView::Editor(view) => editor::screen(props, view),
        ToolView::Course(view) => course::contents(props, view),
        ToolView::Practice(view) => course::practice(props, view),
        ToolView::Worksheet(view) => worksheet::screen(props, view),
        ToolView::OwnShape(view) => own_shape::screen(props, view),
        ToolView::Lab(view) => lab::screen(props, view),
    }
}
