//! Parts of a picture that every game uses.

use super::{Camera, Ink, Layer, Pen, Point, Scene};

/// The way that a figure faces when it is not turned.
pub const RIGHT: Point = Point::new(1.0, 0.0);

/// A scene with nothing on the board yet.
pub fn floor<'a>(camera: &Camera) -> Scene<'a> {
    let mut scene = Scene::default();
    slab(&mut scene, Pen::fill(Layer::FLOOR, Ink::Floor), 0.0, camera);
    scene
}

/// The board's shape, `rim` wider all round. It is made of small parts, as one large rounded shape is slow to paint.
pub fn slab(scene: &mut Scene, pen: Pen, rim: f64, camera: &Camera) {
    let (radius, board) = ((6.0 / camera.cell()).min(0.3), Point::of(camera.board()));
    scene.rect(
        pen,
        Point::new(radius, -rim),
        board + Point::new(-radius, rim) * 2.0,
        0.0,
    );
    for (x, left) in [(radius, -rim), (board.x - radius, board.x - radius)] {
        scene.rect(
            pen,
            Point::new(left, radius),
            Point::new(radius + rim, board.y - 2.0 * radius),
            0.0,
        );
        for y in [radius, board.y - radius] {
            scene.circle(pen, Point::new(x, y), radius + rim);
        }
    }
}

/// Whether cells are too small for rounded corners, eyes and the like to be seen. Leaving those out paints far faster.
pub fn is_distant(camera: &Camera) -> bool {
    camera.cell() < 21.0
}

/// A rounded tile with an edge, which is what stands out against the floor.
pub fn tile(scene: &mut Scene, centre: Point, scale: f64, face: Ink, camera: &Camera) {
    let (side, rim) = (0.92 * scale, (0.03f64).max(1.0 / camera.cell()));
    let radius = if is_distant(camera) {
        0.0
    } else {
        0.16 * scale
    };
    scene.square(Pen::fill(Layer::TILES, Ink::Edge), centre, side, radius);
    scene.square(
        Pen::fill(Layer::TILES.above(1), face),
        centre,
        (side - 2.0 * rim).max(0.0),
        (radius - rim).max(0.0),
    );
}

/// Unit vectors evenly round a circle, in sixteenths of a turn.
pub fn compass() -> impl Iterator<Item = Point> {
    const SIXTEENTH: Point = Point::new(0.923_879_532_511_286_7, 0.382_683_432_365_089_8);
    std::iter::successors(Some(RIGHT), |way| Some(way.turned(SIXTEENTH))).take(16)
}

/// The confetti of a win, `share` of the way through.
pub fn flourish(scene: &mut Scene, centre: Point, share: f64, camera: &Camera) {
    let (pixel, spread) = (
        1.0 / camera.cell(),
        1.0 - (1.0 - share) * (1.0 - share) * (1.0 - share),
    );
    for (index, way) in compass().enumerate() {
        let pen = Pen::fill(
            Layer::FLOURISH,
            [Ink::Gold, Ink::Green, Ink::Blue, Ink::Red][index % 4],
        );
        for reach in [70.0, 120.0] {
            let reach = (reach + 25.0 * (index % 3) as f64) * pixel;
            scene.circle(
                pen,
                centre + way * (reach * spread),
                7.0 * pixel * (1.0 - share),
            );
        }
    }
    scene.is_moving = true;
}
