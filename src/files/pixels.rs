//! A picture as its decoder gives it.

use serde::{Deserialize, Serialize};

use super::{ImportError, text};
use crate::grid::{Pos, Size};

/// A picture file may be larger than any other board's.
pub const MOST_BYTES: usize = 30 << 20;
pub const MOST_PIXELS: u64 = 25_000_000;
/// Finding a grid takes time that grows faster than a side does. The largest board at ten pixels a tile is within this.
const LONGEST_SIDE: u16 = 12_000;

/// Red, green and blue, each from 0 to 255.
pub type Rgb = [f32; 3];

/// Red, green, blue and opacity, as a decoder gives them.
type Rgba = [u8; 4];

/// A decoded picture.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pixels {
    pub size: Size,
    /// Red, green, blue and opacity, in reading order.
    #[serde(with = "serde_bytes")]
    pub rgba: Vec<u8>,
}

/// Whether a file begins as a PNG, JPEG, GIF, BMP, WebP, AVIF or HEIC does.
pub fn is_picture(bytes: &[u8]) -> bool {
    let is_webp = bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WEBP");
    is_webp
        || is_avif_or_heic(bytes)
        || matches!(
            bytes,
            [0x89, b'P', b'N', b'G', ..]
                | [0xFF, 0xD8, 0xFF, ..]
                | [b'G', b'I', b'F', b'8', ..]
                | [b'B', b'M', _, _, _, _, 0, 0, ..]
        )
}

/// Only some browsers can decode these.
pub fn is_avif_or_heic(bytes: &[u8]) -> bool {
    matches!(
        bytes.get(4..11),
        Some(b"ftypavi" | b"ftyphei" | b"ftyphev" | b"ftypmif" | b"ftypmsf")
    )
}

/// The size of a picture that is within the limits.
pub fn checked_size(w: u32, h: u32) -> Result<Size, ImportError> {
    if u64::from(w) * u64::from(h) > MOST_PIXELS {
        return Err(ImportError::new(text::TOO_MANY_PIXELS, &[&w, &h]));
    }
    match (u16::try_from(w), u16::try_from(h)) {
        (Ok(0), _) | (_, Ok(0)) => Err(text::DAMAGED_PICTURE.into()),
        (Ok(w), Ok(h)) if w.max(h) <= LONGEST_SIDE => Ok(Size::new(w, h)),
        _ => Err(ImportError::new(
            text::PICTURE_TOO_LONG,
            &[&w, &h, &LONGEST_SIDE],
        )),
    }
}

/// The most that two colours differ by in any channel.
pub fn difference(one: Rgb, other: Rgb) -> f32 {
    (0..3)
        .map(|channel| (one[channel] - other[channel]).abs())
        .fold(0.0, f32::max)
}

pub fn mean(colours: impl IntoIterator<Item = Rgb>) -> Rgb {
    let add = |(sum, count): (Rgb, f32), colour: Rgb| {
        (
            [0, 1, 2].map(|channel| sum[channel] + colour[channel]),
            count + 1.0,
        )
    };
    let (sum, count) = colours.into_iter().fold(([0.0; 3], 0.0), add);
    sum.map(|sum| sum / count.max(1.0))
}

impl Pixels {
    pub fn from_fn(size: Size, colour: impl Fn(Pos) -> Rgb) -> Pixels {
        Pixels {
            size,
            rgba: size
                .cells()
                .flat_map(|pixel| opaque(colour(pixel)))
                .collect(),
        }
    }

    /// Each pixel mixed with its neighbours, which evens out dithering and a camera's noise.
    pub fn smoothed(&self) -> Pixels {
        Pixels::from_fn(self.size, |Pos { x, y }| {
            mean(
                [(0, 0), (0, 1), (1, 0), (1, 1)]
                    .map(|(right, down)| self.sample(f32::from(x + right), f32::from(y + down))),
            )
        })
    }

    pub fn at(&self, pixel: Pos) -> Rgba {
        let index = self.size.index(pixel).unwrap_or(0);
        self.pixels().get(index).copied().unwrap_or_default()
    }

    /// The pixel as it shows on white. Past the picture's edge, it is the nearest one.
    pub fn colour(&self, x: u16, y: u16) -> Rgb {
        on_white(self.at(Pos::new(x.min(self.size.w - 1), y.min(self.size.h - 1))))
    }

    /// The colour at any point, mixed from the four pixels around it. A pixel's middle lies at a half.
    pub fn sample(&self, x: f32, y: f32) -> Rgb {
        let (x, y) = ((x - 0.5).max(0.0), (y - 0.5).max(0.0));
        let mix = |one: Rgb, other: Rgb, share: f32| {
            [0, 1, 2].map(|channel| one[channel] + (other[channel] - one[channel]) * share)
        };
        let row = |y: u16| {
            mix(
                self.colour(x as u16, y),
                self.colour((x as u16).saturating_add(1), y),
                x.fract(),
            )
        };
        mix(row(y as u16), row((y as u16).saturating_add(1)), y.fract())
    }

    /// Each square of `factor` pixels a side as one.
    pub fn shrunk(&self, factor: u16) -> Pixels {
        let size = Size::new(self.size.w.div_ceil(factor), self.size.h.div_ceil(factor));
        let (factor, width) = (usize::from(factor), usize::from(self.size.w));
        let bands = self.pixels().chunks(width * factor);
        let rows: Vec<_> = bands.map(|band| shrunk_band(band, width, factor)).collect();
        Pixels {
            size,
            rgba: rows.concat().into_flattened(),
        }
    }

    fn pixels(&self) -> &[Rgba] {
        self.rgba.as_chunks().0
    }
}

/// Some rows of `width` pixels as one row, which is `factor` times shorter.
fn shrunk_band(band: &[Rgba], width: usize, factor: usize) -> Vec<Rgba> {
    let square = |left: usize| {
        let rows = band.chunks(width);
        let pixels = rows.flat_map(|row| &row[left..width.min(left + factor)]);
        opaque(mean(pixels.copied().map(on_white)))
    };
    (0..width).step_by(factor).map(square).collect()
}

fn on_white([red, green, blue, opacity]: Rgba) -> Rgb {
    let colour = [red, green, blue].map(f32::from);
    match opacity {
        u8::MAX => colour,
        _ => colour.map(|value| 255.0 - (255.0 - value) * f32::from(opacity) / 255.0),
    }
}

fn opaque([red, green, blue]: Rgb) -> Rgba {
    [red, green, blue, 255.0].map(|value| (value + 0.5) as u8)
}
