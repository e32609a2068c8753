//! A careful player with no sight of the future, for measuring the levels.

use super::{Hunt, Move};
use crate::engine::game::{Outcome, Rules};
use crate::grid::search::{distances, shortest};
use crate::grid::{Mask, Pos};

/// A bot that has not arrived after this many beats has lost.
const MOST_BEATS: u32 = 300;

/// Plays a live hunt to its end, making the level's number of moves between beats, and returns whether it won.
pub fn play(hunt: &mut Hunt) -> bool {
    let to_treasure = distances(&hunt.map.open, hunt.map.treasure);
    while hunt.outcome().is_none() && hunt.beats < MOST_BEATS {
        let mut free = hunt.map.open.clone();
        for enemy in &hunt.enemies {
            free.set(enemy.at, false);
        }
        let goal = best_stop(hunt, &free, |cell| to_treasure[cell]);
        for cell in shortest(&free, hunt.player, &[goal]).unwrap_or_default() {
            hunt.player
                .dir_to(cell)
                .and_then(|dir| hunt.apply(&Move::Step(dir)).ok());
        }
        if hunt.apply(&Move::Beat).is_err() {
            break;
        }
    }
    hunt.outcome() == Some(Outcome::Won)
}

/// The reachable cell nearest the treasure, among those out of the enemies' reach if there are any.
fn best_stop(hunt: &Hunt, free: &Mask, steps_left: impl Fn(Pos) -> Option<u32>) -> Pos {
    let (steps, danger) = (distances(free, hunt.player), hunt.danger());
    let in_reach = free.iter().filter(|&cell| {
        steps[cell].is_some_and(|steps| steps <= hunt.level.tuning().moves_per_beat)
    });
    in_reach
        .min_by_key(|&cell| (danger.has(cell), steps_left(cell)))
        .unwrap_or(hunt.player)
}
