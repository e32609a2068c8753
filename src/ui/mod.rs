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
mod full;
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

use crate::web::Dispatcher;

/// Starts the first download's app in the page's `#app` element.
pub fn start() {
    render(root::RootProps {
        dispatcher: Dispatcher::boot(|_| Vec::new()),
        render_full: None,
    });
}

/// Starts the full app, with whatever the first one has handed over.
pub fn start_full_app(handover: &[u8]) {
    let dispatcher = Dispatcher::boot(|app| {
        app.become_full();
        app.take_over(handover)
    });
    render(root::RootProps {
        dispatcher,
        render_full: Some(yew::Callback::from(full::render)),
    });
}

fn render(props: root::RootProps) {
    if let Some(element) = document().get_element_by_id("app") {
        yew::Renderer::<root::Root>::with_root_and_props(element, props).render();
    }
}
