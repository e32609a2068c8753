//! The controls under a thumb: direction buttons, the dig and flag switch, and the computer's play and pause.

use web_sys::Element;
use yew::prelude::*;

use super::context::Ui;
use super::fields::SelectOption;
use super::icons::Icon;
use super::widgets::row;
use crate::app::Action;
use crate::app::text;
use crate::app::view::DockView;
use crate::engine::session::Input;
use crate::engine::session::PlaybackControl;
use crate::engine::session::PlaybackView;
use crate::engine::session::Speed;
use crate::grid::Dir;
use crate::store::Setting;
use crate::store::TAPS_MARK;
use crate::text::Keyword;
use crate::text::Named;
use crate::text::Phrase;

pub fn view(ui: &Ui, view: &DockView) -> Html {
    let (class, label, buttons) = match *view {
        DockView::TapSwitch { taps_mark } => {
            let dig = tap_action(ui, text::DIG, Icon::Dig, false, taps_mark);
            let flag = tap_action(ui, text::FLAG, Icon::Flag, true, taps_mark);
            ("switch", text::TAP_ACTION, vec![dig, flag])
        }
        DockView::Directions { turn, undo } => {
            let mut buttons = Vec::from(Dir::ALL.map(|dir| direction(ui, dir)));
            for (helper, icon, class) in [(turn, Icon::Wait, "wait"), (undo, Icon::Undo, "undo")] {
                buttons.extend(helper.map(|helper| {
                    ui.labelled_button(helper.label, icon, class, Action::Play(helper.input))
                }));
            }
            ("pad", text::DIRECTIONS, buttons)
        }
    };
    html! {
        <div class="dock"><div {class} role="group" aria-label={ui.say(label)}>{ Html::from_iter(buttons) }</div></div>
    }
}

fn tap_action(ui: &Ui, label: Phrase, icon: Icon, marks: bool, taps_mark: bool) -> Html {
    html! {
        <button type="button" aria-pressed={(marks == taps_mark).to_string()} onclick={ui.on_click(Action::Set(Setting::Toggle(TAPS_MARK, marks)))}>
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
