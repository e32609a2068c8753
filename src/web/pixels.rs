//! Words and picture files as pixels, by the browser's own fonts and decoders.

use gloo::utils::window;
use wasm_bindgen::Clamped;
use wasm_bindgen::JsCast;
use web_sys::Blob;
use web_sys::CanvasRenderingContext2d;
use web_sys::HtmlCanvasElement;
use web_sys::ImageBitmap;
use web_sys::ImageData;

use super::context_of;
use crate::files::pixels::Pixels;
use crate::grid::Size;

const MOST_BYTES: f64 = 30e6;

/// The height of a word's letters, in pixels.
const LETTERS: f64 = 120.0;
const WIDEST_WORD: f64 = 1000.0;

fn canvas(size: Size) -> Option<CanvasRenderingContext2d> {
    let canvas = super::new_canvas()?;
    canvas.set_width(size.w.into());
    canvas.set_height(size.h.into());
    context_of(&canvas)
}

fn read(context: &CanvasRenderingContext2d, size: Size) -> Option<Pixels> {
    Some(Pixels {
        size,
        rgba: context
            .get_image_data(0.0, 0.0, size.w.into(), size.h.into())
            .ok()?
            .data()
            .0,
    })
}

/// The letters are bold and outlined too, so that their strokes have room for corridors.
pub fn of_word(word: &str) -> Option<Pixels> {
    let size = Size::new((WIDEST_WORD + LETTERS) as u16, (2.0 * LETTERS) as u16);
    let context = canvas(size)?;
    context.set_font(&format!("900 {}px system-ui, sans-serif", LETTERS as u32));
    context.set_line_width(LETTERS / if word.is_ascii() { 14.0 } else { 28.0 });
    context.set_line_join("round");
    context
        .fill_text_with_max_width(word, LETTERS / 2.0, 1.4 * LETTERS, WIDEST_WORD)
        .ok()?;
    context
        .stroke_text_with_max_width(word, LETTERS / 2.0, 1.4 * LETTERS, WIDEST_WORD)
        .ok()?;
    read(&context, size)
}

/// A picture, scaled down if need be so that no side is over `longest`. `None` if the file is no picture.
pub async fn of_picture(file: &Blob, longest: u32) -> Option<Pixels> {
    let decoding = window()
        .create_image_bitmap_with_blob(Some(file).filter(|file| file.size() <= MOST_BYTES)?)
        .ok()?;
    let bitmap: ImageBitmap = decoding.await.ok()?.unchecked_into();
    let scaled = |side: u32| {
        (side * longest / bitmap.width().max(bitmap.height()).max(longest)).max(1) as u16
    };
    let size = Size::new(scaled(bitmap.width()), scaled(bitmap.height()));
    let context = canvas(size)?;
    context
        .draw_image_with_image_bitmap_and_dw_and_dh(&bitmap, 0.0, 0.0, size.w.into(), size.h.into())
        .ok()?;
    bitmap.close();
    read(&context, size)
}

pub(super) fn on_canvas(pixels: &Pixels) -> Option<HtmlCanvasElement> {
    let context = canvas(pixels.size)?;
    let image =
        ImageData::new_with_u8_clamped_array(Clamped(&pixels.rgba), pixels.size.w.into()).ok()?;
    context.put_image_data(&image, 0.0, 0.0).ok()?;
    context.canvas()
}
