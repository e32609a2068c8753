//! The flag, the mine and the check mark.

use crate::engine::scene::{Ink, Layer, Pen, Point, RIGHT, Scene, compass};

pub fn flag(scene: &mut Scene, centre: Point, scale: f64, cloth: Pen, pole: Pen) {
    scene.polygon(
        cloth,
        centre,
        RIGHT * scale,
        &[(-0.14, -0.3), (0.3, -0.11), (-0.14, 0.08)],
    );
    let end = |y: f64| centre + Point::new(-0.16, y) * scale;
    scene.line(
        Pen {
            width: 0.07,
            ..pole
        },
        end(-0.28),
        end(0.28),
    );
}

pub fn check_mark(scene: &mut Scene, pen: Pen, centre: Point, scale: f64) {
    let corner = |x, y| centre + Point::new(x, y) * scale;
    scene.line(pen, corner(-0.23, 0.02), corner(-0.07, 0.18));
    scene.line(pen, corner(-0.07, 0.18), corner(0.24, -0.18));
}

pub fn mine(scene: &mut Scene, centre: Point, scale: f64, ink: Ink) {
    scene.circle(Pen::fill(Layer::ITEMS, ink), centre, 0.21 * scale);
    scene.circle(
        Pen::fill(Layer::ITEMS.above(1), Ink::Tile),
        centre - Point::both(0.07 * scale),
        0.05 * scale,
    );
    for way in compass().step_by(2).take(4).map(|way| way * (0.3 * scale)) {
        scene.line(
            Pen::stroke(Layer::ITEMS, ink, 0.05),
            centre - way,
            centre + way,
        );
    }
}
