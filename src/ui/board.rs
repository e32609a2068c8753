//! The board element. Yew keeps its attributes; the canvas inside is painted apart from any render.

use yew::prelude::*;

use super::widgets::note;
use crate::app::App;
use crate::games::Board;
use crate::play::{Phase, Session};
use crate::text::{Named, shell, status};
use crate::view::Camera;
use crate::web::BoardListeners;

/// Two lines, in CSS pixels.
const TIP_HEIGHT: f64 = 46.0;

pub fn view(app: &App, session: &Session) -> Html {
    let (lang, game) = (app.lang(), session.board().game());
    let cover = if session.phase() == Phase::Paused && app.dialog.is_none() {
        let how = if app.device.is_handheld { shell::TAP_TO_RESUME } else { shell::HOW_TO_RESUME };
        html! {
            <div class="veil"><div><b>{ lang.say(shell::PAUSED) }</b>{ note("soft", lang.fill(how, &[])) }</div></div>
        }
    } else if session.attempt().actions == 0
        && session.phase() == Phase::Ready
        && app.records.of_game(session.kind()).is_empty()
    {
        note(
            tip_class(session.board(), &app.stage.camera),
            lang.fill(status::teaching(session.kind(), app.device.is_handheld), &[]),
        )
    } else {
        Html::default()
    };
    let counts = match session.board() {
        Board::Mines(game) => Some((game.open_cells().count(), game.flags().count())),
        _ => None,
    };
    html! {
        <BoardElement
            label={lang.fill(shell::BOARD, &[&lang.say(session.kind().name()), &game.size().w, &game.size().h])}
            state={["ready", "playing", "paused", "won", "lost"][session.phase() as usize]}
            at={format!("{},{}", game.focus().x, game.focus().y)}
            {counts}
        >
            { cover }
        </BoardElement>
    }
}

/// The tip goes below the board if there is room, or else on it, as far as can be from the player and the goal.
fn tip_class(board: &Board, camera: &Camera) -> &'static str {
    let goal = match board {
        _ if camera.shows_all() && camera.origin().y >= TIP_HEIGHT => return "tip",
        Board::Maze(maze) => maze.plan().exits[0],
        Board::Hunt(hunt) => hunt.map().treasure,
        Board::Mines(_) => return "tip",
    };
    let (player, height) = (board.game().focus(), board.game().size().h);
    let places = [("tip above", height / 12), ("tip midway", height / 2), ("tip", height - height / 12)];
    places
        .into_iter()
        .max_by_key(|&(_, y)| y.abs_diff(player.y).min(y.abs_diff(goal.y)))
        .map_or("tip", |(class, _)| class)
}

#[derive(PartialEq, Properties)]
struct Props {
    label: String,
    state: &'static str,
    at: String,
    /// Minesweeper's open cells and flags.
    counts: Option<(u32, u32)>,
    children: Html,
}

#[component]
fn BoardElement(props: &Props) -> Html {
    let (element, canvas) = (use_node_ref(), use_node_ref());
    use_effect_with((element.clone(), canvas.clone()), |(element, canvas)| {
        let listeners =
            element.cast().zip(canvas.cast()).and_then(|(element, canvas)| BoardListeners::attach(element, canvas));
        move || drop(listeners)
    });
    html! {
        <div
            ref={element}
            class="board"
            role="application"
            tabindex="0"
            aria-label={props.label.clone()}
            data-testid="board"
            data-state={props.state}
            data-at={props.at.clone()}
            data-open={props.counts.map(|(open, _)| open.to_string())}
            data-flags={props.counts.map(|(_, flags)| flags.to_string())}
        >
            <canvas ref={canvas} aria-hidden="true" />
            { props.children.clone() }
        </div>
    }
}
