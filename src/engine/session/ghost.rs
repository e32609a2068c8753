//! An earlier run on the same board, to race against.

use serde::{Deserialize, Serialize};

use crate::engine::game::AnyBoard;
use crate::engine::scene::{Camera, Ink, Layer, Pen, Scene};
use crate::grid::Pos;

/// Where the earlier run was, and from when. It is never empty, and is in order of time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ghost(pub Vec<(u32, Pos)>);

impl Ghost {
    pub fn finish_ms(&self) -> u32 {
        self.0.last().map_or(0, |&(clock_ms, _)| clock_ms)
    }

    /// Draws it hollow, so that it is never taken for the player.
    pub fn draw(&self, scene: &mut Scene, board: &dyn AnyBoard, clock_ms: u32, camera: &Camera) {
        let passed = self.0.partition_point(|&(since, _)| since < clock_ms);
        let (_, cell) = self.0[passed.saturating_sub(1)];
        let size = (9.0 / camera.cell()).max(1.0);
        scene.circle(
            Pen::stroke(Layer::ITEMS.above(5), Ink::Purple, 0.22 * size),
            board.centre(cell),
            0.45 * size,
        );
    }
}
