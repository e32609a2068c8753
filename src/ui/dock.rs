//! The controls under a thumb: direction buttons, the dig and flag switch, and the computer's play and pause.

use web_sys::Element;
use yew::prelude::*;

use super::context::Ui;
use super::fields::SelectOption;
use super::hold::HoldButton;
use super::icons::Icon;
use super::widgets::row;
use crate::app::view::DockView;
use crate::app::{Action, text};
use crate::engine::session::{Helper, Input, PlaybackControl, PlaybackView, Speed};
use crate::grid::Dir;
use crate::text::{Keyword, Named, Phrase};

pub fn view(ui: &Ui, view: &DockView) -> Html {
    let (class, label, buttons) = match *view {
        DockView::TapSwitch { taps_mark } => {
            let dig = tap_action(ui, text::DIG, Icon::Dig, false, taps_mark);
            let flag = tap_action(ui, text::FLAG, Icon::Flag, true, taps_mark);
            ("switch", text::TAP_ACTION, vec![dig, flag])
        }
        DockView::Directions {
            turn,
            undo,
            has_redo,
        } => {
            let mut buttons = Vec::from(Dir::ALL.map(|dir| direction(ui, dir)));
            buttons.extend(turn_buttons(ui, turn, undo, has_redo));
            ("pad", text::DIRECTIONS, buttons)
        }
    };
    html! {
        <div class="dock"><div {class} role="group" aria-label={ui.say(label)}>{ Html::from_iter(buttons) }</div></div>
    }
}

/// Wait, Undo, Redo and Restart, of those that the game has.
pub fn turn_buttons(
    ui: &Ui,
    turn: Option<Helper>,
    undo: Option<Helper>,
    has_redo: bool,
) -> Vec<Html> {
    let mut buttons: Vec<_> = turn
        .map(|turn| ui.labelled_button(turn.label, Icon::Wait, "wait", Action::Play(turn.input)))
        .into_iter()
        .collect();
    buttons.extend(undo.map(|undo| html! { <HoldButton label={undo.label} icon={Icon::Undo} class="undo" input={undo.input} /> }));
    if has_redo {
        buttons.push(html! { <HoldButton label={text::REDO} icon={Icon::Undo} class="redo" input={Input::Redo} /> });
        buttons.push(ui.labelled_button(
            text::RESTART_SHORT,
            Icon::Restart,
            "restart",
            Action::Restart,
        ));
    }
    buttons
}

fn tap_action(ui: &Ui, label: Phrase, icon: Icon, marks: bool, taps_mark: bool) -> Html {
    html! {
        <button type="button" aria-pressed={(marks == taps_mark).to_string()} onclick={ui.on_click(Action::Play(Input::TapsMark(marks)))}>
            { icon.view() }<span>{ ui.say(label) }</span>
        </button>
    }
}

fn direction(ui: &Ui, dir: Dir) -> Html {
    let play = ui.send(Action::Play);
    let onpointerdown = play.reform(move |event: PointerEvent| {
        // A touch is captured by the button that it lands on. Freeing it lets the finger slide to the next.
        let _ = event
            .target_unchecked_into::<Element>()
            .release_pointer_capture(event.pointer_id());
        Input::Press(dir)
    });
    let slid_on = play.clone();
    let onpointerover = move |event: PointerEvent| {
        if event.buttons() != 0 && event.related_target().is_some() {
            slid_on.emit(Input::Press(dir));
        }
    };
    let release = play.reform(move |_: PointerEvent| Input::Release(dir));
    // A keyboard or a screen reader clicks with no pointer.
    let onclick = move |event: MouseEvent| {
        if event.detail() == 0 {
            play.emit(Input::Press(dir));
            play.emit(Input::Release(dir));
        }
    };
    let class = match dir {
        Dir::Up => "up",
        Dir::Right => "right",
        Dir::Down => "down",
        Dir::Left => "left",
    };
    html! {
        <button
            type="button"
            {class}
            aria-label={ui.say(dir.name())}
            data-repeats=""
            {onpointerdown}
            {onpointerover}
            onpointerup={release.clone()}
            onpointerout={release}
            oncontextmenu={|event: MouseEvent| event.prevent_default()}
            {onclick}
        >
            { Icon::Arrow(dir).view() }
        </button>
    }
}

/// Play or pause, step, speed, and the button that ends it.
pub fn playback(ui: &Ui, view: PlaybackView) -> Html {
    let stop = ui.button(text::STOP, "primary", Action::Play(Input::Solve));
    let step = ui.icon_button(text::STEP, Icon::Step, "", control(PlaybackControl::Step));
    row(
        "playback",
        vec![play_or_pause(ui, view), step, speed(ui, view), stop],
    )
}

fn control(control: PlaybackControl) -> Action {
    Action::Play(Input::Playback(control))
}

pub fn play_or_pause(ui: &Ui, view: PlaybackView) -> Html {
    let (label, icon) = if view.is_running {
        (text::PAUSE, Icon::Pause)
    } else {
        (text::RUN, Icon::Play)
    };
    ui.icon_button(label, icon, "", control(PlaybackControl::PlayOrPause))
}

pub fn speed(ui: &Ui, view: PlaybackView) -> Html {
    let option = |&speed: &Speed| SelectOption {
        value: speed.word().into(),
        label: format!("{}×", speed.word()),
        is_chosen: speed == view.speed,
        action: control(PlaybackControl::Speed(speed)),
    };
    ui.select(text::SPEED, Speed::ALL.iter().map(option).collect())
}
