//! The room that is being drawn, with a box round each piece that makes no difference.

use super::Editor;
use crate::engine::game::{CellSizes, Game, PointerStyle};
use crate::engine::input::Viewed;
use crate::engine::scene::{Camera, Frame, Ink, Layer, Pen, Point, Scene};
use crate::games::heist::{Heist, draw_room, stages};
use crate::grid::{Pos, Size};

impl Viewed for Editor {
    fn size(&self) -> Size {
        self.room.size()
    }

    fn pointer(&self) -> PointerStyle {
        PointerStyle::Paint
    }

    fn cell_sizes(&self, by_touch: bool) -> CellSizes {
        Heist::INFO.cell_sizes(by_touch)
    }

    fn focus(&self) -> Pos {
        self.cursor
    }

    fn draw<'a>(&'a self, scene: &mut Scene<'a>, camera: &Camera, frame: Frame) {
        draw_room::room(scene, &self.room, stages::place(None), camera);
        for &cell in self.idle_pieces() {
            scene.square(
                Pen::stroke(Layer::NOTES, Ink::Purple, 0.07),
                Point::middle(cell),
                0.94,
                0.06,
            );
        }
        if frame.shows_cursor {
            scene.square(
                Pen::stroke(Layer::CURSOR, Ink::Text, 0.07),
                Point::middle(self.cursor),
                0.96,
                0.14,
            );
        }
    }
}
