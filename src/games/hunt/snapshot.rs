//! A hunt as it is stored.

use serde::{Deserialize, Serialize};

use super::{Enemy, Expedition, Hunt, Level, Map};
use crate::games::{Flaw, Kind};
use crate::grid::{Mask, Pos, Seed};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    open: Mask,
    treasure: Pos,
    start: Pos,
    player: Pos,
    /// Where the enemies began, in the order in which they step.
    lairs: Vec<Pos>,
    enemies: Vec<Pos>,
    /// The first this many enemies are chasers.
    chasers: u32,
    level: Level,
    by_turns: bool,
    expedition: Option<Expedition>,
    seed: Seed,
    moves: u32,
    beats: u32,
    since_beat_ms: u32,
}

impl Hunt {
    pub fn from_map(map: Map, level: Level, seed: Seed) -> Result<Hunt, Flaw> {
        Flaw::Size.unless(Kind::Hunt.admits(map.open.size()))?;
        check_places(&map, map.player, &map.enemies)?;
        Flaw::Inconsistent.unless(map.player != map.treasure)?;
        Ok(Hunt::new(map, level, seed))
    }

    pub fn snapshot(&self) -> Snapshot {
        let places = |enemies: &[Enemy]| enemies.iter().map(|enemy| enemy.at).collect();
        Snapshot {
            open: self.map.open.clone(),
            treasure: self.map.treasure,
            start: self.map.player,
            player: self.player,
            lairs: places(&self.map.enemies),
            enemies: places(&self.enemies),
            chasers: self.enemies.iter().filter(|enemy| enemy.chases).count() as u32,
            level: self.level,
            by_turns: self.by_turns,
            expedition: self.expedition,
            seed: self.seed,
            moves: self.moves,
            beats: self.beats,
            since_beat_ms: self.since_beat_ms,
        }
    }

    pub fn restore(snapshot: Snapshot) -> Result<Hunt, Flaw> {
        let Snapshot { open, treasure, start, player, chasers, level, by_turns, expedition, .. } = snapshot;
        let Snapshot { seed, moves, beats, since_beat_ms, .. } = snapshot;
        let enemies_at = |places: &[Pos]| -> Vec<Enemy> {
            places.iter().zip(0..).map(|(&at, index)| Enemy { at, chases: index < chasers }).collect()
        };
        let map = Map { open, treasure, player: start, enemies: enemies_at(&snapshot.lairs) };
        let enemies = enemies_at(&snapshot.enemies);

        check_places(&map, player, &enemies)?;
        Flaw::Inconsistent.unless(enemies.len() == map.enemies.len() && since_beat_ms < level.beat_ms())?;
        Flaw::Inconsistent.unless(expedition.is_none_or(|expedition| expedition.is_sound()))?;
        Ok(Hunt {
            by_turns,
            expedition,
            player,
            enemies,
            moves,
            beats,
            since_beat_ms,
            ..Hunt::from_map(map, level, seed)?
        })
    }
}

fn check_places(map: &Map, player: Pos, enemies: &[Enemy]) -> Result<(), Flaw> {
    Flaw::Misplaced.unless(map.open.has(player) && map.open.has(map.treasure))?;
    let mut free = map.open.clone();
    free.set(map.treasure, false);
    enemies.iter().try_for_each(|enemy| {
        Flaw::Misplaced.unless(free.has(enemy.at))?;
        free.set(enemy.at, false);
        Ok(())
    })
}
