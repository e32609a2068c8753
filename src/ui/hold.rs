//! A button that repeats while it is held.

use gloo::timers::callback::Interval;
use yew::prelude::*;

use super::context::use_ui;
use super::icons::Icon;
use crate::app::Action;
use crate::engine::session::Input;
use crate::text::Phrase;

const INTERVAL_MS: u32 = 120;
/// It begins to repeat after this many intervals, which is longer than any tap.
const INTERVALS_BEFORE_REPEAT: u32 = 4;

/// Its name and icon, and what it gives the game.
#[derive(PartialEq, Properties)]
pub struct HoldButtonProps {
    pub label: Phrase,
    pub icon: Icon,
    pub class: &'static str,
    pub input: Input,
}

#[component]
pub fn HoldButton(
    &HoldButtonProps {
        label,
        icon,
        class,
        input,
    }: &HoldButtonProps,
) -> Html {
    let ui = use_ui();
    let (timer, intervals) = (use_mut_ref(|| None), use_mut_ref(|| 0));
    let (held, counted, dispatcher) = (timer.clone(), intervals.clone(), ui.dispatcher);
    let onpointerdown = move |_| {
        let counted = counted.clone();
        counted.replace(0);
        held.replace(Some(Interval::new(INTERVAL_MS, move || {
            *counted.borrow_mut() += 1;
            if *counted.borrow() >= INTERVALS_BEFORE_REPEAT {
                dispatcher.dispatch(Action::Play(input));
            }
        })));
    };
    let release = Callback::from(move |_: PointerEvent| drop(timer.take()));
    let press = ui.on_click(Action::Play(input));
    let onclick = move |event| {
        if intervals.take() < INTERVALS_BEFORE_REPEAT {
            press.emit(event);
        }
    };
    html! {
        <button type="button" {class} data-repeats="" {onpointerdown} {onclick}
            onpointerup={release.clone()} onpointercancel={release.clone()} onpointerleave={release}
            oncontextmenu={|event: MouseEvent| event.prevent_default()}>
            { icon.view() }<span>{ ui.say(label) }</span>
        </button>
    }
}
