//! A hunt as it is stored.

use serde::{Deserialize, Serialize};

use super::{Enemy, Hunt, Level, Map, OldExpedition};
use crate::engine::game::{Game, InvalidSave, Unlogged};
use crate::grid::{Mask, Pos, Seed};

/// The fields of a save, which `docs/storage.md` describes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Data {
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
    expedition: Option<OldExpedition>,
    seed: Seed,
    moves: u32,
    beats: u32,
    since_beat_ms: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    earlier_moves: Option<u32>,
}

impl Hunt {
    pub fn from_map(map: Map, level: Level, seed: Seed) -> Result<Hunt, InvalidSave> {
        if !Hunt::INFO.admits(map.open.size()) {
            return Err(InvalidSave::Size);
        }
        check_places(&map, map.player, &map.enemies)?;
        let is_beset = map.enemies.iter().any(|enemy| enemy.at == map.player);
        if map.player == map.treasure || is_beset {
            return Err(InvalidSave::Inconsistent);
        }
        Ok(Hunt::new(map, level, seed))
    }
}

fn check_places(map: &Map, player: Pos, enemies: &[Enemy]) -> Result<(), InvalidSave> {
    if !map.open.has(player) || !map.open.has(map.treasure) {
        return Err(InvalidSave::Misplaced);
    }
    let mut free = map.open.clone();
    free.set(map.treasure, false);
    enemies.iter().try_for_each(|enemy| {
        if !free.has(enemy.at) {
            return Err(InvalidSave::Misplaced);
        }
        free.set(enemy.at, false);
        Ok(())
    })
}

impl From<&Hunt> for Data {
    fn from(hunt: &Hunt) -> Data {
        let places = |enemies: &[Enemy]| enemies.iter().map(|enemy| enemy.at).collect();
        Data {
            open: hunt.map.open.clone(),
            treasure: hunt.map.treasure,
            start: hunt.map.player,
            player: hunt.player,
            lairs: places(&hunt.map.enemies),
            enemies: places(&hunt.enemies),
            chasers: hunt.enemies.iter().filter(|enemy| enemy.chases).count() as u32,
            level: hunt.level,
            by_turns: hunt.by_turns,
            expedition: hunt.expedition,
            seed: hunt.seed,
            moves: hunt.moves,
            beats: hunt.beats,
            since_beat_ms: hunt.since_beat_ms.get(),
            earlier_moves: Some(hunt.earlier_moves.get()).filter(|&moves| moves > 0),
        }
    }
}

impl TryFrom<Data> for Hunt {
    type Error = InvalidSave;

    fn try_from(data: Data) -> Result<Hunt, InvalidSave> {
        let Data {
            open,
            treasure,
            start,
            player,
            chasers,
            level,
            by_turns,
            expedition,
            ..
        } = data;
        let Data {
            seed,
            moves,
            beats,
            since_beat_ms,
            ..
        } = data;
        let enemies_at = |places: &[Pos]| -> Vec<Enemy> {
            places
                .iter()
                .zip(0..)
                .map(|(&at, index)| Enemy {
                    at,
                    chases: index < chasers,
                })
                .collect()
        };
        let map = Map {
            open,
            treasure,
            player: start,
            enemies: enemies_at(&data.lairs),
        };
        let enemies = enemies_at(&data.enemies);

        check_places(&map, player, &enemies)?;
        if enemies.len() != map.enemies.len() || since_beat_ms >= level.tuning().beat_ms {
            return Err(InvalidSave::Inconsistent);
        }
        if !expedition.is_none_or(|expedition| expedition.is_sound()) {
            return Err(InvalidSave::Inconsistent);
        }
        Ok(Hunt {
            by_turns,
            expedition,
            player,
            enemies,
            moves,
            beats,
            since_beat_ms: Unlogged::new(since_beat_ms),
            earlier_moves: Unlogged::new(data.earlier_moves.unwrap_or(0)),
            ..Hunt::from_map(map, level, seed)?
        })
    }
}
