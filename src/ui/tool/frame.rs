//! The layout that tools share: a board, a line and controls under it, and a panel beside or below.

use std::rc::Rc;

use yew::prelude::*;

use super::ToolProps;
use crate::app::tool::BoardFacts;
use crate::app::view::BoardView;
use crate::app::{Action, Subject, text};
use crate::engine::link::{BadValue, ParamName};
use crate::engine::session::{Input, Phase, PlaybackView};
use crate::grid::Dir;
use crate::text::{Keyword, Named, Phrase};
use crate::ui::board::Board;
use crate::ui::choices::{Radio, radios};
use crate::ui::context::Ui;
use crate::ui::fields::TextField;
use crate::ui::icons::Icon;
use crate::ui::widgets::row;
use crate::ui::{dock, game, notices};

/// What goes into each area of the layout.
pub struct Areas<'a> {
    pub class: &'static str,
    pub board: &'a BoardFacts,
    pub status: &'a str,
    /// For screen readers alone.
    pub unseen: &'a str,
    pub controls: Vec<Html>,
    pub panel: Vec<Html>,
}

pub fn frame(props: &ToolProps, parts: Areas) -> Html {
    frame_with(props, parts, Html::default(), None)
}

/// With a row above the board, and perhaps some pictures in its place.
pub fn frame_with(props: &ToolProps, parts: Areas, toolbar: Html, pictures: Option<Html>) -> Html {
    let ToolProps { ui, notices, .. } = props;
    let BoardFacts {
        name,
        size,
        at,
        at_number,
        counts,
        steps,
    } = *parts.board;
    let label = ui
        .lang
        .fill(text::BOARD, &[&ui.say(name), &size.w, &size.h]);
    let played = Rc::new(BoardView {
        label,
        phase: Phase::Ready,
        at,
        at_number,
        counts,
        how_to_resume: None,
        is_turned: false,
        steps,
    });
    let has_zoom_buttons = props.has_zoom_buttons && pictures.is_none();
    let stage = vec![
        pictures.unwrap_or_else(|| html! { <Board subject={Subject::Game} {played} /> }),
        notices::busy(ui, text::WORKING, notices.busy),
    ];
    let is_low = 2 * size.w > 3 * size.h;
    html! {
        <main class={classes!("game", "tool", parts.class, is_low.then_some("low"))}>
            { notices::alert(ui, notices) }
            { toolbar }
            { row("stage", stage) }
            { notices::status(ui, notices, parts.status, parts.unseen) }
            if has_zoom_buttons {
                { game::zoom(ui) }
            }
            { row("controls", parts.controls) }
            { row("side", parts.panel) }
        </main>
    }
}

/// A button that stays down while what it switches is on.
pub fn switch(ui: &Ui, label: &str, is_on: bool, action: Action) -> Html {
    html! { <button type="button" aria-pressed={is_on.to_string()} onclick={ui.on_click(action)}>{ label }</button> }
}

/// A chip for each value of `K`.
pub fn chips<K: Keyword + Named>(
    ui: &Ui,
    legend: Phrase,
    chosen: K,
    action: impl Fn(K) -> Action,
) -> Html {
    let chip = |&option: &K| Radio {
        art: None,
        label: option.name(),
        detail: None,
        picture: None,
        is_chosen: option == chosen,
        action: action(option),
    };
    radios(ui, legend, "chips", K::ALL.iter().map(chip).collect())
}

/// The controls of a tool that steps both ways, with its own way to seek between them.
pub fn playback_controls(
    ui: &Ui,
    playback: PlaybackView,
    [earlier, later]: [Phrase; 2],
    seeker: Html,
) -> Vec<Html> {
    let step =
        |label, dir| ui.icon_button(label, Icon::Arrow(dir), "", Action::Play(Input::Step(dir)));
    vec![
        step(earlier, Dir::Left),
        dock::play_or_pause(ui, playback),
        step(later, Dir::Right),
        seeker,
        dock::speed(ui, playback),
    ]
}

/// It counts once the player has finished typing, since a width of 3 on the way to 30 would cut a board short.
/// A refused number stays as it was typed.
pub fn number_field(
    ui: &Ui,
    name: ParamName,
    value: u32,
    refused: Option<&BadValue>,
    action: fn(ParamName, String) -> Action,
) -> Html {
    let value = match refused {
        Some(bad) if bad.name == name => bad.value.clone(),
        _ => value.to_string(),
    };
    html! { <TextField label={name.label} {value} is_numeric=true on_done={ui.send(move |typed| action(name, typed))} /> }
}
