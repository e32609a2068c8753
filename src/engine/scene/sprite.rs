//! The pictures of characters, items and scenery. `build.rs` makes them from `art/`.

use std::fmt;

use super::{Ink, Layer, Pen, Point, RIGHT, Rgb, Scene, Shape};

/// The width of a piece's outline, as a share of its side.
const OUTLINE: f64 = 0.022;
/// In line art a patch stays black if none of its colours reaches this. The rest are white.
const DARK: u8 = 0x70;

/// Every picture, by name. A part of the download holds only those that its code names.
pub mod sprites {
    use super::{Patch, Rgb, Sprite};

    include!(concat!(env!("OUT_DIR"), "/sprites.rs"));
}

/// A flat picture on a square, as its patches from the lowest up. One that has a side view faces left.
#[derive(Clone, Copy, PartialEq)]
pub struct Sprite(pub &'static [Patch]);

/// One area of a sprite, in one colour.
#[derive(PartialEq)]
pub struct Patch {
    pub colour: Rgb,
    pub alpha: u8,
    pub is_even_odd: bool,
    /// SVG path data, on a square of [`Sprite::SIDE`].
    pub path: &'static str,
}

/// A sprite at a place and a size. Its pen gives its outline, if the pen has a width.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedSprite {
    pub sprite: Sprite,
    pub centre: Point,
    pub side: f64,
    /// The unit vector to which its own "right" is turned.
    pub facing: Point,
    pub is_mirrored: bool,
    /// It is to be coloured in. Only a drawing for paper shows it so.
    pub is_line_art: bool,
}

/// How a character stands at one moment.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    /// The spot on the floor.
    pub at: Point,
    /// How high it has hopped, as a share of its side.
    pub lift: f64,
    /// How far it leans to the right, as a slope.
    pub lean: f64,
    pub faces_right: bool,
}

impl Sprite {
    pub const SIDE: f64 = 360.0;
}

impl fmt::Debug for Sprite {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Sprite({} patches)", self.0.len())
    }
}

impl Patch {
    pub fn opacity(&self) -> f64 {
        f64::from(self.alpha) / 255.0
    }

    /// As SVG names it.
    pub fn fill_rule(&self) -> &'static str {
        if self.is_even_odd {
            "evenodd"
        } else {
            "nonzero"
        }
    }
}

impl PlacedSprite {
    pub fn upright(sprite: Sprite, centre: Point, side: f64) -> PlacedSprite {
        PlacedSprite {
            sprite,
            centre,
            side,
            facing: RIGHT,
            is_mirrored: false,
            is_line_art: false,
        }
    }

    /// What is painted, from the lowest up: each patch with its colour.
    pub fn patches(&self) -> impl Iterator<Item = (&'static Patch, Rgb)> {
        let is_line_art = self.is_line_art;
        let paint = move |patch: &'static Patch| {
            let Rgb(red, green, blue) = patch.colour;
            match is_line_art {
                false => Some((patch, patch.colour)),
                // A patch that shows others through it is only shading.
                true if patch.alpha < u8::MAX => None,
                true => Some((
                    patch,
                    Rgb::hex(if red.max(green).max(blue) < DARK {
                        0
                    } else {
                        0xffffff
                    }),
                )),
            }
        };
        self.sprite.0.iter().filter_map(paint)
    }

    /// The matrix, in SVG's order, that takes the sprite's own square to its place.
    pub fn matrix(&self) -> [f64; 6] {
        let along = self.facing * (self.side / Sprite::SIDE);
        let down = Point::new(-along.y, along.x);
        let across = if self.is_mirrored {
            along * -1.0
        } else {
            along
        };
        let corner = self.centre - (across + down) * (Sprite::SIDE / 2.0);
        [across.x, across.y, down.x, down.y, corner.x, corner.y]
    }
}

impl Pose {
    pub fn still(at: Point) -> Pose {
        Pose {
            at,
            lift: 0.0,
            lean: 0.0,
            faces_right: false,
        }
    }
}

impl Scene<'_> {
    pub fn sprite(&mut self, layer: Layer, sprite: Sprite, centre: Point, side: f64) {
        let placed = PlacedSprite::upright(sprite, centre, side);
        self.add(Pen::fill(layer, Ink::Outline), Shape::Sprite(placed));
    }

    /// A sprite with an outline, so that it shows on a floor of any colour.
    pub fn outlined(&mut self, layer: Layer, placed: PlacedSprite) {
        self.add(
            Pen::stroke(layer, Ink::Outline, 2.0 * OUTLINE * placed.side),
            Shape::Sprite(placed),
        );
    }

    /// Something that stands still on the floor.
    pub fn piece(&mut self, layer: Layer, sprite: Sprite, centre: Point, side: f64) {
        self.character(layer, sprite, Pose::still(centre), side);
    }

    /// Someone on the floor, with a shadow that stays there as they hop.
    pub fn character(&mut self, layer: Layer, sprite: Sprite, pose: Pose, side: f64) {
        let shadow = Point::new(0.7, 0.2) * side;
        let foot = pose.at + Point::new(0.0, 0.42 * side);
        self.rect(
            Pen::fill(Layer::SHADOWS, Ink::Shadow),
            foot - shadow * 0.5,
            shadow,
            shadow.y / 2.0,
        );
        let slope = Point::new(1.0, pose.lean);
        self.outlined(
            layer,
            PlacedSprite {
                sprite,
                centre: pose.at - Point::new(0.0, pose.lift * side),
                side,
                facing: slope * (1.0 / slope.length()),
                is_mirrored: pose.faces_right,
                is_line_art: false,
            },
        );
    }
}
