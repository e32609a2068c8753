//! The Yew components. They show the app and dispatch to it, and hold no state of their own.

mod bar;
mod board;
mod dialog;
mod dock;
mod figures;
mod game;
mod help;
mod home;
mod icons;
mod import;
mod lesson;
mod menu;
mod picture;
mod print;
mod records;
mod result;
mod saves;
mod settings;
mod setup;
mod widgets;

use gloo::utils::{body, document};
use yew::prelude::*;

use crate::app::{Action, App};
use crate::games::Keyword;
use crate::store::Pad;
use crate::store::link::Page;
use crate::text::{Named, shell};
use crate::web;
use icons::Icon;
use widgets::{button, icon_button};

/// Starts the app in the page's `#app` element.
pub fn start() {
    web::boot();
    if let Some(root) = document().get_element_by_id("app") {
        yew::Renderer::<Root>::with_root(root).render();
    }
}

#[component]
fn Root() -> Html {
    let update = use_force_update();
    let dialog = dialog::use_dialog();
    let (page, title, content) = web::with_app(|app| (app.page, title(app), view(app, dialog)));
    // Not an effect: the children's effects run first, and may already dispatch.
    web::on_change(Callback::from(move |()| update.force_update()));
    use_effect_with((page, title), |(_, title)| {
        document().set_title(title);
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        web::focus_board();
    });
    // A button that vanishes takes the focus with it.
    use_effect(|| {
        if document().active_element().is_none_or(|focused| focused == *body()) {
            web::focus_board();
        }
    });
    content
}

fn title(app: &App) -> String {
    let page = match app.page {
        Page::Home => return app.lang().fill(shell::APP, &[]),
        Page::Game(kind) => kind.name(),
        Page::Help(_) => shell::HELP,
        Page::Saves => shell::SAVES,
        Page::Records => shell::RECORDS,
    };
    [app.lang().say(page), app.lang().say(shell::APP)].join(" · ")
}

fn view(app: &App, dialog: Html) -> Html {
    let (game, content) = match app.page {
        Page::Game(kind) => (Some(kind.word()), game::view(app, kind)),
        Page::Home => (None, page(app, home::view(app))),
        Page::Help(kind) => (None, page(app, help::view(app, kind))),
        Page::Saves => (None, page(app, saves::page(app))),
        Page::Records => (None, page(app, records::view(app))),
    };
    html! {
        <div class="app" data-game={game} data-pad={app.settings.choice::<Pad>().word()}>
            { bar::view(app) }
            { content }
            { dialog }
        </div>
    }
}

/// A page that scrolls, as every one but a game does.
fn page(app: &App, content: Html) -> Html {
    let lang = app.lang();
    html! {
        <main class="page">
            { alert(app) }
            if app.has_update {
                <p class="banner">
                    { lang.say(shell::UPDATE_READY) }
                    { button(lang.say(shell::UPDATE), "primary", Action::Update) }
                </p>
            }
            { content }
            { status(app, String::new(), String::new()) }
        </main>
    }
}

fn alert(app: &App) -> Html {
    let Some(alert) = &app.alert else { return Html::default() };
    html! {
        <div class="alert">
            <p role="alert">{ alert }</p>
            { icon_button(app.lang().say(shell::CLOSE), Icon::Close, "plain", Action::DismissAlert) }
        </div>
    }
}

/// The one place for messages. `unseen` is for screen readers alone.
fn status(app: &App, usual: String, unseen: String) -> Html {
    let text = app.message.as_ref().map_or(usual, |message| message.text.clone());
    let offer = app.message.as_ref().and_then(|message| message.offer.clone());
    html! {
        <div class={if text.is_empty() { "status silent" } else { "status" }}>
            <p role="status" aria-atomic="false"><span>{ text }</span>{ " " }<span class="unseen">{ unseen }</span></p>
            if let Some((label, action)) = offer {
                { button(app.lang().say(label), "offer", action) }
            }
        </div>
    }
}
