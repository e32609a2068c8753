//! One round in play. The same turns at the same ticks always give the same round.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::enemies::{Enemy, Senses, Species};
use super::map::Map;
use super::prizes::{Gain, Prize, Taken};
use super::relics::{Relic, Relics};
use super::rounds::Round;
use super::walker::{SECOND, Walker};
use crate::grid::Dir;

/// The ticks that the hero takes for a cell, and with the boots while the lamp burns.
pub const HERO_PACE: u32 = 4;
const BOOTS_PACE: u32 = 3;
/// A turn that is asked for early stays wanted for this many ticks, which is three cells.
const TURN_MEMORY: u32 = 12;
/// An enemy catches the hero from this near, in cells. Their pictures then overlap by a third.
const CATCHING_GAP: f64 = 0.6;
/// The hero catches a fleeing enemy from a little further.
const FLEEING_GAP: f64 = 0.85;
const SAFE_AFTER_SHIELD: u32 = 2 * SECOND;

/// How a try at a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum End {
    Found,
    /// By the enemy of this index.
    Caught(usize),
}

/// A map, and where everyone on it is now.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct World {
    pub map: Rc<Map>,
    pub relics: Rc<Relics>,
    pub hero: Walker,
    pub is_running: bool,
    /// A turn that can't be taken yet, and for how many more ticks it is wanted.
    wanted: Option<(Dir, u32)>,
    pub enemies: Vec<Enemy>,
    pub taken: Taken,
    /// The catches that the hero can still shrug off.
    pub shields: u32,
    /// The ticks left of the lamp, of the enemies' standing frozen, and of the safety that a broken shield gives.
    pub lamp: u32,
    pub frost: u32,
    pub safe: u32,
    /// Since the start of this try.
    pub ticks: u32,
    /// The cells that the hero has run in this round.
    pub steps: u32,
    pub end: Option<End>,
}

impl World {
    pub fn new(map: Rc<Map>, relics: Rc<Relics>, shields: u32) -> World {
        let mut world = World {
            hero: Walker::on(map.start, Dir::Up, HERO_PACE),
            map,
            relics,
            is_running: false,
            wanted: None,
            enemies: Vec::new(),
            taken: Taken::default(),
            shields,
            lamp: 0,
            frost: 0,
            safe: 0,
            ticks: 0,
            steps: 0,
            end: None,
        };
        let enemy = |index| {
            let is_ghost = world.species(index) == Species::Ghost;
            Enemy::at_lair(
                &world.senses(&world.map, index),
                if is_ghost {
                    world.ghost_time().unwrap_or(0)
                } else {
                    0
                },
            )
        };
        world.enemies = (0..world.map.lairs.len()).map(enemy).collect();
        world
    }

    /// The next try after a catch. Everyone is back where they began, so the way that won the round at first still does.
    pub fn again(&self) -> World {
        World {
            taken: self.taken.kept(),
            steps: self.steps,
            ..World::new(self.map.clone(), self.relics.clone(), self.shields)
        }
    }

    pub fn round(&self) -> Round {
        Round::numbered(self.map.round)
    }

    pub fn species(&self, enemy: usize) -> Species {
        self.map.lairs[enemy].species
    }

    /// When the ghost comes, in ticks.
    pub fn ghost_time(&self) -> Option<u32> {
        Some(self.round().ghost? + self.relics.strength(Relic::Hourglass) * SECOND)
    }

    pub fn can_go(&self, dir: Dir) -> bool {
        self.map.open.has(self.hero.cell.step(dir))
    }

    pub fn steer(&mut self, dir: Dir) {
        self.wanted = Some((dir, TURN_MEMORY));
    }

    /// How far off the nearest enemy is that could catch the hero now, in cells.
    pub fn clearance(&self) -> f64 {
        let threats = self
            .enemies
            .iter()
            .filter(|enemy| enemy.is_about() && self.lamp == 0 && self.frost == 0);
        threats
            .map(|enemy| self.gap_to(enemy))
            .fold(f64::INFINITY, f64::min)
    }

