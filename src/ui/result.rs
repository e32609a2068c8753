//! The card at the end of a game. It lies beside or below the board, which stays in view.

use yew::prelude::*;

use super::context::Ui;
use super::widgets::{note, row};
use crate::app::view::ResultView;
use crate::app::{Action, text};

pub fn view(ui: &Ui, view: &ResultView) -> Html {
    let buttons = match view.helpers.next_round {
        None => vec![
            ui.helper(view.helpers.result, ""),
            view.review
                .clone()
                .map(|address| ui.button(text::REVIEW, "", Action::Visit(address)))
                .unwrap_or_default(),
            ui.button(text::RETRY, "", Action::Restart),
            ui.button(text::SHARE_RESULT, "", Action::Share),
            ui.button(text::NEXT, "primary", Action::NewGame),
        ],
        next_round => vec![ui.helper(next_round, "primary")],
    };
    let news = |(index, line): (usize, &String)| {
        note(
            if index == 0 && view.is_best {
                "best"
            } else {
                "soft"
            },
            line.clone(),
        )
    };
    let class = if view.is_won {
        "panel result won"
    } else {
        "panel result lost"
    };
    html! {
        <section {class} aria-label={ui.say(text::RESULT)}>
            <h2>{ ui.say(view.headline) }</h2>
            { row("news", view.news.iter().enumerate().map(news).collect()) }
            { ui.figures(&view.figures) }
            { row("buttons", buttons) }
        </section>
    }
}
