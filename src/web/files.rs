//! Files from and to the player's device.

use gloo::timers::callback::Timeout;
use gloo::utils::{document, window};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{
    Blob, ClipboardItem, File, FileList, FilePropertyBag, HtmlElement, HtmlInputElement, Url,
};

use super::painter::Painter;
use super::{Dispatcher, device, share};
use crate::app::text::{BACKUP_TOO_LARGE, UNREADABLE_FILE};
use crate::app::tool::ToolEvent;
use crate::app::{Action, PageAction};
use crate::engine::scene::{Colours, Drawing};
use crate::files::{MOST_BYTES, pixels};
use crate::store::{FORMAT, backup};
use crate::text::Phrase;

/// Takes the file that was chosen. Otherwise choosing it again, once mended, would be no change.
pub fn take_chosen(input: &HtmlInputElement) -> Option<File> {
    let file = input.files()?.get(0);
    input.set_value("");
    file
}

pub fn import_file(app: &Dispatcher, file: File) {
    let app = *app;
    yew::platform::spawn_local(async move {
        app.dispatch(read(&file).await.map_or_else(
            |it| Action::Page(PageAction::RefuseImport(it)),
            |bytes| Action::Page(PageAction::Import(bytes.into())),
        ));
    });
}

/// Opens the picture on the clipboard, for a finger that has no Ctrl+V. The browser may ask the player first.
pub fn paste_picture(app: &Dispatcher, if_none: Phrase) {
    let (app, reading) = (*app, window().navigator().clipboard().read());
    let picture = async move {
        let item: ClipboardItem = Array::from(&reading.await.ok()?).get(0).dyn_into().ok()?;
        let kind = item
            .types()
            .iter()
            .filter_map(|kind| kind.as_string())
            .find(|kind| kind.starts_with("image/"))?;
        file_with("picture", &item.get_type(&kind).await.ok()?)
    };
    yew::platform::spawn_local(async move {
        match picture.await {
            Some(file) => import_file(&app, file),
            None => app.dispatch(Action::Page(PageAction::RefuseImport(if_none))),
        }
    });
}

/// Hands each file to the tool on the screen.
pub fn add_replays(app: &Dispatcher, list: &FileList) {
    let (app, files) = (
        *app,
        (0..list.length())
            .filter_map(|index| list.get(index))
            .collect::<Vec<_>>(),
    );
    yew::platform::spawn_local(async move {
        for file in files {
            let added = |bytes: Vec<u8>| {
                Action::Tool(ToolEvent::Replay {
                    name: file.name(),
                    file: bytes.into(),
                })
            };
            app.dispatch(
                read_start(&file, MOST_BYTES + 1)
                    .await
                    .map_or_else(|it| Action::Page(PageAction::RefuseImport(it)), added),
            );
        }
    });
}

/// All of a backup or a picture. Of any other file, just enough for the reader to see that it is too large.
async fn read(file: &File) -> Result<Vec<u8>, Phrase> {
    let head = read_start(file, MOST_BYTES + 1).await?;
    let is_ours = String::from_utf8_lossy(&head[..head.len().min(100)]).contains(FORMAT);
    match file.size() as usize {
        size if size > MOST_BYTES && pixels::is_picture(&head) => {
            read_start(file, size.min(pixels::MOST_BYTES + 1)).await
        }
        size if size <= MOST_BYTES || !is_ours => Ok(head),
        size if size <= backup::MOST_BYTES => read_start(file, size).await,
        _ => Err(BACKUP_TOO_LARGE),
    }
}

async fn read_start(file: &File, length: usize) -> Result<Vec<u8>, Phrase> {
    let start = file
        .slice_with_f64_and_f64(0.0, length as f64)
        .map_err(|_| UNREADABLE_FILE)?;
    let buffer = start.array_buffer().await.map_err(|_| UNREADABLE_FILE)?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

pub fn import_text(app: &Dispatcher, text: &str) {
    app.dispatch(Action::Page(PageAction::Import(text.as_bytes().into())));
}

/// Sets what is printed in the place of the page, or with no markup nothing. It holds nothing that a player wrote.
pub(super) fn set_print_sheet(svg: &str) {
    if let Some(sheet) = document().get_element_by_id("sheet") {
        sheet.set_inner_html(svg);
    }
}

/// With no type, a phone may add `.txt` to a file's name.
fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("json") => "application/json",
        Some("pdf") => "application/pdf",
        Some("png") => "image/png",
        Some("svg") => "image/svg+xml",
        Some("csv") => "text/csv",
        Some("txt") => "text/plain",
        _ => "application/octet-stream",
    }
}

fn file_with(name: &str, contents: &JsValue) -> Option<File> {
    let options = FilePropertyBag::new();
    options.set_type(media_type(name));
    File::new_with_blob_sequence_and_options(&Array::of1(contents), name, &options).ok()
}

pub(super) fn file_of(name: &str, bytes: &[u8]) -> Option<File> {
    file_with(name, &Uint8Array::from(bytes))
}

/// A browser inside another app may ignore a download, so there the share sheet is tried first.
pub(super) fn download(file: File) {
    if device::describe().is_embedded {
        share::file(file);
    } else {
        save(&file);
    }
}

pub(super) fn save(file: &File) -> Option<()> {
    let (url, link) = (
        Url::create_object_url_with_blob(file).ok()?,
        document().create_element("a").ok()?,
    );
    link.set_attribute("href", &url)
        .and(link.set_attribute("download", &file.name()))
        .ok()?;
    link.unchecked_into::<HtmlElement>().click();
    Timeout::new(60_000, move || drop(Url::revoke_object_url(&url))).forget();
    Some(())
}

/// `cell` is the side of one of the drawing's cells, in pixels.
pub(super) fn download_png(
    name: String,
    drawing: &Drawing,
    cell: f64,
    colours: Colours,
) -> Option<()> {
    let canvas = super::new_canvas()?;
    Painter::new(canvas.clone())?.print(&drawing.scene(), &drawing.camera(cell), colours);
    let save = Closure::once_into_js(move |blob: Option<Blob>| {
        if let Some(file) = blob.and_then(|blob| file_with(&name, &blob)) {
            download(file);
        }
    });
    canvas.to_blob(save.unchecked_ref()).ok()
}
