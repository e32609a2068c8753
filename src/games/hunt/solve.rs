//! Finds a win, knowing every step that the enemies will take.
//!
//! Wandering enemies take no notice of the player, so where they stand depends only on the number of beats. The cells
//! that the player can be on after each move then follow from those after the move before, which makes the search
//! breadth-first over pairs of a cell and a move number. A chaser wanders too until it sees the player, so a way that
//! keeps out of its sight at every beat is exact as well.

use super::{Hunt, Move};
use crate::engine::game::Rules;
use crate::grid::{Dir, Mask, Pos};

/// The search gives up after this many beats. Links to checked expeditions depend on it, and on the next.
const MOST_BEATS: u32 = 300;
/// When there are other maps to choose from, trying the next is quicker than searching on past this many.
const BEATS_WHEN_CHOOSING: u32 = 50;
/// Where the player is kept while the enemies are played forward. No enemy can see it.
const NOWHERE: Pos = Pos::new(u16::MAX / 2, u16::MAX / 2);

/// Where the player may stand when a beat comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caution {
    /// Out of every enemy's reach, so that no luck is needed.
    OutOfReach,
    /// Anywhere that no enemy in fact steps to.
    Lucky,
}

impl Hunt {
    /// Whether the map as it was dealt can be won without ever standing in an enemy's reach at a beat.
    pub fn is_fair(&self) -> bool {
        self.solve(Caution::OutOfReach).is_some()
    }

    /// As [`Hunt::is_fair`] for a map that has just been dealt, but it passes over one whose win takes long.
    pub fn is_quickly_fair(&self) -> bool {
        self.search(
            self.level.tuning().moves_per_beat,
            Caution::OutOfReach,
            BEATS_WHEN_CHOOSING,
        )
        .is_some()
    }

    /// A shortest win from the start of the map, with the level's number of moves between beats.
    pub fn solve(&self, caution: Caution) -> Option<Vec<Move>> {
        Hunt::new(self.map.clone(), self.level, self.seed)
            .solve_from_here(self.level.tuning().moves_per_beat, caution)
    }

    /// As [`Hunt::solve`], from this position and with `moves_left` before the next beat.
    pub fn solve_from_here(&self, moves_left: u32, caution: Caution) -> Option<Vec<Move>> {
        self.search(moves_left, caution, MOST_BEATS)
    }

    fn search(&self, moves_left: u32, caution: Caution, most_beats: u32) -> Option<Vec<Move>> {
        let mut future = Hunt {
            player: NOWHERE,
            ..self.clone()
        };
        let mut layers = vec![Mask::of(self.size(), [self.player])];
        for beat in 0..most_beats {
            let occupied = future.occupied();
            // Between beats nothing is lost, so only the cells that the last move added can lead anywhere new.
            let mut added: Vec<Pos> = layers.last()?.iter().collect();
            for _ in 0..if beat == 0 {
                moves_left
            } else {
                self.level.tuning().moves_per_beat
            } {
                let mut next = layers.last()?.clone();
                for cell in std::mem::take(&mut added).into_iter().flat_map(Pos::sides) {
                    if !next.has(cell) && self.map.open.has(cell) && !occupied.has(cell) {
                        next.set(cell, true);
                        added.push(cell);
                    }
                }
                if next.has(self.map.treasure) {
                    return Some(retrace(&layers, self.map.treasure));
                }
                layers.push(next);
            }
            let reach = if caution == Caution::OutOfReach {
                future.danger()
            } else {
                Mask::default()
            };
            let sight = future.chasers_sight();
            future.beat();
            let survivors = layers.last_mut()?;
            for cell in reach
                .iter()
                .chain(sight.iter())
                .chain(future.occupied().iter())
            {
                survivors.set(cell, false);
            }
            if survivors.count() == 0 {
                return None;
            }
        }
        None
    }
}

/// The moves that lead to `end`, one move after the last of `layers`.
fn retrace(layers: &[Mask], end: Pos) -> Vec<Move> {
    let mut moves = Vec::new();
    let mut cell = end;
    for layer in layers.iter().rev() {
        let came_by = Dir::ALL
            .into_iter()
            .find(|dir| !layer.has(cell) && layer.has(cell.step(dir.opposite())));
        moves.push(came_by.map_or(Move::Wait, Move::Step));
        cell = came_by.map_or(cell, |dir| cell.step(dir.opposite()));
    }
    moves.reverse();
    moves
}
