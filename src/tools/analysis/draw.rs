//! The analysis board, with its odds, its reasons and its conflicts.

use super::Analysis;
use crate::engine::game::{CellSizes, Game, PointerStyle};
use crate::engine::input::Viewed;
use crate::engine::scene::{Camera, Frame, Ink, Point, Scene};
use crate::games::mines::{Mines, draw, draw_reasoning};
use crate::grid::{Pos, Size};

impl Viewed for Analysis {
    fn size(&self) -> Size {
        self.diagram.size()
    }

    fn pointer(&self) -> PointerStyle {
        PointerStyle::Pick
    }

    fn cell_sizes(&self, by_touch: bool) -> CellSizes {
        Mines::INFO.cell_sizes(by_touch)
    }

    fn focus(&self) -> Pos {
        self.cursor
    }

    /// The best move, until the player looks elsewhere.
    fn spotlight(&self, _: Frame) -> Point {
        let best = match self.remark() {
            Some(remark) if self.is_untouched => remark.marks.spot(),
            _ => None,
        };
        Point::middle(best.unwrap_or(self.cursor))
    }

    fn can_mark(&self, _cell: Pos) -> bool {
        true
    }

    fn draw<'a>(&'a self, scene: &mut Scene<'a>, camera: &Camera, _: Frame) {
        if draw::is_crowded(camera) {
            scene.show_overview(
                Ink::Edge,
                vec![(&self.open, Ink::Floor), (&self.diagram.flags, Ink::Red)],
            );
        } else {
            let odds = if self.panel.step().is_none() {
                self.panel.odds()
            } else {
                None
            };
            draw::cells(scene, &|at| self.diagram.cell(at), odds, camera);
        }
        if let Some(numbers) = self.panel.conflict() {
            draw_reasoning::conflict(scene, numbers);
        }
        if let Some(remark) = self.remark() {
            draw_reasoning::marks(scene, &remark.marks, &self.diagram.flags);
        }
        draw::cursor(scene, self.cursor, camera);
    }
}
