//! An earlier run on the same board, to race against: a friend's, or the player's own.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::Log;
use crate::engine::game::{AnyBoard, Info, Outcome};
use crate::engine::ids::ChallengeId;
use crate::engine::scene::{Camera, Ink, Layer, Pen, Scene};
use crate::grid::Pos;

/// A longer run is thinned to about this many sightings, since every autosave holds them.
const MOST_SIGHTINGS: u32 = 1000;

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    pub ms: u32,
    /// Points or stars, in a game that is played for those.
    pub score: Option<u32>,
    pub moves: u32,
}

/// How far a run had come at some time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sighting {
    pub clock_ms: u32,
    /// In thousandths.
    pub done: u16,
    /// `None` if only a rough curve of the run is known, or the game has several maps.
    pub cell: Option<Pos>,
}

/// Who is being raced.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rival {
    /// It is empty for the player's own run, and may be for a friend's.
    pub name: String,
    /// `None` if the run is from a review.
    pub challenge: Option<ChallengeId>,
    pub finish: Finish,
    pub assisted: bool,
    /// In order of time. It is empty in a game that is not a race against the clock.
    pub track: Vec<Sighting>,
}

impl Finish {
    /// There may be no beating such a result.
    pub fn has_every_star(self, info: &Info) -> bool {
        self.score.is_some() && self.score == info.score.stars
    }

    /// The answer of someone who lost a challenge. It ranks below every result.
    pub const LOST: Finish = Finish {
        ms: u32::MAX,
        score: None,
        moves: 0,
    };
    /// `None` unless the game is over, and was won or earned a score.
    pub fn of(board: &dyn AnyBoard, ms: u32) -> Option<Finish> {
        let score = board.score();
        (board.is_over() && (score.is_some() || board.outcome() == Some(Outcome::Won))).then(|| {
            Finish {
                ms,
                score,
                moves: board.moves(),
            }
        })
    }

    /// The lower is the better: the higher score and then the fewer moves, or else the shorter time as a clock shows it.
    pub fn rank(self) -> impl Ord + use<> {
        (
            Reverse(self.score),
            if self.score.is_some() {
                self.moves
            } else {
                self.ms / 10
            },
        )
    }
}

/// How the game that has come to `end` got there. It is empty if the log does not lead there.
pub fn track(log: &Log, end: &dyn AnyBoard) -> Vec<Sighting> {
    let mut track = Vec::new();
    let interval = log.count / MOST_SIGHTINGS + 1;
    let replayed = log.replay(end, &mut |board, cursor| {
        if cursor.step.is_multiple_of(interval) || cursor.step == log.count {
            track.extend(board.share_done().map(|done| Sighting {
                clock_ms: cursor.clock_ms,
                done,
                cell: board.place_in_race(),
            }));
        }
    });
    replayed.map_or(Vec::new(), |()| track)
}

/// The last sighting by this time.
pub fn sighting_at(track: &[Sighting], clock_ms: u32) -> Option<Sighting> {
    track
        .get(
            track
                .partition_point(|sighting| sighting.clock_ms <= clock_ms)
                .saturating_sub(1),
        )
        .copied()
}

impl Rival {
    /// Draws it hollow, so that it is never taken for the player. A friend shows only where that gives nothing away.
    pub fn draw(&self, scene: &mut Scene, board: &dyn AnyBoard, clock_ms: u32, camera: &Camera) {
        let cell = sighting_at(&self.track, clock_ms).and_then(|sighting| sighting.cell);
        if let Some(cell) = cell.filter(|&cell| self.challenge.is_none() || board.has_covered(cell))
        {
            let size = (9.0 / camera.cell()).max(1.0);
            scene.circle(
                Pen::stroke(Layer::ITEMS.above(5), Ink::Purple, 0.22 * size),
                board.centre(cell),
                0.45 * size,
            );
        }
    }
}
