//! Stretches that can be walked with one gesture, because they hold no decision.

use super::{Maze, Plan};
use crate::engine::game::Rules;
use crate::engine::scene::Point;
use crate::grid::{Dir, Pos};

/// A drag is followed over this many steps at a time, and this many more than a straight way would take.
const LONGEST_LEAD: usize = 16;
const LEAD_DETOUR: usize = 2;

/// A pointer is known only by its unit of the board, so it may be this far from that unit's middle.
const HALF_DIAGONAL: f64 = std::f64::consts::FRAC_1_SQRT_2;

/// A button on the board, which shows the direction that takes one way out of the player's cell.
pub struct Arrow {
    pub dir: Dir,
    pub centre: Point,
    pub leads_to: Pos,
}

impl Plan {
    /// One for each way out of a place.
    pub fn arrows_from(&self, place: Pos) -> impl Iterator<Item = Arrow> {
        let here = self.centre(place);
        Dir::ALL.into_iter().filter_map(move |dir| {
            let leads_to = self.step(place, dir)?;
            let along = self.centre(leads_to) - here;
            Some(Arrow {
                dir,
                centre: here + along * (1.35 / along.length()),
                leads_to,
            })
        })
    }
}

impl Maze {
    /// None where the ways run straight up, down, left and right.
    pub fn arrows(&self) -> impl Iterator<Item = Arrow> {
        self.plan
            .has_slanted_ways()
            .then(|| self.plan.arrows_from(self.focus()))
            .into_iter()
            .flatten()
    }

    /// The short way from `from` to where a drag has come, for a pointer that skips tiles and cuts corners.
    ///
    /// It goes no further out of the way than round one corner, so dragging cannot solve the maze either.
    pub fn way_after(&self, from: Pos, pointer: Pos) -> Option<Vec<Pos>> {
        let pointer = self.place_at(pointer)?;
        let is_known = |tile: Pos| self.seen().is_none_or(|seen| seen.has(tile));
        let is_there = |tile: Pos| {
            tile == pointer || !self.plan.open.has(pointer) && tile.distance(pointer) == 1
        };
        // A tiling's cells are two units wide.
        let straight =
            from.distance(pointer) as usize / if self.plan.tiling.is_some() { 2 } else { 1 };
        let most = (straight + LEAD_DETOUR).min(LONGEST_LEAD);
        // Each tile reached, with the index of the one before it and its number of steps.
        let mut reached = vec![(from, 0, 0)];
        let mut index = 0;
        while !is_there(reached.get(index)?.0) {
            let (tile, _, steps) = reached[index];
            for next in self.plan.ways(tile) {
                if steps < most
                    && is_known(next)
                    && reached.iter().all(|&(other, ..)| other != next)
                {
                    reached.push((next, index, steps + 1));
                }
            }
            index += 1;
        }
        let mut way = Vec::new();
        while index > 0 {
            way.push(reached[index].0);
            index = reached[index].1;
        }
        way.reverse();
        Some(way)
    }

    /// The tiles from the player, setting off in `dir`, round bends to the next junction, dead end or exit.
    pub fn corridor(&self, dir: Dir) -> Vec<Pos> {
        let mut tiles = Vec::new();
        let mut from = self.focus();
        let mut next = self.plan.step(from, dir);
        while let Some(tile) = next {
            tiles.push(tile);
            let mut onward = self.plan.ways(tile);
            onward.retain(|way| *way != from);
            let goes_on =
                onward.len() == 1 && tile != self.focus() && !self.plan.exits.contains(&tile);
            next = goes_on.then(|| onward[0]);
            from = tile;
        }
        tiles
    }

    /// The tile or cell that a pointer on this unit of the board means.
    fn place_at(&self, unit: Pos) -> Option<Pos> {
        self.plan
            .tiling
            .as_ref()
            .map_or(Some(unit), |tiling| tiling.cell_at(unit))
    }

    /// The way to the tile at or beside `target`, along one corridor or in a straight line.
    ///
    /// It never chooses at a junction, so pointing cannot solve the maze, and it never enters the fog.
    pub fn way_to(&self, target: Pos) -> Vec<Pos> {
        let miss = |arrow: &Arrow| (arrow.centre - Point::middle(target)).length();
        let pressed = self
            .arrows()
            .filter(|arrow| miss(arrow) <= HALF_DIAGONAL)
            .min_by(|a, b| miss(a).total_cmp(&miss(b)));
        if let Some(arrow) = pressed {
            return vec![arrow.leads_to];
        }
        let Some(target) = self.place_at(target) else {
            return Vec::new();
        };
        let mut best = (self.focus().distance(target).min(2), Vec::new());
        for dir in Dir::ALL {
            // In a tiling, one arrow may lead round and round.
            let line = std::iter::successors(self.plan.step(self.focus(), dir), |&tile| {
                self.plan.step(tile, dir)
            });
            for way in [
                line.take(self.size().w.max(self.size().h).into()).collect(),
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
