//! The Classic skin: grey bevels of whole pixels, and the number colours that players know.

use crate::engine::scene::{Camera, Ink, Layer, Pen, Point, RIGHT, Scene};

pub const NUMBER_INKS: [Ink; 8] = [
    Ink::ClassicOne,
    Ink::ClassicTwo,
    Ink::ClassicThree,
    Ink::ClassicFour,
    Ink::ClassicFive,
    Ink::ClassicSix,
    Ink::Text,
    Ink::ClassicEight,
];

/// An open or pressed cell, with a line along its top and left.
pub fn flat(scene: &mut Scene, centre: Point, face: Ink, camera: &Camera) {
    let (corner, line) = (centre - Point::both(0.5), whole_pixels(1.0 / 20.0, camera));
    scene.rect(
        Pen::fill(Layer::FLOOR.above(1), Ink::ClassicShade),
        corner,
        Point::both(1.0),
        0.0,
    );
    scene.rect(
        Pen::fill(Layer::FLOOR.above(2), face),
        corner + Point::both(line),
        Point::both(1.0 - line),
        0.0,
    );
}

/// A closed cell, lit from the top left.
pub fn raised(scene: &mut Scene, centre: Point, face: Ink, camera: &Camera) {
    let (corner, bevel) = (centre - Point::both(0.5), whole_pixels(1.0 / 9.0, camera));
    scene.rect(
        Pen::fill(Layer::TILES, Ink::ClassicShade),
        corner,
        Point::both(1.0),
        0.0,
    );
    scene.polygon(
        Pen::fill(Layer::TILES.above(1), Ink::ClassicLight),
        corner,
        RIGHT,
        &[(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)],
    );
    scene.rect(
        Pen::fill(Layer::TILES.above(2), face),
        corner + Point::both(bevel),
        Point::both(1.0 - 2.0 * bevel),
        0.0,
    );
}

/// About `share` of a cell, and at least one pixel.
fn whole_pixels(share: f64, camera: &Camera) -> f64 {
    let pixels = camera.cell() * camera.ratio;
    (share * pixels).round().max(1.0) / pixels
}
