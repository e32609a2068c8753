//! A board at one pixel to a cell, kept between frames. It is made in bands of rows, each when it is in view and has changed.

use std::ops::Range;

use wasm_bindgen::Clamped;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::palette::ColourOf;
use crate::engine::scene::Overview;
use crate::grid::Size;

/// A multiple of 8, so that each band starts on a byte of the masks.
const BAND_ROWS: usize = 32;

/// A pixel.
type Rgba = [u8; 4];

/// A canvas off the screen, and what it shows.
pub struct OverviewCanvas {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    size: Size,
    /// The ground's, and then each set's.
    colours: Vec<Rgba>,
    /// For each band, the bits of each set that it was made from.
    bands: Vec<Vec<Vec<u8>>>,
}

impl OverviewCanvas {
    pub fn new() -> Option<OverviewCanvas> {
        let canvas = super::new_canvas()?;
        Some(OverviewCanvas {
            context: super::context_of(&canvas)?,
            canvas,
            size: Size::default(),
            colours: Vec::new(),
            bands: Vec::new(),
        })
    }

    /// Brings at least `rows` up to date.
    pub fn update(
        &mut self,
        Overview { ground, sets }: &Overview,
        rows: Range<usize>,
        palette: ColourOf,
    ) -> &HtmlCanvasElement {
        let size = sets[0].0.size();
        let inks = [ground].into_iter().chain(sets.iter().map(|(_, ink)| ink));
        let colours: Vec<Rgba> = inks.map(|&ink| self.rgba(&palette(ink))).collect();
        if (size, &colours) != (self.size, &self.colours) {
            self.canvas.set_width(size.w.into());
            self.canvas.set_height(size.h.into());
            self.bands = vec![Vec::new(); usize::from(size.h).div_ceil(BAND_ROWS)];
            (self.size, self.colours) = (size, colours);
        }

        let band_cells = BAND_ROWS * usize::from(size.w);
        for band in rows.start / BAND_ROWS..rows.end.div_ceil(BAND_ROWS).min(self.bands.len()) {
            let bits: Vec<&[u8]> = sets
                .iter()
                .map(|(set, _)| {
                    set.bytes()
                        .chunks(band_cells / 8)
                        .nth(band)
                        .unwrap_or_default()
                })
                .collect();
            if self.bands[band] != bits {
                // The last band may run past the canvas, which cuts it.
                let pixels = pixels(band_cells, &bits, &self.colours);
                let image = ImageData::new_with_u8_clamped_array(
                    Clamped(pixels.as_flattened()),
                    size.w.into(),
                );
                let top = (band * BAND_ROWS) as f64;
                let _ = image.and_then(|image| self.context.put_image_data(&image, 0.0, top));
                self.bands[band] = bits.into_iter().map(Vec::from).collect();
            }
        }
        &self.canvas
    }

    /// A canvas reads any opaque CSS colour back as `#rrggbb`.
    fn rgba(&self, colour: &str) -> Rgba {
        self.context.set_fill_style_str(colour);
        let hex = self
            .context
            .fill_style()
            .as_string()
            .and_then(|hex| u32::from_str_radix(hex.get(1..)?, 16).ok());
        (hex.unwrap_or(0x80_80_80) << 8 | 0xFF).to_be_bytes()
    }
}

/// `count` pixels, each in the colour of the last set that holds it, or else in the first colour.
fn pixels(count: usize, sets: &[&[u8]], colours: &[Rgba]) -> Vec<Rgba> {
    let mut pixels = vec![colours[0]; count];
    for (set, &colour) in sets.iter().zip(&colours[1..]) {
        for (index, &(mut bits)) in set.iter().enumerate() {
            while bits != 0 {
                pixels[index * 8 + bits.trailing_zeros() as usize] = colour;
                bits &= bits - 1;
            }
        }
    }
    pixels
}
