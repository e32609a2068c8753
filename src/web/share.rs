//! The native share sheet on phones, and the clipboard or a download elsewhere.

use std::rc::Rc;

use gloo::utils::window;
use js_sys::{Array, Promise};
use wasm_bindgen::JsValue;
use web_sys::{File, FilePropertyBag, ShareData};

use super::{Dispatcher, device, files, when_settled};
use crate::app::{Action, Dialog};

/// Returns whether the sheet opened. Closing it without sharing is the player's choice, and no failure.
fn open_sheet(data: &ShareData) -> bool {
    let navigator = window().navigator();
    let is_handheld = device::describe().is_handheld;
    let opens = is_handheld
        && device::supports("share")
        && (!device::supports("canShare") || navigator.can_share_with_data(data));
    if opens {
        when_settled(&navigator.share_with_data(data), Rc::new(drop));
    }
    opens
}

pub fn link(dispatcher: &Dispatcher, address: &str) {
    let page = window().location().href().unwrap_or_default();
    let url = [page.split('#').next().unwrap_or_default(), address].concat();
    let data = ShareData::new();
    data.set_url(&url);
    if open_sheet(&data) {
        return;
    }
    let copied = match device::supports("clipboard") {
        true => window().navigator().clipboard().write_text(&url),
        false => Promise::reject(&JsValue::NULL),
    };
    let dispatcher = dispatcher.clone();
    when_settled(
        &copied,
        Rc::new(move |copied| {
            dispatcher.dispatch(copied.map_or_else(
                || Action::Open(Dialog::Link(url.clone())),
                |_| Action::Shared,
            ));
        }),
    );
}

pub fn file(name: &str, bytes: &[u8]) {
    let (data, options) = (ShareData::new(), FilePropertyBag::new());
    options.set_type("text/plain");
    if let Ok(file) =
        File::new_with_u8_array_sequence_and_options(&files::parts(bytes), name, &options)
    {
        data.set_files(&Array::of1(&file));
    }
    if !open_sheet(&data) {
        files::download(name, bytes);
    }
}
