//! The native share sheet on phones, and the clipboard or a download elsewhere.

use base64ct::{Base64, Encoding};
use gloo::utils::window;
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{File, ShareData};
use yew::platform::spawn_local;

use super::painter::Painter;
use super::{Dispatcher, device, files};
use crate::app::{Action, Dialog};
use crate::engine::scene::Drawing;
use crate::store::link;

/// Opens the share sheet, or does the other thing if there is none or it fails. Closing it is the player's choice, and no failure.
fn open_sheet(data: &ShareData, otherwise: impl FnOnce() + 'static) {
    let navigator = window().navigator();
    let opens = device::describe().screen.is_handheld
        && device::supports("share")
        && (!device::supports("canShare") || navigator.can_share_with_data(data));
    if !opens {
        return otherwise();
    }
    let shared = navigator.share_with_data(data);
    spawn_local(async move {
        if shared
            .await
            .is_err_and(|error| error.unchecked_into::<js_sys::Error>().name() != "AbortError")
        {
            otherwise();
        }
    });
}

/// An address of the app as a whole URL. It leaves out whatever a site that linked here put before the `#`.
pub fn url(address: &str) -> String {
    let location = window().location();
    let [origin, path] = [location.origin(), location.pathname()].map(Result::unwrap_or_default);
    [origin, path, link::for_sending(address)].concat()
}

pub fn card(app: &Dispatcher, text: &str, picture: &Drawing) {
    let data = ShareData::new();
    data.set_text(&[text, &url("")].join("\n"));
    let file = png(app, picture).and_then(|bytes| files::file_of("today.png", &bytes));
    data.set_files(&file.iter().collect::<Array>());
    let (app, text) = (*app, text.to_owned());
    open_sheet(&data, move || link(&app, "", Some(&text)));
}

/// It is made at once, since a share sheet opens only while a tap is being handled.
fn png(app: &Dispatcher, picture: &Drawing) -> Option<Vec<u8>> {
    let canvas = super::new_canvas()?;
    let camera = picture.camera(50.0);
    Painter::new(canvas.clone())?.paint(picture.scene(), &camera, &|ink| {
        app.palette().colour(ink, picture.place)
    });
    Base64::decode_vec(canvas.to_data_url().ok()?.split_once(',')?.1).ok()
}

pub fn link(app: &Dispatcher, address: &str, text: Option<&str>) {
    let url = url(address);
    let data = ShareData::new();
    data.set_url(&url);
    if let Some(text) = text {
        data.set_text(text);
    }
    let message = text.map_or_else(|| url.clone(), |text| [text, &url].join("\n"));
    let app = *app;
    open_sheet(&data, move || copy(&app, message));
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

pub fn file(file: File) {
    let data = ShareData::new();
    data.set_files(&Array::of1(&file));
    open_sheet(&data, move || {
        files::save(&file);
    });
}
