//! A maze for paper. The preview is the very page that prints: the print stylesheet hides all else.

use gloo::utils::window;
use yew::prelude::*;

use super::widgets::{button, button_with, checkbox, row};
use crate::app::{Action, App, Dialog, Export};
use crate::text::{maze, shell};
use crate::web;

pub fn view(app: &App, with_solution: bool) -> Html {
    let lang = app.lang();
    // The markup is made of numbers alone, with nothing in it that a player wrote.
    let sheet = Html::from_html_unchecked(app.printable(with_solution).unwrap_or_default().into());
    let choose = Callback::from(|with_solution| web::dispatch(Action::Open(Dialog::Print { with_solution })));
    let save_picture = move |_| {
        web::files::download_picture(with_solution);
    };
    let buttons = vec![
        button("SVG", "", Action::Export(Export::Svg { with_solution })),
        button_with("PNG", "", save_picture.into()),
        button_with(lang.say(maze::PRINT_NOW), "primary", Callback::from(|_| drop(window().print()))),
    ];
    html! {
        <>
            <div class="paper" role="img" aria-label={lang.say(shell::MAZE)}>{ sheet }</div>
            { checkbox(lang.say(maze::WITH_SOLUTION), with_solution, choose) }
            { row("buttons", buttons) }
        </>
    }
}
