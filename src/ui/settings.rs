//! The settings dialog.

use yew::prelude::*;

use super::widgets::{checkbox, options, row, select};
use crate::app::{Action, App};
use crate::games::Keyword;
use crate::store::{Choice, Language, LongPress, Pad, Theme, Toggle};
use crate::text::{Named, Phrase, settings};
use crate::web;

fn set(name: &'static str) -> Callback<String> {
    Callback::from(move |value| web::dispatch(Action::Set(name, value)))
}

fn choice<C: Choice + Named>(app: &App, label: Phrase) -> Html {
    select(app.lang().say(label), &options::<C>(app.lang()), app.settings.choice::<C>().word(), set(C::NAME))
}

pub fn view(app: &App) -> Html {
    let toggle = |&toggle: &Toggle| {
        checkbox(
            app.lang().say(toggle.name()),
            app.settings.is_on(toggle),
            set(toggle.word()).reform(|on| u8::from(on).to_string()),
        )
    };
    Html::from_iter([
        row("fields", vec![choice::<Language>(app, settings::LANGUAGE), choice::<Theme>(app, settings::THEME)]),
        row("fields", vec![choice::<Pad>(app, settings::PAD), choice::<LongPress>(app, settings::LONG_PRESS)]),
        row("checks", Toggle::ALL.iter().map(toggle).collect()),
    ])
}
