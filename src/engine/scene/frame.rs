//! One moment of a game in progress: what is moving, and what the pointer is doing.

use super::{Point, Scene};
use crate::engine::Ms;
use crate::engine::game::AnyBoard;
use crate::engine::session::Motion;
use crate::grid::Pos;

/// How long a piece takes to reach the next cell.
pub const GLIDE: Ms = 100;
const NUDGE: Ms = 140;

/// What a pointer is doing to a cell, in a game where it picks cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointing {
    Pressing(Pos),
    Chording(Pos),
    Inspecting(Pos),
    /// A long press that began at `since`, and counts once it has lasted `takes`.
    Holding {
        cell: Pos,
        since: Ms,
        takes: Ms,
    },
}

/// The time of a frame, and what the player's hands are doing then.
#[derive(Clone, Copy, Default)]
pub struct Frame {
    /// `None` to draw everything at rest.
    pub now: Option<Ms>,
    pub pointing: Option<Pointing>,
    pub by_touch: bool,
    pub shows_cursor: bool,
}

impl Frame {
    /// From 0 to 1 over an animation. `None` once it is over.
    pub fn progress(&self, since: Ms, duration: Ms) -> Option<f64> {
        let share = self.now?.saturating_sub(since) as f64 / duration as f64;
        (share < 1.0).then_some(share)
    }

    /// Where the player appears, gliding to their cell.
    pub fn player(&self, motion: &Motion, board: &dyn AnyBoard) -> Point {
        let end = board.centre(board.focus());
        let glide = |(from, since)| Some(board.centre(from).mix(end, self.progress(since, GLIDE)?));
        motion.glide.and_then(glide).unwrap_or(end)
    }

    /// As [`Frame::player`], with the nudge of a bump.
    pub fn nudged_player(&self, scene: &mut Scene, motion: &Motion, board: &dyn AnyBoard) -> Point {
        let nudge = motion.bump.and_then(|(dir, since)| {
            let share = self.progress(since, NUDGE)?;
            Some(Point::toward(dir) * (0.8 * share * (1.0 - share)))
        });
        let place = self.player(motion, board);
        scene.is_moving |= nudge.is_some() || place != board.centre(board.focus());
        place + nudge.unwrap_or_default()
    }
}
