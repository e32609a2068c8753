//! The screen of a tool.

use std::any::Any;
use std::rc::Rc;

use crate::app::App;
use crate::app::tools::ToolScreen;
use crate::engine::game::Kind;
use crate::tools::Sources;

/// A tool's own view, which only the full app knows how to render.
#[derive(Debug)]
pub struct ToolView {
    pub content: Option<Rc<dyn Any>>,
    pub is_loading: bool,
    pub has_zoom_buttons: bool,
}

/// Contents cannot be compared, so a tool is rendered after every action.
impl PartialEq for ToolView {
    fn eq(&self, _: &ToolView) -> bool {
        false
    }
}

/// Records wait for the history as well as the full app.
pub fn records(app: &App, chosen: Option<&crate::store::Group>) -> ToolView {
    let content = app
        .extras
        .filter(|_| app.history.is_loaded())
        .map(|extras| (extras.records_view)(app, chosen));
    without_board(app, content)
}

/// A page or a dialog that only the full app has.
pub fn without_board(app: &App, content: Option<Rc<dyn Any>>) -> ToolView {
    ToolView {
        content,
        is_loading: app.messages.alert().is_none(),
        has_zoom_buttons: false,
    }
}

/// Help is long and seldom read, so it loads with the tools. Its content is the game that it is about.
pub fn help(app: &App, kind: Kind) -> ToolView {
    without_board(app, Some(Rc::new(kind)))
}

pub fn view(app: &App, screen: &ToolScreen) -> ToolView {
    let sources = Sources {
        lang: app.lang(),
        history: &app.history,
        store: &app.store,
        by_touch: app.device.screen.is_handheld,
        taps_mark: app.viewport.taps_mark,
    };
    ToolView {
        content: screen.tool.as_ref().map(|tool| tool.view(&sources)),
        is_loading: !screen.is_refused && app.messages.alert().is_none(),
        has_zoom_buttons: app.viewport.needs_zoom_buttons(),
    }
}
