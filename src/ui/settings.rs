//! The settings dialog.

use std::rc::Rc;

use yew::prelude::*;

use super::board::drawing;
use super::context::Ui;
use super::fields::SelectOption;
use super::widgets::row;
use crate::app::{Action, Device};
use crate::engine::game::{Kind, OneOf, PointerStyle, Preferences, Toggle};
use crate::engine::input::{Click, PointerKeys};
use crate::engine::scene::Drawing;
use crate::games;
use crate::store::{BUTTONS, KEYS_AT_POINTER, SOUND, Setting, Settings, VIBRATION, text};

pub fn view(ui: &Ui, settings: &Settings, device: Device) -> Html {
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
    let general = [
        row("fields", vec![language, theme]),
        if device.has_touch {
            row("fields", vec![pad, long_press])
        } else if settings.is_on(BUTTONS) {
            pad
        } else {
            Html::default()
        },
        switches(ui, settings, device, &[SOUND, VIBRATION, BUTTONS]),
    ];
    let with_settings = games::ALL
        .iter()
        .rev()
        .filter(|kind| !kind.info().preferences.toggles.is_empty());
    general
        .into_iter()
        .chain(with_settings.map(|kind| game(ui, settings, device, *kind)))
        .collect()
}

fn switches(ui: &Ui, settings: &Settings, device: Device, toggles: &[Toggle]) -> Html {
    let switch = |&toggle: &Toggle| {
        let is_on = settings.is_on(toggle);
        ui.checkbox(
            toggle.label,
            is_on,
            Action::Set(Setting::Toggle(toggle, !is_on)),
        )
    };
    let offered = toggles.iter().filter(|toggle| device.has(toggle.needs));
    row("checks", offered.map(switch).collect())
}

fn game(ui: &Ui, settings: &Settings, device: Device, kind: Kind) -> Html {
    let info = kind.info();
    let Preferences { toggles, choices } = &info.preferences;
    let preview = kind.code().help().preview.as_ref().map(|preview| {
        Rc::new(Drawing::new(preview.size, &|scene, camera| {
            scene.toggles.clone_from(&settings.toggles);
            (preview.draw)(scene, camera);
        }))
    });
    let select = |&choice: &OneOf| {
        let option = |&option: &Toggle| SelectOption {
            value: option.key.into(),
            label: ui.lang.text(option.label),
            is_chosen: settings.is_on(option),
            action: Action::Set(Setting::OneOf(choice, option)),
        };
        let offered = choice
            .options
            .iter()
            .filter(|option| device.has(option.needs));
        ui.select(choice.label, offered.map(option).collect())
    };
    html! {
        <section aria-label={ui.say(info.name)}>
            <h3>{ ui.say(info.name) }</h3>
            if let Some(preview) = &preview { { drawing(preview) } }
            if !choices.is_empty() { { row("fields", choices.iter().map(select).collect()) } }
            { switches(ui, settings, device, toggles) }
            if info.pointer == PointerStyle::Pick {
                { switches(ui, settings, device, &[KEYS_AT_POINTER]) }
                if settings.is_on(KEYS_AT_POINTER) { { pointer_keys(ui, settings.pointer_keys) } }
            }
        </section>
    }
}

fn pointer_keys(ui: &Ui, keys: PointerKeys) -> Html {
    let select = |(click, label)| {
        let option = |key: char| SelectOption {
            value: key.to_string().into(),
            label: if key == ' ' {
                ui.lang.text(text::SPACE)
            } else {
                key.to_string()
            },
            is_chosen: keys.key(click) == key,
            action: Action::Set(Setting::PointerKeys(keys.with(click, key))),
        };
        ui.select(label, PointerKeys::choices().map(option).collect())
    };
    let clicks = [
        (Click::Open, text::KEY_TO_OPEN),
        (Click::Mark, text::KEY_TO_FLAG),
        (Click::Chord, text::KEY_TO_CHORD),
    ];
    row("fields", clicks.map(select).into())
}