    fn gap_to(&self, enemy: &Enemy) -> f64 {
        (enemy.walker.spot() - self.hero.spot()).length()
    }

    pub fn tick(&mut self) -> Vec<Gain> {
        self.ticks = self.ticks.saturating_add(1);
        for timer in [&mut self.lamp, &mut self.frost, &mut self.safe] {
            *timer = timer.saturating_sub(1);
        }
        self.run();
        let mut gains = Vec::new();
        self.pick_up(&mut gains);
        if self.end.is_none() {
            if self.frost == 0 {
                self.each_enemy(Enemy::tick);
            }
            self.meet_enemies(&mut gains);
        }
        gains
    }

    /// Runs to the next cell or, with no direction, stands for as long. `watch` sees the world after each tick.
    pub fn stride(&mut self, dir: Option<Dir>, watch: &mut dyn FnMut(&World)) -> Vec<Gain> {
        (self.is_running, self.wanted) =
            (!self.hero.is_on_cell(), dir.map(|dir| (dir, TURN_MEMORY)));
        let (mut gains, steps) = (Vec::new(), self.steps);
        for _ in 0..HERO_PACE {
            gains.append(&mut self.tick());
            watch(self);
            if self.end.is_some() || self.steps != steps {
                break;
            }
        }
        gains
    }

    fn run(&mut self) {
        self.take_wanted_turn();
        if self.hero.is_on_cell() {
            self.is_running &= self.can_go(self.hero.dir);
            let has_boots = self.relics.copies(Relic::Boots) > 0;
            self.hero.pace = if has_boots && self.lamp > 0 {
                BOOTS_PACE
            } else {
                HERO_PACE
            };
        }
        if self.is_running {
            self.hero.advance();
            self.steps = self.steps.saturating_add(self.hero.is_on_cell().into());
        }
    }

    fn take_wanted_turn(&mut self) {
        let Some((dir, ticks)) = self.wanted.take() else {
            return;
        };
        let hero = self.hero;
        if !hero.is_on_cell() && dir == hero.dir.opposite() {
            self.hero.turn_back();
        } else if hero.done <= 1 && self.can_go(dir) {
            // The screen is up to a tick behind, so a turn may come that late.
            self.hero = Walker {
                dir,
                done: if dir == hero.dir { hero.done } else { 0 },
                ..hero
            };
            self.is_running = true;
        } else if dir != hero.dir && self.is_running && ticks > 1 {
            self.wanted = Some((dir, ticks - 1));
        }
    }

    fn senses<'a>(&self, map: &'a Map, index: usize) -> Senses<'a> {
        Senses {
            map,
            index,
            hero: self.hero.nearest_cell(),
            pace: self.round().pace,
            sight: self.relics.strength(Relic::Cloak),
            is_lamp_lit: self.lamp > 0,
        }
    }

    pub(super) fn each_enemy(&mut self, act: fn(&mut Enemy, &Senses)) {
        let mut senses = self.senses(&self.map, 0);
        for enemy in &mut self.enemies {
            act(enemy, &senses);
            senses.index += 1;
        }
    }

    fn meet_enemies(&mut self, gains: &mut Vec<Gain>) {
        for index in 0..self.enemies.len() {
            let enemy = self.enemies[index];
            let reach = if self.lamp > 0 {
                FLEEING_GAP
            } else {
                CATCHING_GAP
            };
            if !enemy.is_about() || self.gap_to(&enemy) >= reach {
                continue;
            }
            if self.lamp > 0 {
                self.gain(Prize::Enemy, enemy.walker.nearest_cell(), gains);
            } else if self.safe > 0 || self.frost > 0 {
                continue;
            } else if self.shields > 0 {
                (self.shields, self.safe) = (self.shields - 1, SAFE_AFTER_SHIELD);
                self.gain(Prize::Escape, enemy.walker.nearest_cell(), gains);
            } else {
                self.end = Some(End::Caught(index));
                return;
            }
            let senses = self.senses(&self.map, index);
            self.enemies[index].send_home(&senses);
        }
    }
}
