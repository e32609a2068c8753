//! What a viewport can show: a game in play, or a tool's board.

use crate::engine::game::{CellSizes, PointerStyle};
use crate::engine::scene::{Camera, Frame, Point, Scene};
use crate::engine::session::{Phase, Session};
use crate::grid::{Pos, Size};

/// A board that can be panned, zoomed and pointed at.
pub trait Viewed {
    fn size(&self) -> Size;
    fn pointer(&self) -> PointerStyle;
    fn cell_sizes(&self, by_touch: bool) -> CellSizes;
    /// The player, or the cursor.
    fn focus(&self) -> Pos;
    /// The spot that the camera keeps in view.
    fn spotlight(&self, _frame: Frame) -> Point {
        Point::middle(self.focus())
    }
    fn can_mark(&self, _cell: Pos) -> bool {
        false
    }
    /// Whether its Dig and Flag switch shows, and is on Flag.
    fn taps_mark(&self) -> bool {
        false
    }

    fn is_paused(&self) -> bool {
        false
    }

    /// The room that it needs around it for labels, in CSS pixels.
    fn margin(&self) -> f64 {
        0.0
    }

    /// Whether all that it draws belongs to single cells, so that it can be shown turned.
    fn can_turn(&self) -> bool {
        false
    }
    fn draw<'a>(&'a self, scene: &mut Scene<'a>, camera: &Camera, frame: Frame);
}

impl Viewed for Session {
    fn size(&self) -> Size {
        self.board().size()
    }

    fn pointer(&self) -> PointerStyle {
        self.info().pointer
    }

    fn cell_sizes(&self, by_touch: bool) -> CellSizes {
        self.info().cell_sizes(by_touch)
    }

    fn focus(&self) -> Pos {
        self.board().focus()
    }

    /// What a hint or verdict points to, or else the player.
    fn spotlight(&self, frame: Frame) -> Point {
        self.play().extras(self.state()).spotlight.map_or_else(
            || frame.player(&self.state().motion, self.board()),
            Point::middle,
        )
    }

    fn can_mark(&self, cell: Pos) -> bool {
        self.play().can_mark(cell)
    }

    fn taps_mark(&self) -> bool {
        self.attempt().taps_mark
    }

    /// A place's board has a frame.
    fn margin(&self) -> f64 {
        if self.board().place().is_some() {
            8.0
        } else {
            0.0
        }
    }

    fn can_turn(&self) -> bool {
        self.pointer() == PointerStyle::Pick
    }

    fn is_paused(&self) -> bool {
        self.phase() == Phase::Paused
    }

    fn draw<'a>(&'a self, scene: &mut Scene<'a>, camera: &Camera, frame: Frame) {
        self.play().draw(scene, camera, &frame, self.state());
        if let Some(rival) = self.rival() {
            rival.draw(scene, self.board(), self.attempt().elapsed_ms, camera);
        }
    }
}
