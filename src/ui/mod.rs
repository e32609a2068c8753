//! The Yew components. Each takes a view as its props, and gets the dispatcher and the language from context.
//!
//! A component costs about a kilobyte of download, so a part that changes only with its parent is a plain function.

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
mod game;
mod help;
mod home;
mod icons;
mod import;
mod menu;
mod notices;
mod print;
mod records;
mod result;
mod root;
mod saves;
mod settings;
mod setup;
mod tools;
mod widgets;

use gloo::utils::document;

use crate::app::App;
use crate::web::{Dispatcher, handover};

/// Starts the app, without its tools, in the page's `#app` element.
pub fn start() {
    render(root::RootProps {
        dispatcher: Dispatcher::boot(|app| app),
        tools: None,
    });
}

/// Starts the whole app, with whatever the first one has handed over.
pub fn start_with_tools(carried: &wasm_bindgen::JsValue) {
    let dispatcher = Dispatcher::boot(App::with_tools);
    handover::resume(&dispatcher, carried);
    render(root::RootProps {
        dispatcher,
        tools: Some(yew::Callback::from(tools::screen)),
    });
}

fn render(props: root::RootProps) {
    if let Some(element) = document().get_element_by_id("app") {
        yew::Renderer::<root::Root>::with_root_and_props(element, props).render();
    }
}
