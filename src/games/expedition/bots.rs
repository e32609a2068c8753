//! Two players to tune the rounds by. Both run at the game's own pace.

use std::collections::VecDeque;

use super::enemies::Enemy;

use super::rules::{Expedition, Move};
use super::solve::Tour;
use super::walker::{SECOND, TICK_MS};
use super::world::{HERO_PACE, World};
use crate::engine::game::Rules;
use crate::grid::{Dir, Pos, Rng};

/// The careful bot acts on where the enemies were this many ticks ago.
const LATENESS: u32 = 250 / TICK_MS;
/// It thinks this many of its own steps ahead.
const LOOKAHEAD: u32 = 4;
/// What running into an enemy costs it, in steps.
const COST_OF_CATCH: f64 = 60.0;

/// It may dither for ever where no ghost comes, so after this many ticks of one try it stops taking care.
const PATIENCE: u32 = 40 * SECOND;

/// Who plays.
#[derive(Clone, Copy, PartialEq)]
pub enum Bot {
    /// It takes the shortest way round the gems, and ignores enemies.
    Careless,
    /// It sees only what the screen shows, and late. It takes coins and fleeing enemies that are near.
    Careful,
}

/// A cell that an enemy is seen to pass, and how many ticks from now.
struct Sighting {
    cell: Pos,
    ticks: i32,
}

impl Bot {
    /// Plays to the ending or the last life, and picks relics at random.
    pub fn finish(self, run: &mut Expedition, rng: &mut Rng) {
        while self.play_round(run) {
            pick_at_random(run, rng);
        }
    }

    /// Plays to the chest or the last life, and returns whether there is another round before the ending.
    pub fn play_round(self, run: &mut Expedition) -> bool {
        let tour = Tour::of(&run.world);
        let mut seen = VecDeque::new();
        while !run.is_over() && run.world.end != Some(super::world::End::Found) {
            if run.world.end.is_some() {
                seen.clear();
                run.apply(&Move::GoOn).expect("a life is left");
            }
            seen.push_front(run.world.clone());
            seen.truncate(LATENESS as usize + 1);
            let turn = run
                .world
                .hero
                .is_on_cell()
                .then(|| Move::Steer(self.choose(&run.world, &seen[seen.len() - 1], &tour)));
            for action in turn.into_iter().chain([Move::Tick]) {
                run.apply(&action).expect("the round is in play");
            }
        }
        !run.is_over() && !run.is_at_ending()
    }

    /// Of `now` it uses only its own place and what is left to take.
    fn choose(self, now: &World, seen: &World, tour: &Tour) -> Dir {
        let takes_care = self == Bot::Careful && now.ticks < PATIENCE;
        let sightings = if takes_care {
            sightings(seen)
        } else {
            Vec::new()
        };
        let coins = if takes_care {
            now.coins_left().chain(now.lamps_left()).collect()
        } else {
            Vec::new()
        };
        let plan = Plan {
            now,
            tour,
            sightings,
            coins,
        };
        let costs = now.map.ways(now.hero.cell).map(|dir| {
            // Turning back must be worth something, or it would do so at every step.
            let reluctance = if now.is_running && dir == now.hero.dir.opposite() && takes_care {
                1.0
            } else {
                0.0
            };
            (
                plan.cost(now.hero.cell, dir, now.taken.gems, 1) + reluctance,
                dir,
            )
        });
        costs
            .min_by(|one, other| one.0.total_cmp(&other.0))
            .map_or(Dir::Up, |(_, dir)| dir)
    }
}

fn pick_at_random(run: &mut Expedition, rng: &mut Rng) {
    let action = rng.pick(&run.offer()).map_or(Move::GoOn, Move::Pick);
    run.apply(&action).expect("the round is over");
}

/// Each enemy's way as far as its arrow shows it.
fn sightings(seen: &World) -> Vec<Sighting> {
    let way = |enemy: &Enemy| {
        let walker = enemy.walker;
        let cells = [walker.cell, walker.ahead(), walker.ahead().step(enemy.next)];
        (0..).zip(cells).map(move |(step, cell)| Sighting {
            cell,
            ticks: step * walker.pace as i32 - walker.done as i32,
        })
    };
    seen.enemies
        .iter()
        .filter(|enemy| enemy.is_about())
        .flat_map(way)
        .collect()
}

/// What one decision goes by.
struct Plan<'a> {
    now: &'a World,
    tour: &'a Tour,
    sightings: Vec<Sighting>,
    coins: Vec<Pos>,
}

impl Plan<'_> {
    /// The cost of the best way on that begins with this step, which is the hero's `step`th from now.
    fn cost(&self, from: Pos, dir: Dir, mut gems: u8, step: u32) -> f64 {
        let (map, cell, ticks) = (&self.now.map, from.step(dir), step * HERO_PACE);
        gems |= map
            .gems
            .iter()
            .position(|&gem| gem == cell)
            .map_or(0, |gem| 1 << gem);
        let is_near = |enemy: &Sighting| {
            enemy.cell == cell && enemy.ticks.abs_diff(ticks as i32) <= 2 * HERO_PACE
        };
        let danger = f64::from(self.sightings.iter().any(is_near));
        let worth = match (
            self.now.lamp > ticks + HERO_PACE,
            self.now.frost > ticks + HERO_PACE,
        ) {
            (true, _) => -3.0 * danger,
            (_, true) => 0.0,
            _ => COST_OF_CATCH * danger / f64::from(step),
        };
        let here = worth
            - if self.coins.contains(&cell) {
                1.2 / f64::from(step).sqrt()
            } else {
                0.0
            };
        let steps_left = self.tour.steps_left(cell, gems);
        if step == LOOKAHEAD || steps_left == 0 {
            return here + f64::from(step + steps_left);
        }
        // It turns back only at once, or from a gem.
        let ways = map
            .ways(cell)
            .filter(|&next| next != dir.opposite() || map.gems.contains(&cell));
        here + ways
            .map(|next| self.cost(cell, next, gems, step + 1))
            .fold(f64::INFINITY, f64::min)
    }
}

/// Each relic that the careful bot is offered after so many earlier picks, with its final score from there.
#[cfg(feature = "bench")]
pub fn scores_by_pick(
    seed: crate::grid::Seed,
    earlier_picks: u64,
) -> Vec<(super::relics::Relic, u32)> {
    let (mut run, rng) = (
        Expedition::deal(&super::rules::Spec {
            seed,
            pace: super::rules::Pace::Live,
            round: None,
        }),
        &mut Rng::new(seed),
    );
    for _ in 0..earlier_picks {
        if Bot::Careful.play_round(&mut run) {
            pick_at_random(&mut run, rng);
        }
    }
    Bot::Careful.play_round(&mut run);
    let later_picks = rng.seed();
    let score = |relic| {
        let mut tried = run.clone();
        tried.apply(&Move::Pick(relic)).expect("it is on offer");
        Bot::Careful.finish(&mut tried, &mut Rng::new(later_picks));
        (relic, tried.points())
    };
    run.offer().into_iter().map(score).collect()
}
