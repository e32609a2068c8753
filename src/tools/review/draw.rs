//! A step of a review, with the marks of its findings.

use super::OpenReview;
use crate::engine::game::{CellSizes, PointerStyle};
use crate::engine::input::Viewed;
use crate::engine::scene::{Bounds, Camera, Frame, Ink, Layer, Pen, Point, Scene, Shape};
use crate::games::mines::{self, Mines};
use crate::grid::{Pos, Size};

/// Nothing is tapped in a review, so its cells may be this small if the whole board then shows.
const SMALLEST_CELL: f64 = 9.0;

/// No mark's line is thinner, in CSS pixels.
const THINNEST_LINE: f64 = 1.5;

/// The pointer's path fades after this long. The last position shows all of it.
const TRAIL_MS: u32 = 4000;

impl OpenReview {
    fn draw_path(&self, scene: &mut Scene) {
        let is_last = self.timeline.step() == self.timeline.steps();
        let (times, width) = if is_last {
            (0..=u32::MAX, 0.04)
        } else {
            (self.clock_ms.saturating_sub(TRAIL_MS)..=self.clock_ms, 0.08)
        };
        let points: Vec<Point> = self.path.during(times).collect();
        if let [_, .., tip] = points[..] {
            scene.circle(Pen::fill(Layer::CURSOR, Ink::Teal), tip, 0.13);
            scene.add(
                Pen::stroke(Layer::NOTES, Ink::Teal, width),
                Shape::Curve(points),
            );
        }
    }
}

impl Viewed for OpenReview {
    fn size(&self) -> Size {
        self.timeline.board().size()
    }

    fn pointer(&self) -> PointerStyle {
        PointerStyle::Steer {
            piece_follows_drag: false,
        }
    }

    fn cell_sizes(&self, _by_touch: bool) -> CellSizes {
        let info = self.save.board.kind().info();
        let sizes = info.cells_by_mouse;
        // Cells that are picked one by one must also be read one by one.
        let smallest = if info.pointer == PointerStyle::Pick {
            sizes.smallest
        } else {
            sizes.smallest.min(SMALLEST_CELL)
        };
        CellSizes { smallest, ..sizes }
    }

    fn focus(&self) -> Pos {
        self.moment()
            .map_or(self.timeline.board().focus(), |(_, moment)| moment.spot)
    }

    fn draw<'a>(&'a self, scene: &mut Scene<'a>, camera: &Camera, _: Frame) {
        let board = self.timeline.board();
        match board.downcast::<Mines>() {
            Some(game) => {
                mines::draw::with_odds(scene, game, self.odds.shown(), camera);
                if self.timeline.step() > 0 && self.moment().is_none() {
                    mines::draw::cursor(scene, board.focus(), camera);
                }
            }
            None => board.draw(scene, camera),
        }
        if self.own.is_none() && self.reason.is_none() {
            self.draw_path(scene);
        }
        let in_view = Bounds {
            least: camera.to_board(Point::default()),
            most: camera.to_board(camera.viewport),
        };
        let standing = self.findings.iter().flat_map(|findings| &findings.marks);
        for (pen, shapes) in standing.chain(
            self.moment()
                .into_iter()
                .flat_map(|(_, moment)| self.reason().map_or(&moment.marks, |step| &step.marks)),
        ) {
            let width = if pen.width > 0.0 {
                pen.width.max(THINNEST_LINE / camera.cell())
            } else {
                0.0
            };
            for shape in shapes
                .iter()
                .filter(|shape| Bounds::of(pen, shape).meets(in_view))
            {
                scene.add(Pen { width, ..*pen }, shape.clone());
            }
        }
    }
}
