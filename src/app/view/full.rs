//! The pages that only the full app has.

use std::any::Any;
use std::rc::Rc;

use super::{SavesPage, records, saves};
use crate::app::navigation::Screen;
use crate::app::{App, StorageState};
use crate::tools::Sources;

/// A page or a dialog that only the full app knows how to render.
#[derive(Debug)]
pub struct FullView {
    /// `None` in the first download, and while the page waits for something.
    pub content: Option<Rc<dyn Any>>,
    pub is_loading: bool,
    pub has_zoom_buttons: bool,
}

/// Contents cannot be compared, so they are rendered after every action.
impl PartialEq for FullView {
    fn eq(&self, _: &FullView) -> bool {
        false
    }
}

impl FullView {
    pub fn new(app: &App, content: Option<Rc<dyn Any>>) -> FullView {
        let tool = app.navigation.tool();
        FullView {
            content,
            is_loading: app.messages.alert().is_none() && tool.is_none_or(|it| !it.is_refused),
            has_zoom_buttons: app.viewport.needs_zoom_buttons(),
        }
    }
}

/// The view of the page on the screen. That of Help is just the game that it is about.
pub fn page_content(app: &App) -> Option<Rc<dyn Any>> {
    Some(match &app.navigation.screen {
        Screen::Help(kind) => Rc::new(*kind),
        Screen::Saves { shown } => Rc::new(SavesPage {
            list: saves::list(app, None, *shown),
            may_be_erased: app.storage == StorageState::Erasable,
        }),
        Screen::Records { chosen } if app.history.is_loaded() => {
            let make = || records::view(app, chosen.as_ref());
            app.views.records.get((app.stamp(), chosen.clone()), make)
        }
        Screen::Tool(screen) => screen.tool.as_ref()?.view(&Sources {
            lang: app.lang(),
            history: &app.history,
            store: &app.store,
            by_touch: app.device.screen.is_handheld,
            taps_mark: app.viewport.taps_mark,
        }),
        Screen::Records { .. } | Screen::Home | Screen::Generating(_) | Screen::Game(_) => {
            return None;
        }
    })
}
