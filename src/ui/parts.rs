//! The ways into the components of Home and the pages, and what shows while a part of the download is missing.

use std::sync::OnceLock;

use yew::prelude::*;

use super::context::Ui;
use super::dialog::{self, Sheet};
use super::widgets::row;
use super::{help, home, records, saves};
use crate::app::parts::Missing;
use crate::app::view::{DialogView, HomeView, ScreenView};
use crate::app::{self, Action, text};
use crate::games;

static HOME: OnceLock<fn(&Ui, &HomeView) -> Html> = OnceLock::new();
static PAGES: OnceLock<fn(&Ui, &ScreenView) -> Html> = OnceLock::new();
static DIALOGS: OnceLock<fn(&Ui, &DialogView) -> Option<Sheet>> = OnceLock::new();

/// A part also installs those that it builds on. The build then sees that they always come with it, and doesn't cut a
/// piece for every set of parts that happen to share a function.
pub fn install_home() {
    games::install_all();
    app::parts::install_home();
    HOME.get_or_init(|| home::page);
}

pub fn install_pages() {
    install_home();
    app::parts::install_pages();
    DIALOGS.get_or_init(|| dialog::sheet);
    PAGES.get_or_init(|| {
        |ui, screen| match screen {
            ScreenView::Help(kind) => help::page(ui, *kind),
            ScreenView::Saves(view) => saves::page(ui, view),
            ScreenView::Records(view) => records::page(ui, view),
            _ => Html::default(),
        }
    });
}

pub fn home(ui: &Ui, view: &HomeView) -> Html {
    HOME.get().map(|home| home(ui, view)).unwrap_or_default()
}

pub fn page(ui: &Ui, screen: &ScreenView) -> Html {
    PAGES.get().map(|page| page(ui, screen)).unwrap_or_default()
}

pub fn sheet(ui: &Ui, view: &DialogView) -> Option<Sheet> {
    DIALOGS.get()?(ui, view)
}

/// Once a newer version is on the server, the missing part may be gone for good, so the update is offered too.
pub fn missing(ui: &Ui, why: Missing, has_update: bool) -> Html {
    let retry = |class| ui.button(text::LOAD_AGAIN, class, Action::RetryParts);
    let (problem, buttons) = match why {
        Missing::Loading => {
            return html! {
                <div class="missing-part" aria-busy="true">
                    <p role="status">{ ui.say(text::LOADING) }</p>
                    <progress aria-label={ui.say(text::LOADING)} />
                </div>
            };
        }
        Missing::Failed if has_update => (
            text::OUT_OF_DATE,
            vec![
                ui.button(text::UPDATE, "primary", Action::Update),
                retry(""),
            ],
        ),
        Missing::Failed => (text::NOT_LOADED, vec![retry("primary")]),
    };
    html! { <div class="missing-part"><p role="alert">{ ui.say(problem) }</p>{ row("buttons", buttons) }</div> }
}
