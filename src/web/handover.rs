//! What passes from the first app to the full one, by way of `static/boot.js`: the dialog that needs it.
//!
//! Everything else is in storage and the address. The event's detail is a pair. The first is the bytes of a file that is
//! being opened, the calendar's date, or the name of another dialog. The second says if the dialog paused a game.

use gloo::utils::window;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit};

use super::Dispatcher;
use crate::app::{Action, Dialog, Import};
use crate::engine::Date;
use crate::engine::session::Input;

pub(super) fn announce(dialog: Option<Dialog>, was_playing: bool) {
    let dialog = match dialog {
        Some(Dialog::Import(import)) => import
            .bytes
            .map_or("import".into(), |bytes| Uint8Array::from(&*bytes).into()),
        Some(Dialog::Calendar(date)) => date.0.into(),
        Some(Dialog::Setup(_)) => "setup".into(),
        Some(Dialog::Settings) => "settings".into(),
        Some(Dialog::Export) => "export".into(),
        Some(Dialog::Print { .. }) => "print".into(),
        _ => JsValue::NULL,
    };
    let details = CustomEventInit::new();
    details.set_detail(&Array::of2(&dialog, &was_playing.into()));
    let _ = CustomEvent::new_with_event_init_dict("handed-over", &details)
        .and_then(|event| window().dispatch_event(&event));
}

pub fn resume(dispatcher: &Dispatcher, detail: &JsValue) {
    let Some(pair) = detail.dyn_ref::<Array>() else {
        return;
    };
    let dialog = pair.get(0);
    if pair.get(1).is_truthy() {
        dispatcher.dispatch(Action::Play(Input::Resume));
    }
    if let Some(file) = dialog.dyn_ref::<Uint8Array>() {
        dispatcher.dispatch(Action::Import(file.to_vec().into()));
    } else if let Some(date) = dialog.as_f64() {
        dispatcher.dispatch(Action::Open(Dialog::Calendar(Date(date as u32))));
    } else if let Some(name) = dialog.as_string() {
        dispatcher.dispatch(match name.as_str() {
            "setup" => Action::OpenSetup,
            "settings" => Action::Open(Dialog::Settings),
            "export" => Action::Open(Dialog::Export),
            "print" => Action::Open(Dialog::Print {
                with_solution: false,
            }),
            _ => Action::Open(Dialog::Import(Import::default())),
        });
    }
}
