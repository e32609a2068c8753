//! The page of a game: tools above the board, the status line and touch buttons below.

use yew::prelude::*;

use super::icons::Icon;
use super::widgets::{button, icon_button, note, on_click, row};
use super::{alert, board, dock, figures, lesson, result, setup, status};
use crate::app::{Action, App, Dialog};
use crate::games::{Board, Keyword, Kind};
use crate::grid::Dir;
use crate::play::{Intent, Phase, Session};
use crate::store::Toggle;
use crate::text::{self, hunt, maze, shell};
use crate::view::Zoom;

pub fn view(app: &App, kind: Kind) -> Html {
    let lang = app.lang();
    if let Some(lesson) = &app.lesson {
        return lesson::view(app, lesson);
    }
    let Some(session) = app.session() else {
        return html! {
            <main class="game">
                { row("stage", vec![alert(app), busy(app, shell::DEALING)]) }
                { status(app, String::new(), lang.fill(shell::DEALING, &[])) }
            </main>
        };
    };
    let (state, panel) = match (session.phase(), session.transport()) {
        (Phase::Won | Phase::Lost, _) => ("finished", result::view(app, session)),
        (_, Some(transport)) => (
            "watching",
            row(
                "panel transport",
                dock::transport(lang, transport, button(lang.say(shell::STOP), "primary", Action::Play(Intent::Solve))),
            ),
        ),
        _ => ("", Html::default()),
    };
    let tools =
        vec![level_button(app, kind), figures::during_play(app, session), row("actions", actions(app, session))];
    let stage = vec![alert(app), beat(session), board::view(app, session), zoom(app), busy(app, shell::WORKING)];
    let has_dock = app.device.has_touch || app.device.is_phone || app.settings.is_on(Toggle::Buttons);
    html! {
        <main class={classes!("game", state, has_dock.then_some("docked"))}>
            { row("tools", tools) }
            { row("stage", stage) }
            { status(app, text::status::line(lang, session), text::status::surroundings(lang, session)) }
            if has_dock { { dock::view(app, session) } }
            { panel }
        </main>
    }
}

pub fn level_button(app: &App, kind: Kind) -> Html {
    let Some(session) = app.session() else { return Html::default() };
    let onclick = on_click(setup::open(app, kind));
    html! {
        <button type="button" class="level" title={app.lang().say(shell::CHANGE_LEVEL)} {onclick}>
            <span>{ text::setup::title_of_attempt(app.lang(), session.attempt()) }</span>
            { Icon::Arrow(Dir::Down).view() }
        </button>
    }
}

fn actions(app: &App, session: &Session) -> Vec<Html> {
    let lang = app.lang();
    let pause = match session.phase() {
        Phase::Paused => icon_button(lang.say(shell::RESUME), Icon::Play, "", Action::Play(Intent::Resume)),
        _ => icon_button(lang.say(shell::PAUSE), Icon::Pause, "", Action::Play(Intent::Pause)),
    };
    let helper = match session.board() {
        Board::Maze(_) => button(lang.say(maze::SOLVE), "", Action::Play(Intent::Solve)),
        Board::Hunt(game) if game.moves_to_beat().is_some() => {
            button(lang.say(hunt::WAIT), "undocked", Action::Play(Intent::Confirm))
        }
        Board::Hunt(_) => Html::default(),
        Board::Mines(_) => button(lang.say(shell::HINT), "", Action::Play(Intent::Hint)),
    };
    vec![
        pause,
        helper,
        button(lang.say(shell::MORE), "wide", Action::Open(Dialog::Menu)),
        button(lang.say(shell::NEW_GAME), "primary wide", Action::NewGame),
        html! {
            <button
                type="button"
                class="primary narrow"
                aria-label={lang.say(shell::NEW_GAME)}
                onclick={on_click(Action::NewGame)}
            >
                { lang.say(shell::NEW) }
            </button>
        },
    ]
}

/// Shows when the enemies will step: pips by turns, and a filling bar by the clock.
fn beat(session: &Session) -> Html {
    let Board::Hunt(hunt) = session.board() else { return Html::default() };
    let Some(left) = hunt.moves_to_beat() else {
        let class = classes!(hunt.level().word(), (session.phase() == Phase::Playing).then_some("running"));
        return html! { <div class="beat"><i key={hunt.beats()} {class} /></div> };
    };
    html! {
        <div class="pips">
            for pip in 0..hunt.level().moves_per_beat() { <i class={(pip < left).then_some("left")} /> }
        </div>
    }
}

fn zoom(app: &App) -> Html {
    let buttons = [
        (shell::ZOOM_OUT, Icon::ZoomOut, Zoom::Out),
        (shell::FIT, Icon::Fit, Zoom::Fit),
        (shell::ZOOM_IN, Icon::ZoomIn, Zoom::In),
    ];
    let buttons = buttons.map(|(label, icon, zoom)| icon_button(app.lang().say(label), icon, "", Action::Zoom(zoom)));
    if app.stage.needs_zoom_buttons() { row("zoom", buttons.into()) } else { Html::default() }
}

pub fn busy(app: &App, label: text::Phrase) -> Html {
    let (lang, Some(seconds)) = (app.lang(), app.seconds_waited()) else { return Html::default() };
    html! {
        <div class="busy">
            { note("", format!("{} {}", lang.say(label), text::clock(seconds as u32 * 1000))) }
            <progress aria-label={lang.say(label)} />
            { button(lang.say(shell::CANCEL), "", Action::Cancel) }
        </div>
    }
}
