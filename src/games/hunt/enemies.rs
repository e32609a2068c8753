//! How the enemies move.

use arrayvec::ArrayVec;

use super::{Enemy, Hunt};
use crate::engine::game::Rules;
use crate::grid::{Dir, Mask, Pos, Rng};

/// How far along a clear row or column a chaser sees.
const CHASER_SIGHT: usize = 6;

impl Hunt {
    /// Steps every enemy once. The player stands still meanwhile, so the two can never pass through each other.
    pub(super) fn beat(&mut self) {
        let mut rng = Rng::new(self.seed.fork(u64::from(self.beats)));
        let mut occupied = self.occupied();
        let mut waiting: Vec<usize> = (0..self.enemies.len()).collect();

        // An enemy hemmed in by others gets another chance once they have moved.
        let mut waited = 0;
        while waiting.len() != waited {
            waited = waiting.len();
            waiting.retain(|&index| {
                let enemy = self.enemies[index];
                let free: ArrayVec<Pos, 4> = self
                    .reach(enemy)
                    .filter(|&next| !occupied.has(next))
                    .collect();
                let Some(next) = self
                    .pursuit(enemy)
                    .filter(|next| free.contains(next))
                    .or(rng.pick(&free))
                else {
                    return true;
                };
                occupied.set(enemy.at, false);
                occupied.set(next, true);
                self.enemies[index].at = next;
                false
            });
        }
        self.beats = self.beats.saturating_add(1);
    }

    pub(super) fn occupied(&self) -> Mask {
        Mask::of(self.size(), self.enemies.iter().map(|enemy| enemy.at))
    }

    /// The cells on which some chaser would see the player.
    pub(super) fn chasers_sight(&self) -> Mask {
        let chasers = self.enemies.iter().filter(|enemy| enemy.chases);
        Mask::of(
            self.size(),
            chasers.flat_map(|enemy| {
                Dir::ALL
                    .into_iter()
                    .flat_map(|dir| self.line_of_sight(enemy.at, dir))
            }),
        )
    }

    fn line_of_sight(&self, from: Pos, dir: Dir) -> impl Iterator<Item = Pos> {
        let line = std::iter::successors(Some(from.step(dir)), move |cell| Some(cell.step(dir)));
        line.take(CHASER_SIGHT)
            .take_while(|&cell| self.map.open.has(cell))
    }

    /// The cells that some enemy could step to on the next beat.
    pub fn danger(&self) -> Mask {
        Mask::of(
            self.size(),
            self.enemies.iter().flat_map(|&enemy| self.reach(enemy)),
        )
    }

    fn reach(&self, enemy: Enemy) -> impl Iterator<Item = Pos> {
        enemy
            .at
            .sides()
            .into_iter()
            .filter(|&next| self.map.open.has(next) && next != self.map.treasure)
    }

    /// A chaser's step toward a player that it can see.
    pub fn pursuit(&self, enemy: Enemy) -> Option<Pos> {
        let sees_player = |&dir: &Dir| {
            self.line_of_sight(enemy.at, dir)
                .any(|cell| cell == self.player)
        };
        if !enemy.chases {
            return None;
        }
        Dir::ALL
            .into_iter()
            .find(sees_player)
            .map(|dir| enemy.at.step(dir))
    }
}
