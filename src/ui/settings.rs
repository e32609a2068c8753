//! The settings dialog.

use yew::prelude::*;

use super::context::Ui;
use super::widgets::row;
use crate::app::Action;
use crate::engine::game::Toggle;
use crate::store::Setting;
use crate::store::Settings;
use crate::store::text;

pub fn view(ui: &Ui, settings: &Settings) -> Html {
    let language = ui.keyword_select(text::LANGUAGE, settings.language, |it| {
        Action::Set(Setting::Language(it))
    });
    let theme = ui.keyword_select(text::THEME, settings.theme, |it| {
        Action::Set(Setting::Theme(it))
    });
    let pad = ui.keyword_select(text::PAD, settings.pad, |it| Action::Set(Setting::Pad(it)));
    let long_press = ui.keyword_select(text::LONG_PRESS, settings.long_press, |it| {
        Action::Set(Setting::LongPress(it))
    });
    let toggle = |toggle: Toggle| {
        let is_on = settings.is_on(toggle);
        ui.checkbox(
            toggle.label,
            is_on,
            Action::Set(Setting::Toggle(toggle, !is_on)),
        )
    };
    Html::from_iter([
        row("fields", vec![language, theme]),
        row("fields", vec![pad, long_press]),
        row("checks", Settings::all_toggles().map(toggle).collect()),
    ])
}
