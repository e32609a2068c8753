//! The settings dialog.

use yew::prelude::*;

use super::context::Ui;
use super::widgets::row;
use crate::app::FullAction;
use crate::engine::game::Toggle;
use crate::store::{Setting, Settings, text};

pub fn view(ui: &Ui, settings: &Settings) -> Html {
    let language = ui.keyword_select(text::LANGUAGE, settings.language, |it| {
        FullAction::Set(Setting::Language(it)).into()
    });
    let theme = ui.keyword_select(text::THEME, settings.theme, |it| {
        FullAction::Set(Setting::Theme(it)).into()
    });
    let pad = ui.keyword_select(text::PAD, settings.pad, |it| {
        FullAction::Set(Setting::Pad(it)).into()
    });
    let long_press = ui.keyword_select(text::LONG_PRESS, settings.long_press, |it| {
        FullAction::Set(Setting::LongPress(it)).into()
    });
    let toggle = |toggle: Toggle| {
        let is_on = settings.is_on(toggle);
        ui.checkbox(
            toggle.label,
            is_on,
            FullAction::Set(Setting::Toggle(toggle, !is_on)).into(),
        )
    };
    Html::from_iter([
        row("fields", vec![language, theme]),
        row("fields", vec![pad, long_press]),
        row("checks", Settings::all_toggles().map(toggle).collect()),
    ])
}
