//! The player's picture, with the answer, the reading or the corners drawn over it.

use super::{ScreenshotTool, Task};
use crate::engine::game::{CellSizes, PointerStyle};
use crate::engine::input::Viewed;
use crate::engine::scene::{
    Backdrop, Bounds, Camera, Drawing, Frame, Glyph, Ink, Layer, Pen, Point, Scene, Shape,
};
use crate::games::mines::{Cell, Diagram, OddsMap, Target, draw, draw_reasoning};
use crate::grid::{Pos, Size};

/// In CSS pixels.
const RING_RADIUS: f64 = 20.0;

impl Viewed for ScreenshotTool {
    /// While the corners are moved, each pixel is a cell.
    fn size(&self) -> Size {
        match (&self.board, self.task) {
            (Some(board), Task::MovingCorners) => board.pixels.size,
            _ => self
                .padded()
                .map_or(Size::new(1, 1), |(padded, _)| padded.size()),
        }
    }

    fn pointer(&self) -> PointerStyle {
        if self.task == Task::MovingCorners {
            PointerStyle::Paint
        } else {
            PointerStyle::Pick
        }
    }

    /// The whole board shows at first, however small that makes it.
    fn cell_sizes(&self, _by_touch: bool) -> CellSizes {
        let largest = if self.task == Task::MovingCorners {
            3.0
        } else {
            64.0
        };
        CellSizes {
            smallest: largest / 32.0,
            comfortable: largest / 2.0,
            largest,
        }
    }

    fn focus(&self) -> Pos {
        self.cursor.unwrap_or(self.size().centre())
    }

    fn draw<'a>(&'a self, scene: &mut Scene<'a>, camera: &Camera, _: Frame) {
        let Some((board, (padded, first))) = self.board.as_ref().zip(self.padded()) else {
            return;
        };
        // The picture takes the place of the floor.
        scene.strokes.clear();
        if self.task == Task::MovingCorners {
            scene.backdrop = Some(Backdrop {
                pixels: board.pixels.clone(),
                place: Bounds {
                    least: Point::default(),
                    most: Point::of(board.pixels.size),
                },
            });
            return self.draw_corners(scene, camera);
        }
        let offset = Point::new(first.x.into(), first.y.into());
        scene.backdrop = Some(Backdrop {
            pixels: board.straightened.clone(),
            place: Bounds {
                least: offset,
                most: offset + Point::of(board.diagram.size()),
            },
        });
        for at in padded
            .size()
            .cells()
            .filter(|&at| self.pictured(at).is_none())
        {
            scene.square(
                Pen::fill(Layer::FLOOR, Ink::Fog),
                Point::middle(at),
                0.9,
                0.15,
            );
        }

        for at in board.diagram.size().cells() {
            let centre = Point::middle(at) + offset;
            if board.unread.has(at) {
                scene.square(
                    Pen::stroke(Layer::NOTES, Ink::Gold, 0.12),
                    centre,
                    0.88,
                    0.15,
                );
                reading(scene, centre, Cell::Question);
            } else if self.task == Task::Fixing || board.is_corrected(at) {
                reading(scene, centre, board.diagram.cell(at));
            }
        }
        if let Some(numbers) = self.panel.conflict() {
            draw_reasoning::conflict(scene, numbers);
        }
        if let Some(odds) = self.panel.odds()
            && self.task == Task::Solving
            && self.asked().is_none()
        {
            self.draw_answer(scene, &padded, odds, camera);
        }
        if let Some(cursor) = self.asked().or(self.cursor) {
            draw::cursor(scene, cursor, camera);
        }
        if let Some(asked) = self.asked() {
            point_out(scene, Point::middle(asked), camera);
        }
    }
}

