//! The component at the top, which follows the app's view and picks the screen.

use gloo::timers::callback::Timeout;
use gloo::utils::{body, document, window};
use yew::prelude::*;

use super::bar::Bar;
use super::context::Ui;
use super::dialog::DialogHost;
use super::game::{self, GameScreen};
use super::tool::ToolScreen;
use super::{notices, parts};
use crate::app::text;
use crate::app::view::{Notices, ScreenView, View};
use crate::text::Keyword;
use crate::web::{self, Dispatcher};

/// The running app.
#[derive(PartialEq, Properties)]
pub struct RootProps {
    pub dispatcher: Dispatcher,
}

#[component]
pub fn Root(RootProps { dispatcher }: &RootProps) -> Html {
    let view = use_state_eq(|| dispatcher.view());
    let setter = view.setter();
    use_effect_with(*dispatcher, move |dispatcher| {
        dispatcher.subscribe(Callback::from(move |view| setter.set(view)));
    });
    use_effect_with((view.bar.page, view.title.clone()), |(_, title)| {
        document().set_title(title);
        window().scroll_to_with_x_and_y(0.0, 0.0);
        web::focus_board();
    });
    // A button that vanishes takes the focus with it. The check waits, since Tab also leaves it on the page for a moment.
    use_effect(|| {
        let check = Timeout::new(0, || {
            if document()
                .active_element()
                .is_none_or(|focused| focused == *body())
            {
                web::focus_board();
            }
        });
        move || drop(check)
    });

    let ui = Ui {
        dispatcher: *dispatcher,
        lang: view.lang,
    };
    let accent = view.bar.game.map(|kind| kind.info().accent.word());
    let fills_window = view.bar.page.fills_window();
    html! {
        <ContextProvider<Ui> context={ui.clone()}>
            <div class={classes!("app", fills_window.then_some("playing"))} data-accent={accent} data-pad={view.pad.word()}>
                if !matches!(view.screen, ScreenView::Game(_)) {
                    <Bar view={&view.bar} />
                }
                { screen(&ui, &view) }
                <DialogHost view={&view.dialog} has_update={view.notices.has_update} />
            </div>
        </ContextProvider<Ui>>
    }
}

fn screen(
    ui: &Ui,
    View {
        screen, notices, ..
    }: &View,
) -> Html {
    match screen {
        ScreenView::Home(view) => page(ui, notices, parts::home(ui, view)),
        ScreenView::Generating => game::waiting(ui, notices, Some(text::DEALING)),
        ScreenView::Game(view) => html! { <GameScreen {view} {notices} /> },
        ScreenView::Help(_) | ScreenView::Saves(_) | ScreenView::Records(_) => {
            page(ui, notices, parts::page(ui, screen))
        }
        &ScreenView::Tool(view) => html! { <ToolScreen {view} {notices} /> },
        &ScreenView::Missing(why) => html! {
            <main class="game waiting">{ notices::alert(ui, notices) }{ parts::missing(ui, why, notices.has_update) }</main>
        },
        ScreenView::Loading => game::waiting(ui, notices, Some(text::LOADING)),
        ScreenView::Refused => game::waiting(ui, notices, None),
    }
}

/// A screen that scrolls, with its messages.
pub fn page(ui: &Ui, notices: &Notices, content: Html) -> Html {
    html! {
        <main class="page">
            { notices::alert(ui, notices) }
            { notices::update_banner(ui, notices) }
            { notices::merge_progress(ui, notices) }
            { content }
            { notices::status(ui, notices, "", "") }
        </main>
    }
}
