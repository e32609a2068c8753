//! Files from and to the player's device.

use std::rc::Rc;

use gloo::timers::callback::Timeout;
use gloo::utils::document;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Blob, File, HtmlCanvasElement, HtmlElement, Url};

use super::{Painter, dispatch, when_settled, with_app};
use crate::app::Action;
use crate::games::{Board, Game};
use crate::store::files::MOST_BYTES;
use crate::text::files::{FILE_TOO_LARGE, UNREADABLE_FILE};
use crate::view::{Camera, Point, draw};

/// A picture is about this many pixels along its longer side, within the limits for a tile.
const PICTURE_SIDE: f64 = 2000.0;

pub fn import_file(file: File) {
    if file.size() > MOST_BYTES as f64 {
        return dispatch(Action::Refuse(FILE_TOO_LARGE));
    }
    let import = |buffer: JsValue| Action::Import(Uint8Array::new(&buffer).to_vec().into(), None);
    when_settled(
        &file.array_buffer(),
        Rc::new(move |buffer| dispatch(buffer.map_or(Action::Refuse(UNREADABLE_FILE), import))),
    );
}

pub fn import_text(text: &str) {
    dispatch(if text.len() > MOST_BYTES {
        Action::Refuse(FILE_TOO_LARGE)
    } else {
        Action::Import(text.as_bytes().into(), None)
    });
}

pub(super) fn parts(bytes: &[u8]) -> Array {
    Array::of1(&Uint8Array::from(bytes))
}

pub(super) fn download(name: &str, bytes: &[u8]) {
    Blob::new_with_u8_array_sequence(&parts(bytes)).ok().and_then(|blob| download_blob(name, &blob));
}

fn download_blob(name: &str, blob: &Blob) -> Option<()> {
    let (url, link) = (Url::create_object_url_with_blob(blob).ok()?, document().create_element("a").ok()?);
    link.set_attribute("href", &url).and(link.set_attribute("download", name)).ok()?;
    link.unchecked_into::<HtmlElement>().click();
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
    Some(())
}

/// Downloads the maze on the screen as a PNG.
pub fn download_picture(with_solution: bool) -> Option<()> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    let name = with_app(|app| {
        let Board::Maze(maze) = app.session()?.board() else { return None };
        let tiles = Point::of(maze.size());
        let tile = (PICTURE_SIDE / tiles.x.max(tiles.y)).floor().clamp(3.0, 40.0);
        let camera = Camera::fitted(maze.size(), tiles * tile + Point::both(8.0), 1.0);
        Painter::new(canvas.clone())?.print(&draw::for_paper(maze, with_solution), &camera);
        Some(app.file_name("png"))
    })?;
    let save =
        Closure::once_into_js(move |blob: Option<Blob>| blob.and_then(|blob| download_blob(&name, &blob)).is_some());
    canvas.to_blob(save.unchecked_ref()).ok()
}
