//! What passes from the first app to the full one, by way of `static/boot.js`: the dialog that needs it.
//!
//! Everything else is in storage and the address. The event's detail is the bytes of a file that is being opened, `true`
//! if one is yet to be chosen, or the calendar's date.

use gloo::utils::window;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{CustomEvent, CustomEventInit};

use super::Dispatcher;
use crate::app::{Action, Dialog, Import};
use crate::engine::Date;

pub(super) fn announce(dialog: Option<Dialog>) {
    let details = CustomEventInit::new();
    details.set_detail(&match dialog {
        Some(Dialog::Import(import)) => import
            .bytes
            .map_or(JsValue::TRUE, |bytes| Uint8Array::from(&*bytes).into()),
        Some(Dialog::Calendar(date)) => date.0.into(),
        _ => JsValue::NULL,
    });
    let _ = CustomEvent::new_with_event_init_dict("handed-over", &details)
        .and_then(|event| window().dispatch_event(&event));
}

pub fn resume(dispatcher: &Dispatcher, detail: &JsValue) {
    if let Some(file) = detail.dyn_ref::<Uint8Array>() {
        dispatcher.dispatch(Action::Import {
            bytes: file.to_vec().into(),
            game: None,
        });
    } else if let Some(date) = detail.as_f64() {
        dispatcher.dispatch(Action::Open(Dialog::Calendar(Date(date as u32))));
    } else if detail.is_truthy() {
        dispatcher.dispatch(Action::Open(Dialog::Import(Import::default())));
    }
}
