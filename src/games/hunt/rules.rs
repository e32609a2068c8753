//! A hunt being played.

use super::generate::generate;
use super::{Expedition, Level, Mode, Spec};
use crate::games::{Game, Outcome};
use crate::grid::{Dir, Mask, Pos, Seed, Size, search};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Enemy {
    pub at: Pos,
    pub chases: bool,
}

impl Enemy {
    pub fn at(at: Pos) -> Enemy {
        Enemy { at, chases: false }
    }
}

/// A position before the first move.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    pub open: Mask,
    pub treasure: Pos,
    pub player: Pos,
    pub enemies: Vec<Enemy>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Moved,
    Waited,
    HitWall,
    AtEdge,
    Found,
    Caught,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hunt {
    pub(super) map: Map,
    pub(super) level: Level,
    pub(super) by_turns: bool,
    pub(super) expedition: Option<Expedition>,
    /// With `beats`, this decides every step that the enemies take.
    pub(super) seed: Seed,
    pub(super) player: Pos,
    pub(super) enemies: Vec<Enemy>,
    pub(super) moves: u32,
    pub(super) beats: u32,
    /// Time since the enemies last stepped, when they move by the clock.
    pub(super) since_beat_ms: u32,
}

impl Hunt {
    pub fn deal(spec: &Spec) -> Hunt {
        if spec.mode == Mode::Expedition {
            return Expedition::new(spec.seed).deal();
        }
        let map = generate(spec.size, spec.level, 0, spec.seed);
        Hunt { by_turns: spec.mode == Mode::Turns, ..Hunt::new(map, spec.level, spec.seed) }
    }

    pub(super) fn new(map: Map, level: Level, seed: Seed) -> Hunt {
        let (player, enemies) = (map.player, map.enemies.clone());
        Hunt {
            map,
            level,
            by_turns: false,
            expedition: None,
            seed,
            player,
            enemies,
            moves: 0,
            beats: 0,
            since_beat_ms: 0,
        }
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn enemies(&self) -> &[Enemy] {
        &self.enemies
    }

    /// How often the enemies have stepped.
    pub fn beats(&self) -> u32 {
        self.beats
    }

    /// The index of the enemy that caught the player.
    pub fn captor(&self) -> Option<usize> {
        self.enemies.iter().position(|enemy| enemy.at == self.player)
    }

    /// `None` unless the enemies move by turns.
    pub fn moves_to_beat(&self) -> Option<u32> {
        self.by_turns.then(|| self.level.moves_per_beat() - self.moves % self.level.moves_per_beat())
    }

    /// `None` unless the enemies move by the clock.
    pub fn ms_to_beat(&self) -> Option<u32> {
        (!self.by_turns).then(|| self.level.beat_ms() - self.since_beat_ms)
    }

    pub fn can_step(&self, dir: Dir) -> bool {
        self.map.open.has(self.player.step(dir))
    }

    /// Moves the player, or with `None` lets a turn pass. A bump costs no move.
    pub fn step(&mut self, dir: Option<Dir>) -> Step {
        if self.outcome().is_none() {
            let next = dir.map_or(self.player, |dir| self.player.step(dir));
            if !self.map.open.has(next) {
                return if self.size().contains(next) { Step::HitWall } else { Step::AtEdge };
            }
            let ends_turn = self.moves_to_beat() == Some(1);
            self.player = next;
            self.moves = self.moves.saturating_add(1);
            if ends_turn {
                self.beat();
            }
        }
        match (self.outcome(), dir) {
            (Some(Outcome::Won), _) => Step::Found,
            (Some(Outcome::Lost), _) => Step::Caught,
            (None, Some(_)) => Step::Moved,
            (None, None) => Step::Waited,
        }
    }

    /// Lets time pass. The beats depend only on its sum, not on how it is sliced.
    pub fn pass_time(&mut self, ms: u32) {
        if self.by_turns || self.outcome().is_some() {
            return;
        }
        self.since_beat_ms += ms;
        while self.since_beat_ms >= self.level.beat_ms() {
            self.since_beat_ms -= self.level.beat_ms();
            self.beat();
        }
    }
}

impl Game for Hunt {
    fn size(&self) -> Size {
        self.map.open.size()
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.player == self.map.treasure { Some(Outcome::Won) } else { self.captor().map(|_| Outcome::Lost) }
    }

    fn focus(&self) -> Pos {
        self.player
    }

    fn moves(&self) -> u32 {
        self.moves
    }

    fn par(&self) -> Option<u32> {
        search::shortest(&self.map.open, self.map.player, &[self.map.treasure]).map(|route| route.len() as u32)
    }

    fn fingerprint(&self) -> Option<Seed> {
        Some(self.expedition.map_or_else(|| Seed(self.map.open.fingerprint()), |expedition| expedition.seed))
    }

    fn restart(&mut self) {
        *self = match self.expedition {
            Some(expedition) => Expedition::new(expedition.seed).deal(),
            None => Hunt { by_turns: self.by_turns, ..Hunt::new(self.map.clone(), self.level, self.seed) },
        };
    }
}
