//! The controls under a thumb: direction buttons, the dig and flag switch, and the computer's play and pause.

use web_sys::Element;
use yew::prelude::*;

use super::icons::Icon;
use super::widgets::{button, icon_button, on_click, select};
use crate::app::{Action, App};
use crate::games::{Board, Keyword};
use crate::grid::Dir;
use crate::play::{Control, Intent, Session, Speed, Transport};
use crate::text::{Lang, Named, Phrase, hunt, mines, shell};
use crate::web;

pub fn view(app: &App, session: &Session) -> Html {
    let lang = app.lang();
    let (class, label, mut buttons) = match session.board() {
        Board::Mines(_) => {
            let buttons =
                vec![tap_action(app, mines::DIG, Icon::Dig, false), tap_action(app, mines::FLAG, Icon::Flag, true)];
            ("switch", mines::TAP_ACTION, buttons)
        }
        _ => ("pad", shell::DIRECTIONS, Dir::ALL.map(|dir| direction(lang, dir)).into()),
    };
    if matches!(session.board(), Board::Hunt(game) if game.moves_to_beat().is_some()) {
        buttons.push(button(lang.say(hunt::WAIT), "wait", Action::Play(Intent::Confirm)));
    }
    html! {
        <div class="dock"><div {class} role="group" aria-label={lang.say(label)}>{ Html::from_iter(buttons) }</div></div>
    }
}

fn tap_action(app: &App, label: Phrase, icon: Icon, flags: bool) -> Html {
    let pressed = if app.stage.habits.taps_flag == flags { "true" } else { "false" };
    html! {
        <button type="button" aria-pressed={pressed} onclick={on_click(Action::TapsFlag(flags))}>
            { icon.view() }{ app.lang().say(label) }
        </button>
    }
}

fn direction(lang: Lang, dir: Dir) -> Html {
    let play = |intent| web::dispatch(Action::Play(intent));
    let onpointerdown = move |event: PointerEvent| {
        // A touch is captured by the button that it lands on. Freeing it lets the finger slide to the next.
        let _ = event.target_unchecked_into::<Element>().release_pointer_capture(event.pointer_id());
        play(Intent::Press(dir));
    };
    let onpointerover = move |event: PointerEvent| {
        if event.buttons() != 0 && event.related_target().is_some() {
            play(Intent::Press(dir));
        }
    };
    let release = Callback::from(move |_: PointerEvent| play(Intent::Release(dir)));
    // A keyboard or a screen reader clicks with no pointer.
    let onclick = move |event: MouseEvent| {
        if event.detail() == 0 {
            play(Intent::Press(dir));
            play(Intent::Release(dir));
        }
    };
    html! {
        <button
            type="button"
            class={["up", "right", "down", "left"][dir as usize]}
            aria-label={lang.say(dir.name())}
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

pub fn transport(lang: Lang, transport: &Transport, leave: Html) -> Vec<Html> {
    const LABELS: [&str; 7] = ["0.1×", "0.25×", "1×", "2×", "4×", "16×", "64×"];
    let control = |control| Action::Play(Intent::Control(control));
    let (label, icon) = if transport.running { (shell::PAUSE, Icon::Pause) } else { (shell::RUN, Icon::Play) };
    let speeds: Vec<_> = Speed::WORDS.iter().copied().zip(LABELS).collect();
    let set_speed = move |word: String| {
        if let Some(speed) = Speed::from_word(&word) {
            web::dispatch(control(Control::Speed(speed)));
        }
    };
    vec![
        icon_button(lang.say(label), icon, "", control(Control::PlayOrPause)),
        icon_button(lang.say(shell::STEP), Icon::Step, "", control(Control::Step)),
        select(lang.say(shell::SPEED), &speeds, transport.speed.word(), set_speed.into()),
        leave,
    ]
}
