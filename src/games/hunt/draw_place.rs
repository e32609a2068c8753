//! The place of a hunt: its floor, its stone walls and the chest.

use crate::engine::scene::{Camera, Ink, Layer, Pen, Point, RIGHT, Scene, is_distant, slab};
use crate::grid::{Dir, Mask, Pos};

const MOST_DETAILED_CELLS: f64 = 700.0;
/// The height of a wall's front, which shows where there is floor below it.
const WALL_FRONT: f64 = 0.24;
/// The joints between a wall's stones, each as a corner and a size in the cell. Neighbours take turns.
const JOINTS: [[(Point, Point); 3]; 2] = [
    [
        (Point::new(0.0, 0.36), Point::new(1.0, 0.04)),
        (Point::new(0.62, 0.0), Point::new(0.04, 0.36)),
        (Point::new(0.24, 0.4), Point::new(0.04, 0.6)),
    ],
    [
        (Point::new(0.0, 0.36), Point::new(1.0, 0.04)),
        (Point::new(0.34, 0.0), Point::new(0.04, 0.36)),
        (Point::new(0.74, 0.4), Point::new(0.04, 0.6)),
    ],
];
const SPARKLE: [(f64, f64); 8] = [
    (1.0, 0.0),
    (0.25, 0.25),
    (0.0, 1.0),
    (-0.25, 0.25),
    (-1.0, 0.0),
    (-0.25, -0.25),
    (0.0, -1.0),
    (0.25, -0.25),
];

/// Whether the screen holds so many cells that fine lines on them all would make each beat slow to paint.
pub fn is_crowded(camera: &Camera) -> bool {
    let shown = (camera.viewport * (1.0 / camera.cell()))
        .within(Point::default(), Point::of(camera.board()));
    shown.x * shown.y > MOST_DETAILED_CELLS
}

pub fn ground(scene: &mut Scene, open: &Mask, danger: Option<Mask>, camera: &Camera) {
    slab(
        scene,
        Pen::fill(Layer::RIM, Ink::StoneShade),
        2.0 / camera.cell(),
        camera,
    );
    slab(
        scene,
        Pen::fill(Layer::FLOOR.above(1), Ink::Sand),
        0.0,
        camera,
    );

    let has_joints = !is_distant(camera) && !is_crowded(camera);
    for cell in camera.visible().cells() {
        let centre = Point::middle(cell);
        if !open.has(cell) {
            wall(scene, cell, open, has_joints);
        } else if danger.as_ref().is_some_and(|danger| danger.has(cell)) {
            scene.square(
                Pen::fill(Layer::FLOOR_MARKS, Ink::RedWash),
                centre,
                0.92,
                0.0,
            );
            scene.square(
                Pen::fill(Layer::FLOOR_MARKS.above(1), Ink::Red),
                centre,
                0.14,
                0.0,
            );
        } else if (cell.x + cell.y) % 2 == 1 {
            scene.square(
                Pen::fill(Layer::FLOOR.above(2), Ink::SandShade),
                centre,
                1.0,
                0.0,
            );
        }
    }
}

fn wall(scene: &mut Scene, cell: Pos, open: &Mask, has_joints: bool) {
    let corner = Point::middle(cell) - Point::both(0.5);
    let shade = Pen::fill(Layer::TILES.above(2), Ink::StoneShade);
    scene.rect(
        Pen::fill(Layer::TILES, Ink::Stone),
        corner,
        Point::both(1.0),
        0.0,
    );
    if open.has(cell.step(Dir::Down)) {
        scene.rect(
            shade,
            corner + Point::new(0.0, 1.0 - WALL_FRONT),
            Point::new(1.0, WALL_FRONT),
            0.0,
        );
    }
    if !has_joints {
        return;
    }
    for (place, size) in JOINTS[usize::from((cell.x + cell.y) % 2)] {
        scene.rect(
            Pen::fill(Layer::TILES.above(1), Ink::StoneLight),
            corner + place,
            size,
            0.0,
        );
    }
}

/// `opened` runs from 0 for a closed lid to 1 for one that stands open over the gold.
pub fn chest(scene: &mut Scene, centre: Point, scale: f64, opened: f64, layer: Layer) {
    let mut part = |pen, corner: Point, size: Point, radius: f64| {
        scene.rect(pen, centre + corner * scale, size * scale, radius * scale);
    };
    let outline = |layer| Pen::stroke(layer, Ink::Outline, 0.05 * scale);
    let lid = Point::new(-0.4, -0.34 - 0.3 * opened);
    let body = Point::new(-0.4, -0.04);
    part(
        Pen::fill(layer, Ink::GoldWash),
        Point::both(-0.72),
        Point::both(1.44),
        0.72,
    );
    part(
        Pen::fill(layer.above(1), Ink::Wood),
        lid,
        Point::new(0.8, 0.3 + 0.3 * opened),
        0.12,
    );
    part(
        outline(layer.above(2)),
        lid,
        Point::new(0.8, 0.3 + 0.3 * opened),
        0.12,
    );
    if opened > 0.0 {
        for (x, rise) in [(-0.34, 0.16), (-0.16, 0.26), (0.04, 0.18)] {
            part(
                Pen::fill(layer.above(3), Ink::Gold),
                Point::new(x, -0.04 - rise * opened),
                Point::both(0.3),
                0.15,
            );
        }
    }
    part(
        Pen::fill(layer.above(4), Ink::Wood),
        body,
        Point::new(0.8, 0.4),
        0.04,
    );
    for x in [-0.3, 0.2] {
        let band = Pen::fill(layer.above(5), Ink::Gold);
        part(band, Point::new(x, -0.04), Point::new(0.1, 0.4), 0.0);
        part(
            band,
            Point::new(x, lid.y + 0.03),
            Point::new(0.1, 0.27 - 0.1 * opened),
            0.0,
        );
    }
    part(outline(layer.above(6)), body, Point::new(0.8, 0.4), 0.04);
    part(
        Pen::fill(layer.above(7), Ink::Gold),
        Point::new(-0.09, -0.12),
        Point::new(0.18, 0.24),
        0.04,
    );
    if opened > 0.0 {
        for place in [Point::new(-0.58, -0.45), Point::new(0.56, -0.6)] {
            scene.polygon(
                Pen::fill(layer.above(7), Ink::Gold),
                centre + place * scale,
                RIGHT * (0.2 * opened * scale),
                &SPARKLE,
            );
        }
    }
}
