//! A picture as its decoder gives it.

use serde::{Deserialize, Serialize};

use super::{ImportError, text};
use crate::grid::{Pos, Size};

/// A picture file may be larger than any other board's.
pub const MOST_BYTES: usize = 30 << 20;
pub const MOST_PIXELS: u64 = 25_000_000;

/// Red, green and blue, each from 0 to 255.
pub type Rgb = [f32; 3];

/// A decoded picture.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Pixels {
    pub size: Size,
    /// Red, green, blue and opacity, in reading order.
    pub rgba: Vec<u8>,
}

/// Whether a file begins as a PNG, JPEG, GIF, BMP or WebP does.
pub fn is_picture(bytes: &[u8]) -> bool {
    let is_webp = bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WEBP");
    is_webp
        || matches!(
            bytes,
            [0x89, b'P', b'N', b'G', ..]
                | [0xFF, 0xD8, 0xFF, ..]
                | [b'G', b'I', b'F', b'8', ..]
                | [b'B', b'M', _, _, _, _, 0, 0, ..]
        )
}

/// The size of a picture that is within the limits.
pub fn checked_size(w: u32, h: u32) -> Result<Size, ImportError> {
    if u64::from(w) * u64::from(h) > MOST_PIXELS {
        return Err(ImportError::new(text::TOO_MANY_PIXELS, &[&w, &h]));
    }
    match (u16::try_from(w), u16::try_from(h)) {
        (Ok(0), _) | (_, Ok(0)) => Err(text::DAMAGED_PICTURE.into()),
        (Ok(w), Ok(h)) => Ok(Size::new(w, h)),
        _ => Err(ImportError::new(text::PICTURE_TOO_LONG, &[&w, &h])),
    }
}

/// The most that two colours differ by in any channel.
pub fn difference(one: Rgb, other: Rgb) -> f32 {
    (0..3)
        .map(|channel| (one[channel] - other[channel]).abs())
        .fold(0.0, f32::max)
}

pub fn mean(colours: impl IntoIterator<Item = Rgb>) -> Rgb {
    let (mut sum, mut count) = ([0.0; 3], 0.0f32);
    for colour in colours {
        sum = [0, 1, 2].map(|channel| sum[channel] + colour[channel]);
        count += 1.0;
    }
    sum.map(|sum| sum / count.max(1.0))
}

impl Pixels {
    pub fn at(&self, pixel: Pos) -> [u8; 4] {
        let start = self.size.index(pixel).unwrap_or(0) * 4;
        self.rgba
            .get(start..start + 4)
            .and_then(|bytes| bytes.try_into().ok())
            .unwrap_or_default()
    }

    /// The pixel as it shows on white. Past the picture's edge, it is the nearest one.
    pub fn colour(&self, x: u16, y: u16) -> Rgb {
        let [red, green, blue, opacity] = self
            .at(Pos::new(x.min(self.size.w - 1), y.min(self.size.h - 1)))
            .map(f32::from);
        [red, green, blue].map(|value| 255.0 - (255.0 - value) * opacity / 255.0)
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

    pub fn from_fn(size: Size, colour: impl Fn(Pos) -> Rgb) -> Pixels {
        let opaque =
            |[red, green, blue]: Rgb| [red, green, blue, 255.0].map(|value| value.round() as u8);
        Pixels {
            size,
            rgba: size.cells().map(colour).flat_map(opaque).collect(),
        }
    }

    /// Each square of `factor` pixels a side as one.
    pub fn shrunk(&self, factor: u16) -> Pixels {
        let size = Size::new(self.size.w.div_ceil(factor), self.size.h.div_ceil(factor));
        Pixels::from_fn(size, |Pos { x, y }| {
            mean(Size::new(factor, factor).cells().map(|within| {
                self.colour(
                    (x * factor).saturating_add(within.x),
                    (y * factor).saturating_add(within.y),
                )
            }))
        })
    }
}
