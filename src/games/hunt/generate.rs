//! Maps: the treasure can be reached, is a real walk away, and no enemy starts close or boxed in.

use std::ops::RangeInclusive;

use super::{Enemy, Level, Map};
use crate::grid::search::distances;
use crate::grid::{Mask, Pos, Rng, Seed, Size};

/// Places tried for the player before the walls are scattered anew.
const STARTS_PER_SCATTER: usize = 4;

/// `chasers` of the enemies give chase.
pub fn generate(size: Size, level: Level, chasers: usize, seed: Seed) -> Map {
    let mut rng = Rng::new(seed);
    // Even on the narrowest Hard map a scatter succeeds often enough that this ends within a few dozen rounds.
    loop {
        let mut floor: Vec<Pos> = size.cells().collect();
        for _ in 0..size.area() * level.tuning().wall_percent / 100 {
            rng.draw(&mut floor);
        }
        if let Some(mut map) =
            (0..STARTS_PER_SCATTER).find_map(|_| populate(size, &floor, level, &mut rng))
        {
            for enemy in map.enemies.iter_mut().take(chasers) {
                enemy.chases = true;
            }
            return map;
        }
    }
}

/// How many steps away the treasure lies.
fn treasure_steps(size: Size, level: Level) -> RangeInclusive<u32> {
    let least = (u32::from(size.w + size.h) / 2).min(30);
    least..=least + least * level.tuning().slack_percent / 100
}

fn populate(size: Size, floor: &[Pos], level: Level, rng: &mut Rng) -> Option<Map> {
    let open = Mask::of(size, floor.iter().copied());
    let player = rng.pick(floor)?;
    let steps = distances(&open, player);
    let cells_where = |wanted: &dyn Fn(Pos) -> bool| {
        floor
            .iter()
            .copied()
            .filter(|&cell| wanted(cell))
            .collect::<Vec<_>>()
    };

    let far_enough = treasure_steps(size, level);
    let treasure = rng.pick(&cells_where(&|cell| {
        steps[cell].is_some_and(|steps| far_enough.contains(&steps))
    }))?;

    let head_start = u32::from(size.w.min(size.h) / 2).min(5);
    let can_move = |cell: Pos| {
        cell.sides()
            .into_iter()
            .any(|next| open.has(next) && next != treasure)
    };
    let mut lairs = cells_where(&|cell| {
        cell != treasure && steps[cell].is_none_or(|steps| steps > head_start) && can_move(cell)
    });
    let count = size.area() * level.tuning().enemy_percent / 100;
    let enemies = (0..count)
        .map(|_| rng.draw(&mut lairs).map(Enemy::at))
        .collect::<Option<_>>()?;
    Some(Map {
        open,
        treasure,
        player,
        enemies,
    })
}
