//! The native share sheet on phones, and the clipboard or a download elsewhere.

use base64ct::{Base64, Encoding};
use gloo::utils::window;
use js_sys::Array;
use web_sys::{File, FilePropertyBag, ShareData};
use yew::platform::spawn_local;

use super::painter::Painter;
use super::{Dispatcher, device, files};
use crate::app::{Action, Dialog};
use crate::engine::scene::Drawing;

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

/// An address of the app as a whole URL.
pub fn url(address: &str) -> String {
    let page = window().location().href().unwrap_or_default();
    [page.split('#').next().unwrap_or_default(), address].concat()
}

pub fn card(app: &Dispatcher, text: &str, picture: &Drawing) {
    let data = ShareData::new();
    data.set_text(&[text, &url("")].join("\n"));
    let file = png(app, picture).and_then(|bytes| file_of("today.png", "image/png", &bytes));
    data.set_files(&Array::from_iter(&file));
    if file.is_none() || !open_sheet(&data) {
        link(app, "", Some(text));
    }
}

/// It is made at once, since a share sheet opens only while a tap is being handled.
fn png(app: &Dispatcher, picture: &Drawing) -> Option<Vec<u8>> {
    let canvas = super::new_canvas()?;
    let camera = picture.camera(50.0);
    Painter::new(canvas.clone())?.paint(picture.scene(), &camera, &|ink| app.palette().colour(ink));
    Base64::decode_vec(canvas.to_data_url().ok()?.split_once(',')?.1).ok()
}

fn file_of(name: &str, kind: &str, bytes: &[u8]) -> Option<File> {
    let options = FilePropertyBag::new();
    options.set_type(kind);
    File::new_with_u8_array_sequence_and_options(&files::parts(bytes), name, &options).ok()
}

pub fn link(app: &Dispatcher, address: &str, text: Option<&str>) {
    let url = url(address);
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
    let data = ShareData::new();
    data.set_files(&Array::from_iter(file_of(name, "text/plain", bytes)));
    if !open_sheet(&data) {
        files::download(name, bytes);
    }
}
