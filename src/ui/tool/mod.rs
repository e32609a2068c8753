//! The descriptor of a tool, and the component that shows whichever is on the screen.

mod frame;

use std::any::Any;
use std::rc::Rc;

use crate::app::advice::ADVISERS;

pub use frame::{Areas, chips, frame, frame_with, number_field, playback_controls, switch};
use yew::prelude::*;

use super::context::{Ui, use_ui};
use crate::app::tool::{Context, OPENERS, Sources, Tool, ToolPage};
use crate::app::view::{Notices, ToolView};
use crate::engine::link::Query;
use crate::engine::parts::Table;
use crate::web;

type Renderer = dyn Fn(&dyn Any, &ToolProps) -> Html + Sync;

/// By each tool's route, the function that renders it.
static RENDERERS: Table<Renderer> = Table::new();

/// All that the app needs to know of a tool. Only `page` is in the core, and the rest is in the tool's part.
pub struct Descriptor<T> {
    pub page: ToolPage,
    /// The error is a sentence on what is wrong with the address.
    pub open: fn(&Query, &mut Context) -> Result<T, String>,
    pub render: fn(&T, &ToolProps) -> Html,
    /// Its own stylesheet.
    pub style: &'static str,
}

impl<T: Tool> Descriptor<T> {
    pub fn install(self) {
        let Descriptor {
            page,
            open,
            render,
            style,
        } = self;
        if let Some(adviser) = T::adviser() {
            ADVISERS.install(page.route.0, adviser);
        }
        OPENERS.install(
            page.route.0,
            Box::new(move |values, context| Ok(Box::new(open(values, context)?))),
        );
        RENDERERS.install(
            page.route.0,
            Box::new(move |tool, props| {
                web::adopt_style(include_str!("style.css"));
                web::adopt_style(style);
                tool.downcast_ref()
                    .map(|tool| render(tool, props))
                    .unwrap_or_default()
            }),
        );
    }
}

/// What every tool's screen is rendered with.
pub struct ToolProps<'a> {
    pub ui: Ui,
    pub sources: Sources<'a>,
    pub notices: &'a Notices,
    has_zoom_buttons: bool,
}

/// A tool, and the messages that go with it.
#[derive(PartialEq, Properties)]
pub struct ToolScreenProps {
    pub view: ToolView,
    pub notices: Rc<Notices>,
}

#[component]
pub fn ToolScreen(ToolScreenProps { view, notices }: &ToolScreenProps) -> Html {
    let ui = use_ui();
    ui.dispatcher.with_app(|app| {
        // The player may have gone on since the view was made, and another render then follows.
        let Some((tool, sources)) = app.tool() else {
            return Html::default();
        };
        let props = ToolProps {
            ui: ui.clone(),
            sources,
            notices,
            has_zoom_buttons: view.has_zoom_buttons,
        };
        RENDERERS.get(view.route.0)(tool, &props)
    })
}
