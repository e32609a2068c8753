//! The guards and the gems. Each has an outline of its own, so that none is told by colour alone.

use super::guards::Role;
use crate::engine::scene::{Ink, Layer, Pen, Point, RIGHT, Scene, compass};
use crate::games::hunt::draw_figures::{Face, eyes, imp};

/// The right half of a head with hanging ears and a long muzzle.
const HOUND: [(f64, f64); 9] = [
    (0.0, -0.38),
    (0.24, -0.36),
    (0.43, -0.24),
    (0.48, 0.16),
    (0.36, 0.22),
    (0.27, 0.02),
    (0.19, 0.2),
    (0.17, 0.4),
    (0.0, 0.45),
];
/// The right half of a broad face that narrows to the chin.
const RAM: [(f64, f64); 5] = [
    (0.0, -0.3),
    (0.24, -0.26),
    (0.28, 0.05),
    (0.15, 0.4),
    (0.0, 0.44),
];
const GEM: [(f64, f64); 5] = [
    (-0.18, -0.24),
    (0.18, -0.24),
    (0.32, -0.06),
    (0.0, 0.32),
    (-0.32, -0.06),
];
const FACET: [(f64, f64); 4] = [(0.0, -0.24), (0.12, -0.06), (0.0, 0.32), (-0.12, -0.06)];

/// `gaze` is the way that it is about to move. One that stays put has its eyes shut.
pub fn guard(scene: &mut Scene, role: Role, centre: Point, gaze: Option<Point>) {
    let layer = Layer::ENEMIES;
    let (half, ink): (&[(f64, f64)], Ink) = match role {
        Role::Patroller => return imp(scene, centre, Face::Gazing(gaze.unwrap_or_default())),
        Role::Hound => (&HOUND, Ink::Purple),
        Role::Ram => (&RAM, Ink::Wood),
    };
    let outline: Vec<(f64, f64)> = half
        .iter()
        .copied()
        .chain(half.iter().rev().map(|&(x, y)| (-x, y)))
        .collect();
    scene.polygon(Pen::fill(layer, ink), centre, RIGHT, &outline);
    scene.circle(
        Pen::fill(layer.above(1), Ink::Outline),
        centre + Point::new(0.0, 0.3),
        0.07,
    );
    for side in [-1.0, 1.0] {
        if role == Role::Ram {
            let horn = centre + Point::new(0.32 * side, -0.24);
            scene.circle(Pen::fill(layer.above(3), Ink::Gold), horn, 0.18);
            for radius in [0.18, 0.07] {
                scene.circle(
                    Pen::stroke(layer.above(4), Ink::Outline, 0.035),
                    horn,
                    radius,
                );
            }
        }
        if gaze.is_none() {
            scene.line(
                Pen::stroke(layer.above(1), Ink::Eye, 0.05),
                centre + Point::new(0.07 * side, 0.0),
                centre + Point::new(0.19 * side, 0.0),
            );
        }
    }
    if let Some(gaze) = gaze {
        eyes(scene, centre, gaze, layer.above(1));
    }
}

/// Under a guard it shows small, in a corner.
pub fn gem(scene: &mut Scene, centre: Point, is_covered: bool) {
    let (centre, scale, layer) = if is_covered {
        (centre + Point::both(0.3), 0.55, Layer::ENEMIES.above(5))
    } else {
        (centre, 1.0, Layer::ITEMS)
    };
    scene.polygon(Pen::fill(layer, Ink::Blue), centre, RIGHT * scale, &GEM);
    scene.polygon(
        Pen::fill(layer.above(1), Ink::BlueWash),
        centre,
        RIGHT * scale,
        &FACET,
    );
}

/// The sparks of a knock-out, `share` of the way through.
pub fn burst(scene: &mut Scene, centre: Point, share: f64) {
    for way in compass().step_by(2) {
        scene.circle(
            Pen::fill(Layer::FLOURISH, Ink::Gold),
            centre + way * (0.2 + 0.5 * share),
            0.14 * (1.0 - share),
        );
    }
}