impl ScreenshotTool {
    fn draw_answer(&self, scene: &mut Scene, padded: &Diagram, odds: &OddsMap, camera: &Camera) {
        if let Some(remark) = self.panel.step() {
            return draw_reasoning::marks(scene, &remark.marks, &padded.flags);
        }
        for at in padded
            .position
            .closed()
            .filter(|&at| self.pictured(at).is_some() && !self.is_unread(at))
        {
            let centre = Point::middle(at);
            match (odds.shown(padded.size(), at), padded.flags.has(at)) {
                (Some(0), false) => badge(scene, centre, Ink::Green, icondata_mdi::MdiCheckBold),
                (Some(0), true) => badge(scene, centre, Ink::Purple, icondata_mdi::MdiFlagOff),
                (Some(1000), false) => badge(scene, centre, Ink::Red, icondata_mdi::MdiMine),
                (Some(chance @ 1..1000), _) if self.shows_odds => {
                    scene.square(
                        Pen::fill(Layer::FLOOR.above(1), Ink::Floor),
                        centre,
                        0.84,
                        0.13,
                    );
                    draw_reasoning::chance(scene, centre, chance);
                }
                _ => {}
            }
        }
        if let Some((cell, Target::Guess)) = self
            .panel
            .explanation()
            .and_then(|explanation| explanation.last().marks.target)
        {
            draw_reasoning::target(scene, cell, Target::Guess);
            point_out(scene, Point::middle(cell), camera);
        }
    }

    fn draw_corners(&self, scene: &mut Scene, camera: &Camera) {
        let pixel = 1.0 / camera.cell();
        scene.add(
            Pen::stroke(Layer::NOTES, Ink::Gold, 3.0 * pixel),
            Shape::Polygon(self.corners.into()),
        );
        for (index, corner) in self.corners.into_iter().enumerate() {
            scene.circle(
                Pen::fill(Layer::NOTES.above(1), Ink::White),
                corner,
                14.0 * pixel,
            );
            scene.circle(
                Pen::fill(Layer::NOTES.above(2), Ink::Blue),
                corner,
                if self.held_corner == Some(index) {
                    12.0
                } else {
                    9.0
                } * pixel,
            );
        }
    }
}

/// A wide ring round a cell that is too small to catch the eye.
fn point_out(scene: &mut Scene, centre: Point, camera: &Camera) {
    let pixel = 1.0 / camera.cell();
    if camera.cell() < RING_RADIUS {
        let pen = Pen::stroke(Layer::NOTES, Ink::Gold, 4.0 * pixel);
        scene.circle(pen, centre, RING_RADIUS * pixel);
    }
}

/// A sign on a white rim, which stands out on any skin.
fn badge(scene: &mut Scene, centre: Point, ink: Ink, icon: icondata_core::Icon) {
    let radius = if ink == Ink::Green { 0.16 } else { 0.43 };
    scene.square(
        Pen::fill(Layer::ITEMS, Ink::Floor),
        centre,
        0.9,
        radius + 0.02,
    );
    scene.square(
        Pen::fill(Layer::ITEMS.above(1), ink),
        centre,
        0.76,
        0.88 * radius,
    );
    scene.glyph(
        Pen::fill(Layer::ITEMS.above(2), Ink::Floor),
        Glyph(icon),
        centre,
        Point::both(0.6),
    );
}

/// What a cell was read as, in its corner.
fn reading(scene: &mut Scene, centre: Point, cell: Cell) {
    let corner = centre + Point::both(0.28);
    scene.square(
        Pen::fill(Layer::NOTES.above(1), Ink::Text),
        corner,
        0.44,
        0.1,
    );
    let pen = Pen::fill(Layer::NOTES.above(2), Ink::Floor);
    match cell {
        Cell::Number(number) => scene.text(pen, corner, 0.4, number.to_string()),
        Cell::Question => scene.text(pen, corner, 0.4, "?".to_owned()),
        Cell::Flag => scene.glyph(pen, Glyph(icondata_mdi::MdiFlag), corner, Point::both(0.4)),
        _ => scene.square(pen, corner, 0.22, 0.04),
    }
}

/// What an answer looks like, for the screen that has no picture yet.
pub fn example() -> Drawing {
    Drawing::new(Size::new(5, 3), &|scene, camera| {
        let rows = ["00000", "11211", "HHHHH"];
        let cell = |at: Pos| Diagram::cell_of(rows[usize::from(at.y)].chars().nth(at.x.into())?);
        draw::cells(scene, &|at| cell(at).unwrap_or(Cell::Closed), None, camera);
        for x in 0..5 {
            let (ink, icon) = if x % 2 == 0 {
                (Ink::Green, icondata_mdi::MdiCheckBold)
            } else {
                (Ink::Red, icondata_mdi::MdiMine)
            };
            badge(scene, Point::middle(Pos::new(x, 2)), ink, icon);
        }
    })
}
