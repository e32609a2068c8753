//! One moment of a game in progress: what is moving, and what the pointer is doing.

use super::{Point, Pose, Scene};
use crate::engine::Ms;
use crate::engine::game::{AnyBoard, Outcome};
use crate::engine::session::Motion;
use crate::grid::Pos;

/// How long a piece takes to reach the next cell.
pub const GLIDE: Ms = 100;
const NUDGE: Ms = 140;
/// A winner jumps twice in this time.
const CHEER: Ms = 700;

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

    /// How the player's character stands: it hops as it steps, bumps against a wall and cheers at a win.
    pub fn pose(&self, scene: &mut Scene, motion: &Motion, board: &dyn AnyBoard) -> Pose {
        let arc = |share: f64| 4.0 * share * (1.0 - share);
        let bump = motion.bump.and_then(|(dir, since)| {
            Some(Point::toward(dir) * (0.2 * arc(self.progress(since, NUDGE)?)))
        });
        let step = motion
            .glide
            .and_then(|(_, since)| self.progress(since, GLIDE))
            .map(arc);
        let cheer = match (motion.finish, board.outcome()) {
            (Some(since), Some(Outcome::Won)) => self
                .progress(since, CHEER)
                .map(|share| arc((2.0 * share).fract())),
            _ => None,
        };
        scene.is_moving |= bump.is_some() || step.is_some() || cheer.is_some();
        let forward = if motion.faces_right { 1.0 } else { -1.0 };
        Pose {
            at: self.player(motion, board) + bump.unwrap_or_default(),
            lift: cheer.map_or(0.12 * step.unwrap_or(0.0), |height| 0.3 * height),
            lean: 0.15 * forward * step.unwrap_or(0.0),
            faces_right: motion.faces_right,
        }
    }
}
