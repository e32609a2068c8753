//! How the enemies move. Each decides its turn a whole cell ahead and keeps to it, so that the turn can be shown.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::map::{Lair, Map};
use super::walker::{SECOND, Walker};
use crate::grid::{Dir, Pos, Rng};

/// A bat that has lost sight of the hero hunts on for this many cells.
const BAT_MEMORY: u32 = 4;
/// These are added to the round's pace or, for a hunting bat, taken from it.
const FLEEING_SLOWER: u32 = 3;
const GHOST_SLOWER: u32 = 2;
const HUNTING_FASTER: u32 = 1;
/// An enemy doesn't appear this few steps from the hero.
const ROOM_TO_APPEAR: u32 = 3;
/// How long a caught enemy stays away once the lamp is out.
const TIME_AWAY: u32 = 2 * SECOND;

/// A kind of enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Species {
    Imp,
    Bat,
    Snake,
    Ghost,
}

/// One enemy, which has the lair of the same index.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Enemy {
    pub walker: Walker,
    /// The way that it will take from the cell ahead.
    pub next: Dir,
    /// The ticks until it appears. It is harmless until then.
    pub away: u32,
    /// How many more cells a bat will hunt for.
    pub hunting: u32,
    turns: u32,
}

/// What an enemy goes by.
pub struct Senses<'a> {
    pub map: &'a Map,
    pub index: usize,
    pub hero: Pos,
    pub pace: u32,
    /// How many cells a bat sees along a row or a column.
    pub sight: u32,
    pub is_lamp_lit: bool,
}

impl Species {
    /// In the order that a run brings them.
    pub const ALL: [Species; 4] = [Species::Imp, Species::Bat, Species::Snake, Species::Ghost];
}

impl Senses<'_> {
    fn lair(&self) -> &Lair {
        &self.map.lairs[self.index]
    }

    /// The directions in which this enemy may leave a cell.
    fn ways(&self, cell: Pos) -> ArrayVec<Dir, 4> {
        let Lair { species, track, .. } = self.lair();
        let place = track.iter().position(|&other| other == cell);
        let can_enter = |to: Pos| match (species, place) {
            (Species::Ghost, _) => self.map.open.size().contains(to),
            (_, Some(place)) => [1, track.len() - 1]
                .iter()
                .any(|by| track[(place + by) % track.len()] == to),
            (_, None) => self.map.open.has(to),
        };
        Dir::ALL
            .into_iter()
            .filter(|&dir| can_enter(cell.step(dir)))
            .collect()
    }

    fn line_to_hero(&self, from: Pos) -> Option<Dir> {
        Dir::ALL.into_iter().find(|&dir| {
            let line = std::iter::successors(Some(from.step(dir)), |cell| Some(cell.step(dir)));
            line.take(self.sight as usize)
                .take_while(|&cell| self.map.open.has(cell))
                .any(|cell| cell == self.hero)
        })
    }
}

impl Enemy {
    pub fn at_lair(senses: &Senses, away: u32) -> Enemy {
        let cell = senses.lair().cell;
        // The first step leads away from the hero, who needs a moment to look round.
        let dir = senses
            .ways(cell)
            .into_iter()
            .max_by_key(|&dir| cell.step(dir).distance(senses.hero))
            .unwrap_or(Dir::Up);
        let mut enemy = Enemy {
            walker: Walker::on(cell, dir, senses.pace),
            next: dir,
            away,
            hunting: 0,
            turns: 0,
        };
        enemy.begin_step(senses);
        enemy
    }

    pub fn is_about(&self) -> bool {
        self.away == 0
    }

    pub fn tick(&mut self, senses: &Senses) {
        if self.is_about() {
            self.walker.advance();
            if self.walker.is_on_cell() {
                self.walker.dir = self.next;
                self.begin_step(senses);
            }
        } else if !senses.is_lamp_lit
            && (self.away > 1 || self.walker.cell.distance(senses.hero) > ROOM_TO_APPEAR)
        {
            self.away -= 1;
        }
    }

    /// The lamp has been lit. An enemy that was coming nearer turns round.
    pub fn take_fright(&mut self, senses: &Senses) {
        let walker = &mut self.walker;
        if !walker.is_on_cell()
            && walker.ahead().distance(senses.hero) < walker.cell.distance(senses.hero)
        {
            walker.turn_back();
        }
        self.choose_next(senses);
    }

    pub fn send_home(&mut self, senses: &Senses) {
        *self = Enemy::at_lair(senses, TIME_AWAY);
    }

    fn begin_step(&mut self, senses: &Senses) {
        self.choose_next(senses);
        self.walker.pace = match senses.lair().species {
            _ if senses.is_lamp_lit => senses.pace + FLEEING_SLOWER,
            Species::Ghost => senses.pace + GHOST_SLOWER,
            Species::Bat if self.hunting > 0 => senses.pace - HUNTING_FASTER,
            _ => senses.pace,
        };
    }

    fn choose_next(&mut self, senses: &Senses) {
        let (cell, back, species) = (
            self.walker.ahead(),
            self.walker.dir.opposite(),
            senses.lair().species,
        );
        let seen = if species == Species::Bat && !senses.is_lamp_lit {
            senses.line_to_hero(cell)
        } else {
            None
        };
        self.hunting = match seen {
            Some(_) => BAT_MEMORY,
            None if senses.is_lamp_lit => 0,
            None => self.hunting.saturating_sub(1),
        };
        self.turns = self.turns.wrapping_add(1);

        let mut ways = senses.ways(cell);
        ways.retain(|dir| *dir != back);
        let gap = |dir: &Dir| {
            let to = cell.step(*dir);
            u32::from(to.x.abs_diff(senses.hero.x)).pow(2)
                + u32::from(to.y.abs_diff(senses.hero.y)).pow(2)
        };
        let chosen = if senses.is_lamp_lit {
            ways.into_iter().max_by_key(gap)
        } else if species == Species::Ghost || self.hunting > 0 {
            seen.or(ways.into_iter().min_by_key(gap))
        } else {
            Rng::new(
                senses
                    .map
                    .seed
                    .fork(u64::from(self.turns) << 8 | senses.index as u64),
            )
            .pick(&ways)
        };
        self.next = chosen.unwrap_or(back);
    }
}
