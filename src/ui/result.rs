//! The panel at the end of a game. It takes the place of other controls, so the board stays in view.

use yew::prelude::*;

use super::widgets::{button, link, note, row};
use super::{figures, setup};
use crate::app::{Action, App, Dialog};
use crate::games::Board;
use crate::play::{Intent, Phase, Session};
use crate::store::link::Page;
use crate::text::{hunt, saves, shell};

pub fn view(app: &App, session: &Session) -> Html {
    let (lang, board, has_won) = (app.lang(), session.board(), session.phase() == Phase::Won);
    let badge = match session.attempt() {
        attempt if attempt.assisted => Some(shell::ASSISTED),
        attempt => (board.is_over() && app.records.is_new_best(attempt, board)).then_some(shell::NEW_BEST),
    };
    let onward = match board.is_over() {
        true => button(lang.say(shell::PLAY_AGAIN), "primary", Action::NewGame),
        false => button(
            lang.say(if has_won { hunt::NEXT_ROUND } else { hunt::TRY_AGAIN }),
            "primary",
            Action::Play(Intent::Confirm),
        ),
    };
    let can_undo = matches!(board, Board::Mines(_)) && !has_won;
    let buttons = vec![
        if can_undo { button(lang.say(shell::UNDO), "", Action::Play(Intent::Undo)) } else { Html::default() },
        link(lang.say(shell::HOME), "button", Page::Home.address(), false),
        button(lang.say(shell::CHANGE_LEVEL), "", setup::open(app, session.kind())),
        button(lang.say(shell::MORE), "wide", Action::Open(Dialog::Menu)),
        onward,
    ];
    let class = if has_won { "panel result won" } else { "panel result lost" };
    html! {
        <section {class} aria-label={lang.say(shell::RESULT)}>
            <div class="headline">
                <h2>{ lang.say(saves::headline(board)) }</h2>
                if let Some(badge) = badge { { note("badge", lang.fill(badge, &[])) } }
            </div>
            { row("details", vec![figures::at_end(app, session), row("buttons", buttons)]) }
        </section>
    }
}
