//! Words and picture files as pixels, by the browser's own fonts and decoders.

use wasm_bindgen::Clamped;
use web_sys::{
    Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, ImageData, Url,
};

use super::context_of;
use crate::files::pixels;
use crate::files::pixels::Pixels;
use crate::grid::{Mask, Size};

const MOST_BYTES: f64 = 30e6;

/// The height of a word's letters, in pixels.
const LETTERS: f64 = 120.0;
const WIDEST_WORD: f64 = 1000.0;
const DOT_STALK: f64 = 14.0;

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

/// The letters are bold and smeared sideways, so that their strokes have room for corridors and an i keeps its dot.
pub fn of_word(word: &str) -> Option<Pixels> {
    let size = Size::new((WIDEST_WORD + LETTERS) as u16, (2.0 * LETTERS) as u16);
    let context = canvas(size)?;
    context.set_font(&format!("900 {}px system-ui, sans-serif", LETTERS as u32));
    // A letter by itself is large enough as it is, and its holes must stay open.
    let smear = match word.chars().count() {
        1 => 0,
        _ if word.is_ascii() => 14,
        _ => 5,
    };
    // Letters are spaced one by one, because older browsers have no `letterSpacing`. Other scripts may join theirs.
    let pieces: Vec<&str> = if word.is_ascii() {
        word.split_inclusive(|_| true).collect()
    } else {
        vec![word]
    };
    let width = |piece: &str| {
        context
            .measure_text(piece)
            .map_or(0.0, |metrics| metrics.width())
            + f64::from(smear)
    };
    let squeeze = (WIDEST_WORD / pieces.iter().map(|piece| width(piece)).sum::<f64>()).min(1.0);
    let mut left = LETTERS / 2.0;
    for piece in pieces {
        let room = (width(piece) - f64::from(smear)) * squeeze;
        for shift in 0..=smear {
            context
                .fill_text_with_max_width(
                    piece,
                    left + f64::from(shift) * squeeze,
                    1.4 * LETTERS,
                    room,
                )
                .ok()?;
        }
        // A dot would otherwise be joined to whichever letter is nearest.
        if ["i", "j"].contains(&piece) {
            context.fill_rect(
                left + (width(piece) * squeeze - DOT_STALK) / 2.0,
                0.72 * LETTERS,
                DOT_STALK,
                0.3 * LETTERS,
            );
        }
        left += width(piece) * squeeze;
    }
    read(&context, size)
}

/// The ink of one line of bold text, `size` pixels high, with its baseline 0.35 of that below the middle.
pub fn of_line(text: &str, size: f64) -> Option<Mask> {
    let font = format!("700 {size}px Helvetica, Arial, sans-serif");
    let measuring = canvas(Size::new(1, 1))?;
    measuring.set_font(&font);
    // Accents may be stacked above a letter and below it.
    let extent = Size::new(
        (measuring.measure_text(text).ok()?.width() + size / 2.0) as u16,
        (1.8 * size) as u16,
    );
    let context = canvas(extent)?;
    context.set_font(&font);
    context.fill_text(text, size / 4.0, 1.25 * size).ok()?;
    let pixels = read(&context, extent)?;
    // The pale parts of a coloured picture are left out, so that it is more than a blot.
    let is_ink = |[_, green, _, opacity]: [u8; 4]| opacity >= 128 && green < 190;
    Some(Mask::from_fn(extent, |pixel| is_ink(pixels.at(pixel))))
}

/// A picture, scaled down if need be so that no side is over `longest`. `None` if the file is no picture, or too large a one.
pub async fn of_picture(file: &Blob, longest: u32) -> Option<Pixels> {
    // Only an image element reads SVG.
    let (image, url) = (
        HtmlImageElement::new().ok()?,
        Url::create_object_url_with_blob(Some(file).filter(|file| file.size() <= MOST_BYTES)?)
            .ok()?,
    );
    // Loading reads only the size. Decoding is what takes seconds, so it waits until that is known to be within the limits.
    let loading = js_sys::Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    image.set_src(&url);
    let loaded = loading.await;
    Url::revoke_object_url(&url).ok()?;
    loaded.ok()?;
    let (wide, high) = (image.natural_width().max(1), image.natural_height().max(1));
    let is_vector = file.type_() == "image/svg+xml";
    if !is_vector {
        pixels::checked_size(wide, high).ok()?;
        image.decode().await.ok()?;
    }
    let scaled = |side: u32| {
        (side * longest / wide.max(high).max(if is_vector { 1 } else { longest })).max(1) as u16
    };
    let size = Size::new(scaled(wide), scaled(high));
    let context = canvas(size)?;
    // A quick scaling skips pixels, and with them parts of a thin line.
    js_sys::Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into()).ok()?;
    context
        .draw_image_with_html_image_element_and_dw_and_dh(
            &image,
            0.0,
            0.0,
            size.w.into(),
            size.h.into(),
        )
        .ok()?;
    read(&context, size)
}

pub(super) fn on_canvas(pixels: &Pixels) -> Option<HtmlCanvasElement> {
    let context = canvas(pixels.size)?;
    let image =
        ImageData::new_with_u8_clamped_array(Clamped(&pixels.rgba), pixels.size.w.into()).ok()?;
    context.put_image_data(&image, 0.0, 0.0).ok()?;
    context.canvas()
}
