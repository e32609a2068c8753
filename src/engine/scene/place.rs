//! Where a board lies: the colours of its background, floor and walls, and its scenery.

use std::fmt;

use super::{Ink, Sprite};

const BLACK: Rgb = Rgb(0, 0, 0);
const WHITE: Rgb = Rgb(255, 255, 255);

/// An opaque colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rgb(pub u8, pub u8, pub u8);

/// The look of a chapter or a world.
#[derive(Debug, PartialEq)]
pub struct Place {
    pub light: Tones,
    pub dark: Tones,
    /// What stands around the board, the largest first. None of it is ever a piece on that board.
    pub scenery: [Sprite; 4],
}

/// A place's colours in one theme. Its other shades are mixed from these.
#[derive(Debug, PartialEq)]
pub struct Tones {
    /// What lies around the board. White words stand on it.
    pub background: Rgb,
    pub floor: Rgb,
    pub wall: Rgb,
}

impl Rgb {
    /// From `0xRRGGBB`.
    pub const fn hex(value: u32) -> Rgb {
        let [_, red, green, blue] = value.to_be_bytes();
        Rgb(red, green, blue)
    }

    pub fn mix(self, other: Rgb, share: f64) -> Rgb {
        let mix = |from: u8, to: u8| {
            (f64::from(from) * (1.0 - share) + f64::from(to) * share).round() as u8
        };
        Rgb(
            mix(self.0, other.0),
            mix(self.1, other.1),
            mix(self.2, other.2),
        )
    }
}

/// As CSS writes it.
impl fmt::Display for Rgb {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "#{:02x}{:02x}{:02x}", self.0, self.1, self.2)
    }
}

impl Place {
    /// Each theme is its background, floor and wall, as `0xRRGGBB`.
    pub const fn new(light: [u32; 3], dark: [u32; 3], scenery: [Sprite; 4]) -> Place {
        Place {
            light: Tones::new(light),
            dark: Tones::new(dark),
            scenery,
        }
    }
}

impl Tones {
    const fn new([background, floor, wall]: [u32; 3]) -> Tones {
        Tones {
            background: Rgb::hex(background),
            floor: Rgb::hex(floor),
            wall: Rgb::hex(wall),
        }
    }

    /// `None` for an ink that is the same everywhere.
    pub fn colour(&self, ink: Ink) -> Option<Rgb> {
        let Tones {
            background,
            floor,
            wall,
        } = *self;
        Some(match ink {
            Ink::Floor => floor,
            Ink::Grid => floor.mix(wall, 0.07),
            Ink::Faint => floor.mix(wall, 0.28),
            Ink::Fog => background.mix(BLACK, 0.3),
            Ink::Wall => wall,
            Ink::WallShine => wall.mix(WHITE, 0.16),
            Ink::WallSide => wall.mix(BLACK, 0.35),
            Ink::WallShadow => floor.mix(BLACK, 0.14),
            _ => return None,
        })
    }
}
