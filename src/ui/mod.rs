//! The Yew components. Each takes a view as its props, and gets the dispatcher and the language from context.
//!
//! Markup that changes only with its parent is a plain function.

mod bar;
pub mod board;
mod chart;
pub mod choices;
pub mod context;
mod countdown;
mod dailies;
mod dialog;
pub mod dock;
mod export;

pub mod fields;
mod foot;
pub mod game;
mod game_bar;
mod help;
mod hero;
mod hold;
mod home;
pub mod icons;
pub mod import;
mod menu;
pub mod notices;
mod panel;
pub mod parts;
pub mod place;
mod print;
mod records;
pub mod result;
pub mod root;
mod saves;
mod send;
mod settings;
mod setup;
mod sitting;
pub mod tool;
pub mod widgets;

use std::cell::Cell;
use std::rc::Rc;

use gloo::utils::document;
use yew::Callback;

use crate::app::Tools;
use crate::app::parts::Missing;
use crate::app::view::{ScreenView, View};
use crate::web::{Dispatcher, Load};

/// Starts the app in the page's `#app` element, in the place of what was painted while it loaded.
///
/// It waits for the first screen's part, so that nothing else flashes by. `load` fetches and installs a part.
pub fn start(tools: Tools, load: Load) {
    let dispatcher = Dispatcher::boot(tools, load);
    let is_started = Cell::new(false);
    dispatcher.subscribe(Callback::from(move |view: Rc<View>| {
        if view.screen != ScreenView::Missing(Missing::Loading)
            && !is_started.replace(true)
            && let Some(element) = document().get_element_by_id("app")
        {
            yew::Renderer::<root::Root>::with_root_and_props(
                element,
                root::RootProps { dispatcher },
            )
            .render();
        }
    }));
}
