//! A hunt being played.

use serde::{Deserialize, Serialize};

use super::generate::generate;
use super::{Level, Mode, OldExpedition, Spec};
use crate::engine::game::{Outcome, Refusal, Rules, Unlogged};
use crate::engine::{Fingerprint, game};
use crate::grid::{Dir, Mask, Pos, Seed, Size, search};

/// A piece that catches the player.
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

/// Whatever changes a hunt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// By turns, every few of these and of waits bring a beat with them.
    Step(Dir),
    /// Lets a turn pass.
    Wait,
    /// The enemies step by the clock.
    Beat,
    NextRound,
}

/// Where the pieces were before a move.
#[derive(Debug, PartialEq)]
pub struct Event {
    pub player_from: Pos,
    /// `None` if the enemies stood still.
    pub enemies_from: Option<Vec<Pos>>,
}

/// A map, and where everyone on it is now.
#[derive(Clone, Debug, PartialEq)]
pub struct Hunt {
    pub(super) map: Map,
    pub(super) level: Level,
    pub(super) by_turns: bool,
    pub(super) expedition: Option<OldExpedition>,
    /// With `beats`, this decides every step that the enemies take.
    pub(super) seed: Seed,
    pub(super) player: Pos,
    pub(super) enemies: Vec<Enemy>,
    pub(super) moves: u32,
    pub(super) beats: u32,
    /// Time since the enemies last stepped, when they move by the clock.
    pub(super) since_beat_ms: Unlogged<u32>,
    /// The moves of an expedition's earlier rounds.
    pub(super) earlier_moves: Unlogged<u32>,
}

impl Move {
    /// `None` unless it is a step.
    pub fn dir(self) -> Option<Dir> {
        match self {
            Move::Step(dir) => Some(dir),
            _ => None,
        }
    }
}

impl Hunt {
    pub fn deal(spec: &Spec) -> Hunt {
        if spec.mode == Mode::OldExpedition {
            return OldExpedition::new(spec.seed).deal();
        }
        let map = generate(spec.size, spec.level, 0, spec.seed);
        Hunt {
            by_turns: spec.mode == Mode::Turns,
            ..Hunt::new(map, spec.level, spec.seed)
        }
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
            since_beat_ms: Unlogged::new(0),
            earlier_moves: Unlogged::new(0),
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

    /// The index of the enemy that caught the player.
    pub fn captor(&self) -> Option<usize> {
        self.enemies
            .iter()
            .position(|enemy| enemy.at == self.player)
    }

    /// `None` unless the enemies move by turns.
    pub fn moves_to_beat(&self) -> Option<u32> {
        self.by_turns.then(|| {
            self.level.tuning().moves_per_beat - self.moves % self.level.tuning().moves_per_beat
        })
    }

    /// `None` unless the enemies move by the clock.
    pub fn ms_to_beat(&self) -> Option<u32> {
        (!self.by_turns).then(|| self.level.tuning().beat_ms - self.since_beat_ms.get())
    }

    pub fn can_step(&self, dir: Dir) -> bool {
        self.map.open.has(self.player.step(dir))
    }

    /// Lets time pass, and returns whether a [`Move::Beat`] has fallen due. After a stall only one does, so that the
    /// enemies never take several steps unseen.
    pub fn run_beat_timer(&self, ms: u32) -> bool {
        if self.by_turns || self.outcome().is_some() {
            return false;
        }
        let beat_ms = self.level.tuning().beat_ms;
        let passed = self.since_beat_ms.get() + ms.min(beat_ms);
        self.since_beat_ms.set(passed % beat_ms);
        passed >= beat_ms
    }

    /// Counts a move of the player's, and returns whether it ends a turn.
    fn move_player(&mut self, to: Pos) -> Result<bool, Refusal> {
        if !self.size().contains(to) {
            return Err(Refusal::OffBoard);
        }
        if !self.map.open.has(to) {
            return Err(Refusal::Blocked);
        }
        let ends_turn = self.moves_to_beat() == Some(1);
        self.player = to;
        self.moves = self.moves.saturating_add(1);
        Ok(ends_turn)
    }
}

impl Rules for Hunt {
    type Move = Move;
    type Event = Event;

    fn apply(&mut self, action: &Move) -> Result<Event, Refusal> {
        let mut event = Event {
            player_from: self.player,
            enemies_from: None,
        };
        let is_beat = match *action {
            Move::NextRound => {
                *self = Hunt {
                    earlier_moves: Unlogged::new(self.moves()),
                    ..self.next_round().ok_or(Refusal::NotNow)?
                };
                false
            }
            _ if self.outcome().is_some() => return Err(Refusal::GameOver),
            Move::Step(dir) => self.move_player(self.player.step(dir))?,
            Move::Wait if self.by_turns => self.move_player(self.player)?,
            Move::Beat if !self.by_turns => true,
            Move::Wait | Move::Beat => return Err(Refusal::NotNow),
        };
        if is_beat && self.outcome().is_none() {
            event.enemies_from = Some(self.enemies.iter().map(|enemy| enemy.at).collect());
            self.beat();
        }
        Ok(event)
    }

    fn size(&self) -> Size {
        self.map.open.size()
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.player == self.map.treasure {
            Some(Outcome::Won)
        } else {
            self.captor().map(|_| Outcome::Lost)
        }
    }

    fn focus(&self) -> Pos {
        self.player
    }

    fn is_over(&self) -> bool {
        self.outcome().is_some() && !self.has_next_round()
    }

    fn is_begun(&self) -> bool {
        self.moves > 0 || self.expedition.is_some_and(|run| run != run.start())
    }

    fn score(&self) -> Option<u32> {
        self.expedition().map(|run| run.score)
    }

    fn moves(&self) -> u32 {
        self.earlier_moves.get().saturating_add(self.moves)
    }

    fn take_turns(&mut self) {
        self.by_turns = true;
    }

    fn par(&self) -> Option<u32> {
        search::shortest(&self.map.open, self.map.player, &[self.map.treasure])
            .map(|route| route.len() as u32)
    }

    fn share_done(&self) -> Option<u16> {
        let left = |from: Pos| from.distance(self.map.treasure);
        self.expedition
            .is_none()
            .then(|| game::share_done(left(self.focus()), left(self.map.player)))
    }

    fn fingerprint(&self) -> Option<Fingerprint> {
        if let Some(expedition) = self.expedition {
            return Some(Fingerprint(expedition.seed.0));
        }
        let Map {
            open,
            treasure,
            player,
            enemies,
        } = &self.map;
        let posts: Vec<Pos> = enemies.iter().map(|enemy| enemy.at).collect();
        Some(Fingerprint::of(open, &(player, treasure, posts)))
    }

    fn restart(&mut self) {
        *self = match self.expedition {
            Some(expedition) => expedition.start().deal(),
            None => Hunt {
                by_turns: self.by_turns,
                ..Hunt::new(self.map.clone(), self.level, self.seed)
            },
        };
    }
}
