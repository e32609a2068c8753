//! How the enemies move.

use arrayvec::ArrayVec;

use super::{Enemy, Hunt};
use crate::engine::game::Progress;
use crate::grid::{Dir, Mask, Pos, Rng};

/// How far along a clear row or column a chaser sees.
const CHASER_SIGHT: usize = 6;

impl Hunt {
    /// Steps every enemy once. The player stands still meanwhile, so the two can never pass through each other.
    pub(super) fn beat(&mut self) {
        let mut rng = Rng::new(self.seed.fork(u64::from(self.beats)));
        let mut occupied = Mask::of(self.size(), self.enemies.iter().map(|enemy| enemy.at));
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
            let line = std::iter::successors(Some(enemy.at.step(dir)), |cell| Some(cell.step(dir)));
            line.take(CHASER_SIGHT)
                .take_while(|&cell| self.map.open.has(cell))
                .any(|cell| cell == self.player)
        };
        Dir::ALL
            .into_iter()
            .filter(|_| enemy.chases)
            .find(sees_player)
            .map(|dir| enemy.at.step(dir))
    }
}
