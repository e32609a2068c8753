//! A board for paper. The preview is the very picture that prints.

use gloo::utils::window;
use yew::prelude::*;

use super::context::Ui;
use super::widgets::{button_with, row};
use crate::app::view::PrintView;
use crate::app::{Action, Dialog, Download, PageAction, text};

pub fn view(ui: &Ui, view: &PrintView) -> Html {
    let with_solution = view.with_solution;
    // The markup is ours, and the SVG writer escapes any text in it.
    let sheet = Html::from_html_unchecked(view.svg.clone().into());
    let buttons = vec![
        button_with(
            "SVG",
            "",
            ui.on_click(Action::Page(PageAction::Download(Download::Svg {
                with_solution,
            }))),
        ),
        button_with(
            "PNG",
            "",
            ui.on_click(Action::Page(PageAction::Download(Download::Png {
                with_solution,
            }))),
        ),
        button_with(
            ui.say(text::PRINT_NOW),
            "primary",
            Callback::from(|_| drop(window().print())),
        ),
    ];
    html! {
        <>
            <div class="paper" role="img" aria-label={ui.say(view.name)}>{ sheet }</div>
            { ui.checkbox(text::WITH_SOLUTION, with_solution, Action::Open(Dialog::Print { with_solution: !with_solution })) }
            { row("buttons", buttons) }
            if view.is_embedded { { ui.note("soft", text::OPEN_IN_BROWSER) } }
        </>
    }
}
