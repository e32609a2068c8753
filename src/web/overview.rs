//! A board at one pixel to a cell, kept between frames. Only the rows that changed are made again.

use wasm_bindgen::Clamped;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::palette::Colours;
use crate::engine::scene::Overview;
use crate::grid::Mask;

/// A pixel.
type Rgba = [u8; 4];

/// A canvas off the screen, and what it shows.
pub struct OverviewCanvas {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
    /// What the canvas shows now.
    colours: Vec<Rgba>,
    masks: Vec<Mask>,
}

impl OverviewCanvas {
    pub fn new() -> Option<OverviewCanvas> {
        let canvas = super::new_canvas()?;
        Some(OverviewCanvas {
            context: super::context_of(&canvas)?,
            canvas,
            colours: Vec::new(),
            masks: Vec::new(),
        })
    }

    pub fn update(
        &mut self,
        Overview { ground, sets }: &Overview,
        palette: Colours,
    ) -> &HtmlCanvasElement {
        let size = sets[0].0.size();
        let width = usize::from(size.w);
        let colours: Vec<Rgba> = [ground]
            .into_iter()
            .chain(sets.iter().map(|(_, ink)| ink))
            .map(|&ink| self.rgba(&palette(ink)))
            .collect();

        let mut rows = 0..usize::from(size.h);
        if colours == self.colours
            && self
                .masks
                .iter()
                .zip(sets)
                .all(|(old, (new, _))| old.size() == new.size())
        {
            let changed = self
                .masks
                .iter()
                .zip(sets)
                .filter_map(|(old, (new, _))| changed_bytes(old.bytes(), new.bytes()));
            let Some((first, last)) = changed.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))) else {
                return &self.canvas;
            };
            rows = first * 8 / width..((last * 8 + 7) / width + 1).min(rows.end);
        } else {
            self.canvas.set_width(size.w.into());
            self.canvas.set_height(size.h.into());
        }

        let cells = rows.start * width..rows.end * width;
        let mut pixels = vec![colours[0]; cells.len()];
        for ((mask, _), &colour) in sets.iter().zip(&colours[1..]) {
            for (index, &byte) in mask
                .bytes()
                .iter()
                .enumerate()
                .take(cells.end.div_ceil(8))
                .skip(cells.start / 8)
            {
                let mut bits = byte;
                while bits != 0 {
                    if let Some(pixel) = pixels.get_mut(
                        (index * 8 + bits.trailing_zeros() as usize).wrapping_sub(cells.start),
                    ) {
                        *pixel = colour;
                    }
                    bits &= bits - 1;
                }
            }
        }
        if let Ok(image) =
            ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), size.w.into())
        {
            let _ = self.context.put_image_data(&image, 0.0, rows.start as f64);
        }
        (self.colours, self.masks) = (
            colours,
            sets.iter().map(|&(mask, _)| mask.clone()).collect(),
        );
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

/// The first and last place at which they may differ. Whole blocks compare far faster than single bytes.
fn changed_bytes(old: &[u8], new: &[u8]) -> Option<(usize, usize)> {
    const BLOCK: usize = 512;
    let mut changed = old
        .chunks(BLOCK)
        .zip(new.chunks(BLOCK))
        .enumerate()
        .filter(|(_, (old, new))| old != new)
        .map(|(block, _)| block);
    let first = changed.next()?;
    Some((
        first * BLOCK,
        (changed.next_back().unwrap_or(first) + 1) * BLOCK - 1,
    ))
}
