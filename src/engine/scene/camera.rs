//! Which part of the board shows, and how large. Screen lengths are CSS pixels.

use super::{Area, Bounds, Place, Point};
use crate::engine::game::CellSizes;
use crate::grid::{Pos, Size};

/// Older iPhones refuse a canvas with more pixels.
const MOST_PIXELS: f64 = 4096.0 * 4096.0;
const LARGEST_CELL: f64 = 96.0;
/// The space kept around a board, so that its edge is seen to be the edge.
const MARGIN: f64 = 3.0;
/// How far past its edge a large board can be dragged, to bring its corners within easy reach.
const OVERSCROLL: f64 = 56.0;

/// The room that a canvas has on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct CanvasSize {
    pub extent: Point,
    /// Device pixels to a CSS pixel.
    pub ratio: f64,
}

/// The mapping between cells and the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    pub viewport: Point,
    /// Canvas pixels to a CSS pixel.
    pub ratio: f64,
    board: Size,
    /// These two are as the player left them. `cell` and `origin` give them snapped to canvas pixels.
    zoom: f64,
    corner: Point,
}

impl Camera {
    /// In the place of a cell's size, whichever size makes the whole board fit.
    pub const WHOLE_BOARD: f64 = 0.0;

    /// Shows the whole board.
    pub fn fitted(board: Size, CanvasSize { extent, ratio }: CanvasSize) -> Camera {
        let viewport = extent.within(Point::both(1.0), extent);
        let ratio = ratio
            .max(0.25)
            .min((MOST_PIXELS / ((viewport.x + 1.0) * (viewport.y + 1.0))).sqrt());
        let mut camera = Camera {
            viewport,
            ratio,
            board,
            ..Camera::default()
        };
        camera.set_cell(Camera::WHOLE_BOARD, Point::default());
        camera
    }

    /// Shows the whole board if its cells are then large enough to play, and otherwise a part at a comfortable size.
    pub fn for_play(board: Size, canvas: CanvasSize, sizes: CellSizes) -> Camera {
        let mut camera = Camera::fitted(board, canvas);
        let cell = if camera.cell() < sizes.smallest {
            sizes.comfortable
        } else {
            camera.zoom.min(sizes.largest)
        };
        camera.set_cell(cell, Point::default());
        camera
    }

    /// Shrinks a board that shows whole, if need be, until this many pixels are free all round it.
    pub fn leave_margin(&mut self, margin: f64) {
        let room = self.viewport - Point::both(2.0 * margin);
        let fit = (room.x / f64::from(self.board.w)).min(room.y / f64::from(self.board.h));
        if margin > 0.0 && fit > 0.0 && self.shows_all() {
            self.zoom = self.zoom.min(fit);
            self.pan(Point::default());
        }
    }

    /// As [`Camera::fitted`], with room for the frame of a place's board.
    pub fn framed(board: Size, canvas: CanvasSize, place: Option<&Place>) -> Camera {
        let mut camera = Camera::fitted(board, canvas);
        if place.is_some() {
            camera.leave_margin((0.16 * camera.cell()).min(8.0));
        }
        camera
    }

    /// The same view with x and y swapped.
    pub fn transposed(self) -> Camera {
        Camera {
            viewport: self.viewport.transposed(),
            board: Size::new(self.board.h, self.board.w),
            corner: self.corner.transposed(),
            ..self
        }
    }

    pub fn board(&self) -> Size {
        self.board
    }

    /// A cell's side. It is a whole number of canvas pixels, so that no seams show, unless that would be very few.
    pub fn cell(&self) -> f64 {
        let pixels = self.zoom * self.ratio;
        if pixels < 3.0 {
            self.zoom
        } else {
            (pixels + 1e-6).floor() / self.ratio
        }
    }

    /// Where the board's top left corner is on the screen.
    pub fn origin(&self) -> Point {
        Point::new(
            (self.corner.x * self.ratio).round(),
            (self.corner.y * self.ratio).round(),
        ) * (1.0 / self.ratio)
    }

    pub fn shows_all(&self) -> bool {
        let spare = self.spare();
        spare.x >= 0.0 && spare.y >= 0.0
    }

    /// The part of the board's plane that is on the screen.
    pub fn view(&self) -> Bounds {
        Bounds {
            least: self.to_board(Point::default()),
            most: self.to_board(self.viewport),
        }
    }

    /// Whether `other` shows the board just as this does, but for a pan.
    pub fn is_pan_of(&self, other: &Camera) -> bool {
        *self
            == Camera {
                corner: self.corner,
                ..*other
            }
    }

    pub fn to_board(self, screen: Point) -> Point {
        (screen - self.origin()) * (1.0 / self.cell())
    }

    pub fn cell_at(&self, screen: Point) -> Option<Pos> {
        let point = self.to_board(screen);
        let is_on_screen = screen.within(Point::default(), self.viewport) == screen;
        let cell = Pos::new(point.x as u16, point.y as u16);
        (is_on_screen && point.x >= 0.0 && point.y >= 0.0 && self.board.contains(cell))
            .then_some(cell)
    }

    /// The cells on the screen, and one more all round for what overlaps its neighbours.
    pub fn visible(&self) -> Area {
        let clip = |point: Point| point.within(Point::default(), Point::of(self.board));
        let first = clip(self.to_board(Point::default()) - Point::both(1.0));
        let end = clip(self.to_board(self.viewport) + Point::both(2.0));
        let first = Pos::new(first.x as u16, first.y as u16);
        Area {
            first,
            size: Size::new(
                (end.x as u16).saturating_sub(first.x),
                (end.y as u16).saturating_sub(first.y),
            ),
        }
    }

    pub fn pan(&mut self, by: Point) {
        let spare = self.spare();
        let along = |corner: f64, spare: f64| {
            if spare >= 0.0 {
                spare / 2.0
            } else {
                corner.min(OVERSCROLL).max(spare - OVERSCROLL)
            }
        };
        self.corner = Point::new(
            along(self.corner.x + by.x, spare.x),
            along(self.corner.y + by.y, spare.y),
        );
    }

    pub fn zoom_by(&mut self, factor: f64, around: Point) {
        self.set_cell(self.zoom * factor, around);
    }

    /// Keeps what is at `around` where it is.
    pub fn set_cell(&mut self, cell: f64, around: Point) {
        let room =
            (self.viewport - Point::both(2.0 * MARGIN)).within(Point::both(1.0), self.viewport);
        let fit = (room.x / f64::from(self.board.w)).min(room.y / f64::from(self.board.h));
        let before = self.cell();
        self.zoom = if cell == Camera::WHOLE_BOARD {
            fit
        } else {
            cell.min(LARGEST_CELL).max(fit.min(16.0))
        };
        if before > 0.0 {
            self.corner = around + (self.corner - around) * (self.cell() / before);
        }
        self.pan(Point::default());
    }

    /// Pans no more than it takes to have `spot`, in cells, at least `share` of the screen away from each edge.
    pub fn keep_in_view(&mut self, spot: Point, share: f64) {
        let margin =
            (self.viewport * share).within(Point::both(1.5 * self.cell()), self.viewport * 0.5);
        let on_screen = self.corner + spot * self.cell();
        let wanted = self.corner + on_screen.within(margin, self.viewport - margin) - on_screen;
        self.pan(
            wanted.within(self.spare() - Point::both(MARGIN), Point::both(MARGIN)) - self.corner,
        );
    }

    /// The screen's size less the board's.
    fn spare(&self) -> Point {
        self.viewport - Point::of(self.board) * self.cell()
    }
}
