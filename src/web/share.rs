//! The native share sheet on phones, and the clipboard or a download elsewhere.

use gloo::utils::window;
use js_sys::Array;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{File, FilePropertyBag, ShareData};

use super::{device, dispatch, files, with_app};
use crate::app::{Action, Dialog};

/// Returns whether the sheet opened. Closing it without sharing is the player's choice, and no failure.
fn open_sheet(data: &ShareData) -> bool {
    let navigator = window().navigator();
    let is_handheld = with_app(|app| app.device.is_handheld);
    let opens = is_handheld
        && device::supports("share")
        && (!device::supports("canShare") || navigator.can_share_with_data(data));
    if opens {
        let shared = JsFuture::from(navigator.share_with_data(data));
        spawn_local(async { drop(shared.await) });
    }
    opens
}

pub fn link(address: &str) {
    let page = window().location().href().unwrap_or_default();
    let url = [page.split('#').next().unwrap_or_default(), address].concat();
    let data = ShareData::new();
    data.set_url(&url);
    if !open_sheet(&data) {
        let copied =
            device::supports("clipboard").then(|| JsFuture::from(window().navigator().clipboard().write_text(&url)));
        spawn_local(async move {
            let is_copied = match copied {
                Some(copied) => copied.await.is_ok(),
                None => false,
            };
            dispatch(if is_copied { Action::Shared } else { Action::Open(Dialog::Link(url)) });
        });
    }
}

pub fn file(name: &str, bytes: &[u8]) {
    let (data, options) = (ShareData::new(), FilePropertyBag::new());
    options.set_type("text/plain");
    if let Ok(file) = File::new_with_u8_array_sequence_and_options(&files::parts(bytes), name, &options) {
        data.set_files(&Array::of1(&file));
    }
    if !open_sheet(&data) {
        files::download(name, bytes);
    }
}
