//! The last seconds before a catch, and the way out, as something to watch.

use super::solve::{self, Stride, TICKS_RECALLED};
use super::walker::{SECOND, TICK_MS};
use super::world::World;
use crate::engine::Ms;
use crate::games::hunt::route::Route;

/// The film rests this long before each of its two parts.
const REST: Ms = 700;
/// It runs this much slower than the game.
const SLOWER: f64 = 1.4;

/// The latest worlds of a try, the oldest first.
#[derive(Default)]
pub struct Recent(Vec<World>);

/// What happened, and what could have.
pub struct Film {
    happened: Vec<World>,
    /// It begins as `happened` does.
    instead: Vec<World>,
    /// Where and when the two part.
    pub fork: World,
    pub strides: Vec<Stride>,
}

/// A moment between two worlds.
#[derive(Clone, Copy)]
pub struct Between<'a> {
    pub before: &'a World,
    pub after: &'a World,
    pub share: f64,
}

impl<'a> Between<'a> {
    pub fn at_rest(world: &'a World) -> Between<'a> {
        Between {
            before: world,
            after: world,
            share: 1.0,
        }
    }
}

impl Recent {
    /// A new try forgets the last one.
    pub fn note(&mut self, world: &World) {
        self.0.retain(|earlier| {
            earlier.ticks < world.ticks && world.ticks - earlier.ticks <= TICKS_RECALLED
        });
        self.0.push(world.clone());
    }

    pub fn before_last(&self) -> Option<&World> {
        self.0.iter().nth_back(1)
    }

    /// `None` if no way out is found. The last world must be a catch.
    pub fn film(&self) -> Option<Film> {
        let way = solve::way_out(&self.0)?;
        let fork = self.0[way.from].clone();
        let first = self
            .0
            .partition_point(|world| world.ticks + SECOND / 2 < fork.ticks);
        let (mut instead, mut world) = (self.0[first..=way.from].to_vec(), fork.clone());
        for &stride in &way.strides {
            world.stride(stride, &mut |now| instead.push(now.clone()));
        }
        Some(Film {
            happened: self.0[first..].to_vec(),
            instead,
            fork,
            strides: way.strides,
        })
    }
}

impl Film {
    pub fn route(&self) -> Route {
        self.strides.iter().copied().collect()
    }

    /// What shows so long after the start, and whether that is the way out. `None` once the film is over.
    pub fn at(&self, mut ms: Ms) -> Option<(Between<'_>, bool)> {
        for (part, is_way_out) in [(&self.happened, false), (&self.instead, true)] {
            let Some(after_rest) = ms.checked_sub(REST) else {
                return Some((Between::at_rest(self.happened.last()?), false));
            };
            let tick_ms = SLOWER * f64::from(TICK_MS);
            let tick = f64::from(part.first()?.ticks) + after_rest as f64 / tick_ms;
            if let Some([before, after]) =
                part.windows(2).find(|pair| tick < f64::from(pair[1].ticks))
            {
                let share =
                    (tick - f64::from(before.ticks)) / f64::from(after.ticks - before.ticks);
                return Some((
                    Between {
                        before,
                        after,
                        share,
                    },
                    is_way_out,
                ));
            }
            ms = after_rest.saturating_sub(
                (f64::from(part.last()?.ticks - part.first()?.ticks) * tick_ms) as Ms,
            );
        }
        (ms < REST).then_some((Between::at_rest(self.instead.last()?), true))
    }
}
