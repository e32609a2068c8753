//! The characters of a hunt. Each has an outline of its own, so that none is told by colour alone.

use crate::engine::scene::{Ink, Layer, Pen, Point, RIGHT, Scene};
use crate::grid::Dir;

const HAT: [(f64, f64); 8] = [
    (-0.46, -0.1),
    (-0.44, -0.19),
    (-0.25, -0.22),
    (-0.18, -0.47),
    (0.18, -0.47),
    (0.25, -0.22),
    (0.44, -0.19),
    (0.46, -0.1),
];
/// A head with two horns and a pointed chin.
const IMP: [(f64, f64); 11] = [
    (-0.4, -0.47),
    (-0.15, -0.24),
    (0.15, -0.24),
    (0.4, -0.47),
    (0.38, 0.0),
    (0.34, 0.22),
    (0.18, 0.38),
    (0.0, 0.43),
    (-0.18, 0.38),
    (-0.34, 0.22),
    (-0.38, 0.0),
];
const BAT: [(f64, f64); 17] = [
    (-0.56, -0.3),
    (-0.24, -0.12),
    (-0.19, -0.38),
    (-0.07, -0.22),
    (0.07, -0.22),
    (0.19, -0.38),
    (0.24, -0.12),
    (0.56, -0.3),
    (0.52, 0.24),
    (0.38, 0.1),
    (0.27, 0.28),
    (0.18, 0.2),
    (0.0, 0.38),
    (-0.18, 0.2),
    (-0.27, 0.28),
    (-0.38, 0.1),
    (-0.52, 0.24),
];
const FANG: [(f64, f64); 3] = [(-0.05, 0.0), (0.05, 0.0), (0.0, 0.12)];
const ARROWHEAD: [(f64, f64); 3] = [(0.88, 0.0), (0.62, 0.17), (0.62, -0.17)];

/// A round figure in a hat, with a lantern held out the way it faces. From behind it shows its pack.
pub fn explorer(scene: &mut Scene, centre: Point, facing: Dir) {
    let layer = Layer::PLAYER;
    let way = Point::toward(facing);
    for side in [-0.15, 0.15] {
        scene.circle(
            Pen::fill(layer, Ink::Wood),
            centre + Point::new(side + 0.06 * way.x, 0.38),
            0.1,
        );
    }
    scene.circle(
        Pen::fill(layer.above(1), Ink::Teal),
        centre + Point::new(0.0, 0.06),
        0.35,
    );
    if facing == Dir::Up {
        scene.rect(
            Pen::fill(layer.above(2), Ink::Gold),
            centre + Point::new(-0.16, 0.02),
            Point::new(0.32, 0.28),
            0.07,
        );
    } else {
        eyes(
            scene,
            centre + Point::new(0.12 * way.x, 0.07),
            way,
            layer.above(2),
        );
    }
    let hat = centre + Point::new(0.04 * way.x, 0.0);
    scene.polygon(Pen::fill(layer.above(4), Ink::Wood), hat, RIGHT, &HAT);
    scene.line(
        Pen::stroke(layer.above(5), Ink::Gold, 0.06),
        hat + Point::new(-0.21, -0.25),
        hat + Point::new(0.21, -0.25),
    );
    if way.x != 0.0 {
        let lantern = centre + Point::new(0.42 * way.x, 0.27);
        scene.circle(Pen::fill(layer.above(5), Ink::Gold), lantern, 0.1);
        scene.circle(
            Pen::stroke(layer.above(6), Ink::Outline, 0.04),
            lantern,
            0.1,
        );
    }
}

/// How much of an imp's face is drawn.
#[derive(Clone, Copy)]
pub enum Face {
    Blank,
    /// Two plain squares, which are quick to paint.
    Eyes,
    /// It frowns, and keeps its eyes this way: a unit vector, or zero for straight ahead.
    Gazing(Point),
}

/// The enemy that wanders.
pub fn imp(scene: &mut Scene, centre: Point, face: Face) {
    let layer = Layer::ENEMIES;
    scene.polygon(Pen::fill(layer, Ink::Red), centre, RIGHT, &IMP);
    match face {
        Face::Blank => {}
        Face::Eyes => {
            for side in [-0.14, 0.14] {
                scene.square(
                    Pen::fill(layer.above(1), Ink::Eye),
                    centre + RIGHT * side,
                    0.14,
                    0.0,
                );
            }
        }
        Face::Gazing(gaze) => frown(scene, centre, gaze),
    }
}

fn frown(scene: &mut Scene, centre: Point, gaze: Point) {
    let layer = Layer::ENEMIES;
    eyes(scene, centre + Point::new(0.0, 0.02), gaze, layer.above(1));
    for side in [-1.0, 1.0] {
        scene.line(
            Pen::stroke(layer.above(3), Ink::Outline, 0.05),
            centre + Point::new(0.25 * side, -0.14),
            centre + Point::new(0.05 * side, -0.04),
        );
        scene.polygon(
            Pen::fill(layer.above(1), Ink::Eye),
            centre + Point::new(0.09 * side, 0.2),
            RIGHT,
            &FANG,
        );
    }
}

/// The enemy that gives chase. An arrow shows where it will step, once it has seen the player.
pub fn bat(scene: &mut Scene, centre: Point, gaze: Point, pursuit: Option<Dir>) {
    let pen = Pen::fill(Layer::ENEMIES, Ink::Purple);
    scene.polygon(pen, centre, RIGHT, &BAT);
    eyes(scene, centre, gaze, Layer::ENEMIES.above(1));
    if let Some(dir) = pursuit {
        scene.polygon(pen, centre, Point::toward(dir), &ARROWHEAD);
    }
}

pub fn eyes(scene: &mut Scene, face: Point, gaze: Point, layer: Layer) {
    for side in [-0.13, 0.13] {
        let eye = face + Point::new(side, 0.0);
        scene.circle(Pen::fill(layer, Ink::Eye), eye, 0.095);
        scene.circle(
            Pen::fill(layer.above(1), Ink::Outline),
            eye + gaze * 0.04,
            0.05,
        );
    }
}
