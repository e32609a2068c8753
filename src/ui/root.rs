//! The component at the top, which follows the app's view and picks the screen.

use gloo::utils::{body, document, window};
use yew::prelude::*;

use super::bar::Bar;
use super::context::Ui;
use super::dialog::DialogHost;
use super::game::{self, GameScreen};
use super::saves;
use super::tools::lesson;
use super::{help, notices};
use super::{home, records};
use crate::app::view::{ScreenView, View};
use crate::engine::Keyword;
use crate::store::link::Page;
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
    use_effect_with(dispatcher.clone(), move |dispatcher| {
        dispatcher.subscribe(Callback::from(move |view| setter.set(view)));
    });
    use_effect_with((view.bar.page, view.title.clone()), |(_, title)| {
        document().set_title(title);
        window().scroll_to_with_x_and_y(0.0, 0.0);
        web::focus_board();
    });
    // A button that vanishes takes the focus with it.
    use_effect(|| {
        if document()
            .active_element()
            .is_none_or(|focused| focused == *body())
        {
            web::focus_board();
        }
    });

    let ui = Ui {
        dispatcher: dispatcher.clone(),
        lang: view.lang,
    };
    let accent = if let Page::Game(kind) = view.bar.page {
        Some(kind.info().accent.word())
    } else {
        None
    };
    html! {
        <ContextProvider<Ui> context={ui.clone()}>
            <div class={classes!("app", accent.map(|_| "playing"))} data-accent={accent} data-pad={view.pad.word()}>
                <Bar view={&view.bar} />
                { screen(&ui, &view) }
                <DialogHost view={&view.dialog} />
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
    let page = match screen {
        ScreenView::Game(view) => return html! { <GameScreen {view} {notices} /> },
        ScreenView::Lesson(view) => return lesson::screen(ui, view, notices),
        ScreenView::Generating => return game::generating(ui, notices),
        ScreenView::Home(view) => home::page(ui, view),
        ScreenView::Help(kind) => help::page(ui, *kind),
        ScreenView::Saves {
            list,
            may_be_erased,
        } => saves::page(ui, list, *may_be_erased),
        ScreenView::Records(view) => records::page(ui, view.as_deref()),
    };
    html! {
        <main class="page">
            { notices::alert(ui, notices) }
            { notices::update_banner(ui, notices) }
            { notices::merge_progress(ui, notices) }
            { page }
            { notices::status(ui, notices, "", "") }
        </main>
    }
}
