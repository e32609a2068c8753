//! Files from and to the player's device.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, File, HtmlCanvasElement, HtmlElement, Url};

use super::painter::Painter;
use super::{Dispatcher, when_settled};
use crate::app::Action;
use crate::app::text::UNREADABLE_FILE;
use crate::engine::files::MOST_BYTES;
use crate::engine::files::text::FILE_TOO_LARGE;
use crate::engine::scene::{Camera, CanvasSize, Point, Scene};
use crate::grid::Size;

/// A picture is about this many pixels along its longer side, within the limits for a tile.
const PICTURE_SIDE: f64 = 2000.0;

pub fn import_file(dispatcher: &Dispatcher, file: &File) {
    if file.size() > MOST_BYTES as f64 {
        return dispatcher.dispatch(Action::RefuseImport(FILE_TOO_LARGE));
    }
    let import = |buffer: JsValue| Action::Import {
        bytes: Uint8Array::new(&buffer).to_vec().into(),
        game: None,
    };
    let dispatcher = dispatcher.clone();
    let read = move |buffer: Option<JsValue>| {
        dispatcher.dispatch(buffer.map_or(Action::RefuseImport(UNREADABLE_FILE), import));
    };
    when_settled(&file.array_buffer(), Rc::new(read));
}

pub fn import_text(dispatcher: &Dispatcher, text: &str) {
    dispatcher.dispatch(if text.len() > MOST_BYTES {
        Action::RefuseImport(FILE_TOO_LARGE)
    } else {
        Action::Import {
            bytes: text.as_bytes().into(),
            game: None,
        }
    });
}

pub(super) fn parts(bytes: &[u8]) -> Array {
    Array::of1(&Uint8Array::from(bytes))
}

pub(super) fn download(name: &str, bytes: &[u8]) {
    Blob::new_with_u8_array_sequence(&parts(bytes))
        .ok()
        .and_then(|blob| download_blob(name, &blob));
}

fn download_blob(name: &str, blob: &Blob) -> Option<()> {
    let (url, link) = (
        Url::create_object_url_with_blob(blob).ok()?,
        document().create_element("a").ok()?,
    );
    link.set_attribute("href", &url)
        .and(link.set_attribute("download", name))
        .ok()?;
    link.unchecked_into::<HtmlElement>().click();
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
    Some(())
}

/// Downloads a scene as a PNG, in black on white.
pub(super) fn download_png(name: String, scene: &Scene, board: Size) -> Option<()> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    let tiles = Point::of(board);
    let tile = (PICTURE_SIDE / tiles.x.max(tiles.y))
        .floor()
        .clamp(3.0, 40.0);
    let camera = Camera::fitted(
        board,
        CanvasSize {
            extent: tiles * tile + Point::both(8.0),
            ratio: 1.0,
        },
    );
    Painter::new(canvas.clone())?.print(scene, &camera);
    let save = Closure::once_into_js(move |blob: Option<Blob>| {
        blob.and_then(|blob| download_blob(&name, &blob)).is_some()
    });
    canvas.to_blob(save.unchecked_ref()).ok()
}
