//! A place's floor and walls, for any board of square tiles.

use super::{Area, Camera, Ink, Layer, Pen, Place, Point, Scene, slab};
use crate::grid::{Dir, Mask, Pos};

/// With more tiles than this on the screen, a place is drawn flat, which paints several times faster.
const MOST_RAISED_TILES: f64 = 2700.0;
const SMALLEST_RAISED_TILE: f64 = 5.0;
/// How much of its tile a wall covers, in a room whose walls are whole tiles.
const BLOCK: f64 = 0.8;

/// One of the coats in which a wall is drawn, and how far down the screen it is shifted.
#[derive(Clone, Copy)]
pub struct Coat {
    pub pen: Pen,
    pub drop: f64,
}

impl Coat {
    pub fn flat(width: f64) -> Coat {
        Coat {
            pen: Pen::stroke(Layer::TILES.above(1), Ink::Wall, width),
            drop: 0.0,
        }
    }

    /// A wall's shadow, side, top and shine, or only its top where the board is plain.
    pub fn raised(width: f64, camera: &Camera) -> Vec<Coat> {
        if is_plain(camera) {
            return vec![Coat::flat(width)];
        }
        let coat = |layer, ink, width, drop| Coat {
            pen: Pen::stroke(layer, ink, width),
            drop,
        };
        vec![
            coat(Layer::FLOOR.above(3), Ink::WallShadow, width, 0.2),
            coat(Layer::TILES, Ink::WallSide, width, 0.08),
            coat(Layer::TILES.above(1), Ink::Wall, width, -0.06),
            coat(Layer::TILES.above(2), Ink::WallShine, 0.55 * width, -0.09),
        ]
    }
}

/// Whether tiles are too many or too small for any decoration.
pub fn is_plain(camera: &Camera) -> bool {
    let shown = (camera.viewport * (1.0 / camera.cell()))
        .within(Point::default(), Point::of(camera.board()));
    shown.x * shown.y > MOST_RAISED_TILES || camera.cell() < SMALLEST_RAISED_TILE
}

impl Scene<'_> {
    /// A room in a place: its frame, its chequered floor, and a wall on every tile that is not `open`.
    pub fn room(&mut self, place: &'static Place, open: &Mask, camera: &Camera) {
        self.place = Some(place);
        let rim = (6.0 / camera.cell()).min(0.14);
        slab(self, Pen::fill(Layer::RIM, Ink::Wall), rim, camera);
        if !is_plain(camera) {
            for cell in camera
                .visible()
                .cells()
                .filter(|cell| (cell.x + cell.y) % 2 == 1)
            {
                self.square(
                    Pen::fill(Layer::FLOOR.above(1), Ink::Grid),
                    Point::middle(cell),
                    1.0,
                    0.0,
                );
            }
        }
        let is_wall = |cell| open.size().contains(cell) && !open.has(cell);
        // A wall in the last row has no floor below it to take a shadow.
        let shades = |cell: Pos| is_wall(cell) && cell.y + 1 < open.size().h;
        let (shadow, coats): (Vec<_>, Vec<_>) = Coat::raised(BLOCK, camera)
            .into_iter()
            .partition(|coat| coat.pen.ink == Ink::WallShadow);
        self.walls(&shadow, camera.visible(), &shades);
        self.walls(&coats, camera.visible(), &is_wall);
    }

    /// Joins the middles of neighbouring walls by rounded lines, in each of the coats.
    pub fn walls(&mut self, coats: &[Coat], area: Area, is_wall: &dyn Fn(Pos) -> bool) {
        if coats.is_empty() {
            return;
        }
        let (mut lines, mut posts, mut holes) = (Vec::new(), Vec::new(), Vec::new());
        for dir in [Dir::Right, Dir::Down] {
            area.runs(dir, is_wall, &mut |first, last| {
                // The area may have cut a longer wall down to one tile.
                if first != last || is_wall(first.step(dir)) || is_wall(first.step(dir.opposite()))
                {
                    lines.push((first, last));
                } else if dir == Dir::Right
                    && !is_wall(first.step(Dir::Up))
                    && !is_wall(first.step(Dir::Down))
                {
                    posts.push(first);
                }
            });
        }
        // Four walls in a square would leave a hole between them.
        let has_hole = |tile: Pos| {
            [(0, 0), (1, 0), (0, 1), (1, 1)]
                .iter()
                .all(|&(dx, dy)| is_wall(tile.shifted(dx, dy)))
        };
        area.runs(Dir::Right, &has_hole, &mut |first, last| {
            holes.push((first, Point::new(f64::from(last.x - first.x + 1), 1.0)));
        });

        for &Coat { pen, drop } in coats {
            let middle = |tile| Point::middle(tile) + Point::new(0.0, drop);
            let solid = Pen { width: 0.0, ..pen };
            for &(first, last) in &lines {
                self.line(pen, middle(first), middle(last));
            }
            for &post in &posts {
                self.square(solid, middle(post), pen.width, 0.36 * pen.width);
            }
            for &(first, size) in &holes {
                self.rect(solid, middle(first), size, 0.0);
            }
        }
    }

    /// Fills whole tiles, each run of them as one shape.
    pub fn blocks(&mut self, pen: Pen, area: Area, is_filled: &dyn Fn(Pos) -> bool) {
        area.runs(Dir::Right, is_filled, &mut |first, last| {
            let size = Point::new(f64::from(last.x - first.x + 1), 1.0);
            self.rect(pen, Point::middle(first) - Point::both(0.5), size, 0.0);
        });
    }
}
