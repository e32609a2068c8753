//! What the hero picks up, what it does, and what it is worth.

use serde::{Deserialize, Serialize};

use super::enemies::Enemy;
use super::relics::Relic;
use super::walker::{SECOND, Walker};
use super::world::{End, World};
use crate::grid::Pos;

/// A line is broken once this many ticks pass with no coin of it, which is a cell and a half.
const LINE_GAP: u32 = 6;
/// The chest pays for every second that is left of these.
const BONUS_SECONDS: u32 = 30;
/// Each enemy that one lamp catches is worth double the last, this many times over.
const MOST_DOUBLINGS: u32 = 4;

/// Something good that happens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prize {
    Coin,
    /// A whole line of so many coins, with no break.
    Line(u32),
    EveryCoin,
    Gem,
    Lamp,
    Enemy,
    /// A shield has taken a catch.
    Escape,
    Chest,
}

/// A prize, where it was won, and its points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gain {
    pub prize: Prize,
    pub cell: Pos,
    pub points: u32,
}

/// What has been won in one round. Each set has a bit for each of the map's items.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Taken {
    pub gems: u8,
    lamps: u8,
    /// JSON can't hold all 64 bits in one number.
    coins: [u32; 2],
    streaks: Vec<Streak>,
    caught_by_this_lamp: u32,
    pub lines: u32,
    pub enemies: u32,
    pub points: u32,
}

/// The coins of one line that have been taken with no break so far, and the tick of the last.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct Streak {
    line: usize,
    coins: usize,
    tick: u32,
}

impl Taken {
    /// What outlasts a catch. The lamps come back.
    pub fn kept(&self) -> Taken {
        Taken {
            lamps: 0,
            streaks: Vec::new(),
            ..*self
        }
    }

    fn has_coin(&self, index: usize) -> bool {
        self.coins[index / 32] >> (index % 32) & 1 == 1
    }
}

fn left_of(cells: &[Pos], taken: u8) -> impl Iterator<Item = (usize, Pos)> {
    cells
        .iter()
        .copied()
        .enumerate()
        .filter(move |(index, _)| taken >> index & 1 == 0)
}

impl World {
    pub fn gems_left(&self) -> impl Iterator<Item = Pos> {
        left_of(&self.map.gems, self.taken.gems).map(|(_, cell)| cell)
    }

    pub fn lamps_left(&self) -> impl Iterator<Item = Pos> {
        left_of(self.lamps(), self.taken.lamps).map(|(_, cell)| cell)
    }

    pub fn coins_left(&self) -> impl Iterator<Item = Pos> {
        self.map
            .coins()
            .enumerate()
            .filter(|&(index, _)| !self.taken.has_coin(index))
            .map(|(_, (_, cell))| cell)
    }

    pub fn is_chest_open(&self) -> bool {
        self.gems_left().next().is_none()
    }

    fn lamps(&self) -> &[Pos] {
        &self.map.lamps[..self
            .map
            .lamps
            .len()
            .min(1 + self.relics.strength(Relic::SpareLamp) as usize)]
    }

    pub(super) fn pick_up(&mut self, gains: &mut Vec<Gain>) {
        let here = self.hero.nearest_cell();
        self.pick_up_coins(here, gains);
        let find = |cells, taken| {
            left_of(cells, taken)
                .find(|&(_, cell)| cell == here)
                .map(|(index, _)| index)
        };
        let (gem, lamp) = (
            find(&self.map.gems, self.taken.gems),
            find(self.lamps(), self.taken.lamps),
        );
        if let Some(gem) = gem {
            self.taken.gems |= 1 << gem;
            self.gain(Prize::Gem, here, gains);
            if self.is_chest_open() {
                self.light_lamp(self.relics.strength(Relic::Spark));
            }
        }
        if let Some(lamp) = lamp {
            self.taken.lamps |= 1 << lamp;
            self.gain(Prize::Lamp, here, gains);
            self.light_lamp(self.relics.strength(Relic::Oil));
        }
        if here == self.map.chest && self.is_chest_open() {
            self.hero = Walker::on(here, self.hero.dir, self.hero.pace);
            self.gain(Prize::Chest, here, gains);
            self.end = Some(End::Found);
        }
    }

    fn pick_up_coins(&mut self, here: Pos, gains: &mut Vec<Gain>) {
        let (map, reach) = (self.map.clone(), self.relics.strength(Relic::Magnet));
        for (index, (line, cell)) in map.coins().enumerate() {
            if cell.distance(here) > reach || self.taken.has_coin(index) {
                continue;
            }
            self.taken.coins[index / 32] |= 1 << (index % 32);
            self.gain(Prize::Coin, cell, gains);
            // A magnet can draw from two lines at once.
            self.taken
                .streaks
                .retain(|streak| self.ticks.saturating_sub(streak.tick) <= LINE_GAP);
            let unbroken = self
                .taken
                .streaks
                .extract_if(.., |streak| streak.line == line)
                .next();
            let coins = unbroken.map_or(0, |streak| streak.coins).saturating_add(1);
            self.taken.streaks.push(Streak {
                line,
                coins,
                tick: self.ticks,
            });
            if coins == map.lines[line].len() {
                self.taken.lines = self.taken.lines.saturating_add(1);
                self.gain(Prize::Line(coins as u32), cell, gains);
                self.frost = self.frost.max(self.relics.strength(Relic::Frost) * SECOND);
            }
            if self.coins_left().next().is_none() {
                self.gain(Prize::EveryCoin, here, gains);
            }
        }
    }

    /// A lamp that is burning already burns on for so much longer, and its catches go on doubling.
    fn light_lamp(&mut self, seconds: u32) {
        if seconds == 0 {
            return;
        }
        if self.lamp == 0 {
            self.taken.caught_by_this_lamp = 0;
        }
        self.lamp = self.lamp.saturating_add(seconds * SECOND);
        self.each_enemy(Enemy::take_fright);
    }

    pub(super) fn gain(&mut self, prize: Prize, cell: Pos, gains: &mut Vec<Gain>) {
        let taken = &mut self.taken;
        let points = match prize {
            Prize::Lamp | Prize::Escape => 0,
            Prize::Coin => 10,
            Prize::Line(coins) => 20 * coins,
            Prize::EveryCoin => 500,
            Prize::Gem => 50,
            Prize::Enemy => {
                let doublings = taken.caught_by_this_lamp.min(MOST_DOUBLINGS);
                (taken.caught_by_this_lamp, taken.enemies) =
                    (doublings + 1, taken.enemies.saturating_add(1));
                (100 << doublings) * self.relics.strength(Relic::Boots)
            }
            Prize::Chest => {
                200 + 10
                    * (BONUS_SECONDS + self.relics.strength(Relic::Hourglass))
                        .saturating_sub(self.ticks / SECOND)
            }
        };
        taken.points = taken.points.saturating_add(points);
        gains.push(Gain {
            prize,
            cell,
            points,
        });
    }
}
