//! The Yew components. Each takes a view as its props, and gets the dispatcher and the language from context.
//!
//! A part that changes only with its parent is a plain function.

mod bar;
mod board;
mod chart;
mod choices;
mod context;
mod countdown;
mod dailies;
mod dialog;
mod dock;
mod export;

mod fields;
mod foot;
mod game;
mod game_bar;
mod help;
mod hero;
mod hold;
mod home;
mod icons;
mod import;
mod menu;
mod notices;
mod panel;
mod print;
mod records;
mod result;
mod root;
mod saves;
mod send;
mod settings;
mod setup;
mod tools;
mod widgets;

use gloo::utils::document;

use crate::web::Dispatcher;

/// Starts the app in the page's `#app` element, in the place of what was painted while it loaded.
pub fn start() {
    let props = root::RootProps {
        dispatcher: Dispatcher::boot(),
    };
    if let Some(element) = document().get_element_by_id("app") {
        yew::Renderer::<root::Root>::with_root_and_props(element, props).render();
    }
}
