//! Stretches that can be walked with one gesture, because they hold no decision.

use super::Maze;
use crate::engine::game::Progress;
use crate::grid::{Dir, Pos};

impl Maze {
    /// The tiles from the player, setting off in `dir`, round bends to the next junction, dead end or exit.
    pub fn corridor(&self, dir: Dir) -> Vec<Pos> {
        let mut tiles = Vec::new();
        let (mut from, mut tile) = (self.focus(), self.focus().step(dir));
        while self.plan.open.has(tile) {
            tiles.push(tile);
            let mut onward = tile
                .sides()
                .into_iter()
                .filter(|&next| next != from && self.plan.open.has(next));
            match (onward.next(), onward.next()) {
                (Some(next), None) if tile != self.focus() && !self.plan.exits.contains(&tile) => {
                    (from, tile) = (tile, next);
                }
                _ => break,
            }
        }
        tiles
    }

    /// The way to the tile at or beside `target`, along one corridor or in a straight line.
    ///
    /// It never chooses at a junction, so pointing cannot solve the maze, and it never enters the fog.
    pub fn way_to(&self, target: Pos) -> Vec<Pos> {
        let mut best = (self.focus().distance(target).min(2), Vec::new());
        for dir in Dir::ALL {
            let line =
                std::iter::successors(Some(self.focus().step(dir)), |tile| Some(tile.step(dir)));
            for way in [
                line.take_while(|&tile| self.plan.open.has(tile)).collect(),
                self.corridor(dir),
            ] {
                let visible = way
                    .iter()
                    .take_while(|&&tile| self.seen().is_none_or(|seen| seen.has(tile)));
                for (index, tile) in visible.enumerate() {
                    let miss = tile.distance(target);
                    // Beside an open target lies a wall or a decision; only a target on a wall is rounded.
                    if (miss, index) < (best.0, best.1.len())
                        && (miss == 0 || !self.plan.open.has(target))
                    {
                        best = (miss, way[..=index].to_vec());
                    }
                }
            }
        }
        best.1
    }
}
