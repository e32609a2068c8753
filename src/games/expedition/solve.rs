//! Searches over the round itself, with only the moves that a running player has.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::walker::SECOND;
use super::world::{End, HERO_PACE, World};
use crate::grid::search::distances;
use crate::grid::{Dir, Grid, Pos};

/// A way counts only if no enemy ever comes nearer than this, in cells, so it needs no split-second timing.
const CLEARANCE: f64 = 0.95;
/// A search gives up after trying so many strides. Links depend on the first.
const MOST_TO_WIN: usize = 1200;
const MOST_TO_ESCAPE: usize = 200;
/// A way out must begin this long before the catch, and last this long after it.
const TIME_TO_REACT: u32 = HERO_PACE;
const TIME_TO_BE_CLEAR: u32 = SECOND;
/// How far back a way out is looked for.
pub const TICKS_RECALLED: u32 = 3 * SECOND;

/// A run to the next cell or, with no direction, a stand for as long.
pub type Stride = Option<Dir>;

/// A way that would have avoided a catch.
pub struct WayOut {
    /// The index of the world that it leaves from, among those that were given.
    pub from: usize,
    pub strides: Vec<Stride>,
}

/// The strides that can be made, straight on first. A runner can stop only at a wall.
fn strides(world: &World) -> impl Iterator<Item = Stride> {
    let on = world.hero.dir;
    let turns = Dir::ALL
        .into_iter()
        .filter(move |&dir| dir != on && dir != on.opposite());
    let dirs = [on]
        .into_iter()
        .chain(turns)
        .chain([on.opposite()])
        .filter(|&dir| world.can_go(dir));
    dirs.map(Some)
        .chain((!world.is_running || !world.can_go(on)).then_some(None))
}

fn after(world: &World, stride: Stride) -> Option<World> {
    let (mut next, mut is_clear) = (world.clone(), true);
    next.stride(stride, &mut |now| is_clear &= now.clearance() >= CLEARANCE);
    is_clear.then_some(next)
}

/// The steps that are left of a round if no enemy is in the way.
pub struct Tour {
    /// The steps to each gem, and last to the chest.
    steps_to: Vec<Grid<Option<u32>>>,
    /// For each set of gems taken and each gem, the steps from that gem round the others to the chest.
    onward: Vec<Vec<u32>>,
}

impl Tour {
    pub fn of(world: &World) -> Tour {
        let map = &world.map;
        let steps_to = map
            .gems
            .iter()
            .chain([&map.chest])
            .map(|&goal| distances(&map.open, goal))
            .collect();
        let mut tour = Tour {
            steps_to,
            onward: vec![Vec::new(); 1 << map.gems.len()],
        };
        for taken in (0..tour.onward.len()).rev() {
            tour.onward[taken] = map
                .gems
                .iter()
                .map(|&gem| tour.steps_left(gem, taken as u8))
                .collect();
        }
        tour
    }

    pub fn steps_left(&self, from: Pos, taken: u8) -> u32 {
        let steps = |goal: usize| self.steps_to[goal][from].unwrap_or(0);
        let chest = self.steps_to.len() - 1;
        let by_gem = (0..chest)
            .filter(|gem| taken >> gem & 1 == 0)
            .map(|gem| steps(gem) + self.onward[usize::from(taken) | 1 << gem][gem]);
        by_gem.min().unwrap_or_else(|| steps(chest))
    }
}

/// A way to the open chest. The search leans toward the goal, so the way is short but need not be the shortest.
pub fn win(start: &World) -> Option<Vec<Stride>> {
    let tour = Tour::of(start);
    // Each world, with the index of the one before and the stride between them.
    let mut reached = vec![(start.clone(), 0, None)];
    let mut frontier = BinaryHeap::from([(Reverse(0), 0)]);
    let mut seen = BTreeSet::new();
    while let Some((_, mut index)) = frontier.pop()
        && reached.len() < MOST_TO_WIN
    {
        let world = reached[index].0.clone();
        if world.end == Some(End::Found) {
            let mut way = Vec::new();
            while index > 0 {
                way.push(reached[index].2);
                index = reached[index].1;
            }
            way.reverse();
            return Some(way);
        }
        for stride in strides(&world) {
            if let Some(next) = after(&world, stride)
                && seen.insert((next.hero.cell, next.taken.gems, next.ticks))
            {
                let rank =
                    next.ticks / HERO_PACE + 3 * tour.steps_left(next.hero.cell, next.taken.gems);
                frontier.push((Reverse(rank), reached.len()));
                reached.push((next, index, stride));
            }
        }
    }
    None
}

/// The latest way out of a catch. `recent` are the worlds that led to it, with the catch last.
pub fn way_out(recent: &[World]) -> Option<WayOut> {
    let caught_at = recent.last()?.ticks;
    let starts =
        recent.iter().enumerate().rev().filter(|(_, world)| {
            world.hero.is_on_cell() && world.ticks + TIME_TO_REACT <= caught_at
        });
    starts.into_iter().find_map(|(from, world)| {
        let mut strides = stay_clear(world, caught_at + TIME_TO_BE_CLEAR, &mut { MOST_TO_ESCAPE })?;
        strides.reverse();
        Some(WayOut { from, strides })
    })
}

/// Strides that keep the hero clear until this tick, the last first.
fn stay_clear(world: &World, until: u32, tries: &mut usize) -> Option<Vec<Stride>> {
    if world.ticks >= until || world.end == Some(End::Found) {
        return Some(Vec::new());
    }
    strides(world).find_map(|stride| {
        *tries = tries.checked_sub(1)?;
        let mut rest = stay_clear(&after(world, stride)?, until, tries)?;
        rest.push(stride);
        Some(rest)
    })
}
