//! The one board component. Yew keeps its attributes; the canvas inside is painted apart from any render.

use std::rc::Rc;

use yew::prelude::*;

use super::context::use_ui;
use crate::app::view::BoardView;
use crate::app::{Picture, Subject};
use crate::engine::scene::Drawing;
use crate::engine::session::Phase;
use crate::text::words;
use crate::web::Surface;

/// What a board shows.
#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub subject: Subject,
    /// Present if the board is played, and not only looked at.
    #[prop_or_default]
    pub played: Option<Rc<BoardView>>,
}

#[component]
pub fn Board(BoardProps { subject, played }: &BoardProps) -> Html {
    let ui = use_ui();
    let element = use_node_ref();
    let canvas = use_node_ref();
    let parts = (ui.dispatcher, element.clone(), canvas.clone());
    use_effect_with(subject.clone(), move |subject| {
        let (dispatcher, element, canvas) = parts;
        let nodes = element.cast().zip(canvas.cast());
        let surface = nodes.and_then(|(element, canvas)| {
            Surface::attach(&dispatcher, subject.clone(), element, canvas)
        });
        move || drop(surface)
    });

    let canvas = html! { <canvas ref={canvas} aria-hidden="true" /> };
    let Some(view) = played else {
        return html! { <div ref={element} class="picture">{ canvas }</div> };
    };
    html! {
        <div
            ref={element}
            class="board"
            role="application"
            tabindex="0"
            aria-label={view.label.clone()}
            data-testid="board"
            data-repeats=""
            data-turned={view.is_turned.then_some("")}
            data-state={if view.steps.is_some() { "review" } else { state(view.phase) }}
            data-step={view.steps.map(|(made, _)| made.to_string())}
            data-steps={view.steps.map(|(_, all)| all.to_string())}
            data-at={view.at_number.map_or_else(|| format!("{},{}", view.at.x, view.at.y), |number| number.to_string())}
            data-open={view.counts.map(|counts| counts.open.to_string())}
            data-flags={view.counts.map(|counts| counts.marked.to_string())}
        >
            { canvas }
            // An `if` holds its place when empty. An `Option` does not, and Yew would then replace the canvas.
            if let Some(how) = view.how_to_resume {
                <div class="veil"><b>{ ui.say(words::PAUSED) }</b>{ ui.note("soft", how) }</div>
            }
        </div>
    }
}

pub fn picture(picture: &Picture) -> Html {
    html! { <Board subject={Subject::Still(picture.clone())} /> }
}

pub fn drawing(drawing: &Rc<Drawing>) -> Html {
    html! { <Board subject={Subject::Drawing(drawing.clone())} /> }
}

fn state(phase: Phase) -> &'static str {
    match phase {
        Phase::Ready => "ready",
        Phase::Playing => "playing",
        Phase::Paused => "paused",
        Phase::Won => "won",
        Phase::Lost => "lost",
    }
}
