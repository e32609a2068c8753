//! Parts of a picture that every game uses.

use super::{Camera, Ink, Layer, Pen, Point, Pose, Scene, sprites};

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

/// A raised tile. `depth` runs from 1 at rest to 0 when it is pressed flat.
pub fn tile(scene: &mut Scene, centre: Point, scale: f64, face: Ink, depth: f64, camera: &Camera) {
    let side = 0.93 * scale;
    let radius = if is_distant(camera) {
        0.0
    } else {
        0.17 * scale
    };
    let corner = centre - Point::both(side / 2.0);
    let rise = 0.1 * scale;
    let sunk = Point::new(0.0, rise * (1.0 - depth));
    scene.rect(
        Pen::fill(Layer::TILES, Ink::TileShade),
        corner + sunk,
        Point::both(side) - sunk,
        radius,
    );
    scene.rect(
        Pen::fill(Layer::TILES.above(1), face),
        corner + sunk,
        Point::new(side, side - rise),
        radius,
    );
}

/// Unit vectors evenly round a circle, in sixteenths of a turn.
pub fn compass() -> impl Iterator<Item = Point> {
    const SIXTEENTH: Point = Point::new(0.923_879_532_511_286_7, 0.382_683_432_365_089_8);
    std::iter::successors(Some(RIGHT), |way| Some(way.turned(SIXTEENTH))).take(16)
}

impl Scene<'_> {
    /// The chest that a game is played for. If its `finder` has come, it stands open, and they stand aside so that both show.
    pub fn chest(&mut self, centre: Point, finder: Option<&mut Pose>) {
        match finder {
            Some(finder) => {
                finder.at = finder.at + Point::new(-0.22, -0.36);
                self.piece(
                    Layer::PLAYER.above(1),
                    sprites::OPEN_CHEST,
                    centre + Point::new(0.08, 0.08),
                    0.8,
                );
            }
            None => {
                self.circle(Pen::fill(Layer::FLOOR_MARKS, Ink::GoldWash), centre, 0.6);
                self.piece(Layer::ITEMS, sprites::CHEST, centre, 0.86);
            }
        }
    }

    /// A ring of sparks, `share` of the way through its flight.
    pub fn burst(&mut self, centre: Point, share: f64) {
        for way in compass().step_by(2) {
            self.circle(
                Pen::fill(Layer::FLOURISH, Ink::Gold),
                centre + way * (0.2 + 0.5 * share),
                0.14 * (1.0 - share),
            );
        }
    }
}
