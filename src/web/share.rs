//! The native share sheet on phones, and the clipboard or a download elsewhere.

use gloo::utils::window;
use js_sys::Array;
use web_sys::{File, FilePropertyBag, ShareData};
use yew::platform::spawn_local;

use super::{Dispatcher, device, files};
use crate::app::{Action, Dialog};

/// Returns whether the sheet opened. Closing it without sharing is the player's choice, and no failure.
fn open_sheet(data: &ShareData) -> bool {
    let navigator = window().navigator();
    let is_handheld = device::describe().screen.is_handheld;
    let opens = is_handheld
        && device::supports("share")
        && (!device::supports("canShare") || navigator.can_share_with_data(data));
    if opens {
        let shared = navigator.share_with_data(data);
        spawn_local(async move { drop(shared.await) });
    }
    opens
}

pub fn link(app: &Dispatcher, address: &str, text: Option<&str>) {
    let page = window().location().href().unwrap_or_default();
    let url = [page.split('#').next().unwrap_or_default(), address].concat();
    let data = ShareData::new();
    data.set_url(&url);
    if let Some(text) = text {
        data.set_text(text);
    }
    if open_sheet(&data) {
        return;
    }
    copy(
        app,
        text.map_or_else(|| url.clone(), |text| [text, &url].join("\n")),
    );
}

/// Where the browser will not copy, the text is shown to be copied by hand.
pub fn copy(app: &Dispatcher, message: String) {
    let copying = device::supports("clipboard")
        .then(|| window().navigator().clipboard().write_text(&message));
    let app = *app;
    spawn_local(async move {
        let is_copied = match copying {
            Some(copying) => copying.await.is_ok(),
            None => false,
        };
        app.dispatch(if is_copied {
            Action::Shared
        } else {
            Action::Open(Dialog::Copy(message))
        });
    });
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
