//! A run as it is stored.

use serde::{Deserialize, Serialize};

use super::enemies::{Enemy, Species};
use super::map::{Lair, MOST_COINS, MOST_GEMS, MOST_LAMPS, Map};
use super::relics::Relic;
use super::rules::{Expedition, LIVES, Spec};
use super::walker::Walker;
use super::world::{End, World};
use crate::engine::game::{Game, InvalidSave};
use crate::grid::Pos;

const MOST_ENEMIES: usize = 16;
const SLOWEST_PACE: u32 = 20;
const LAST_POSSIBLE_ROUND: u32 = 100_000;

/// The fields of a save, which `docs/storage.md` describes.
#[derive(Serialize, Deserialize)]
pub struct Data {
    spec: Spec,
    world: World,
    lives: u32,
    earlier_points: u32,
    earlier_steps: u32,
    has_gone_home: bool,
}

impl From<&Expedition> for Data {
    fn from(run: &Expedition) -> Data {
        let Expedition {
            spec,
            world,
            lives,
            earlier_points,
            earlier_steps,
            has_gone_home,
        } = run.clone();
        Data {
            spec,
            world,
            lives,
            earlier_points,
            earlier_steps,
            has_gone_home,
        }
    }
}

impl TryFrom<Data> for Expedition {
    type Error = InvalidSave;

    fn try_from(
        Data {
            spec,
            world,
            lives,
            earlier_points,
            earlier_steps,
            has_gone_home,
        }: Data,
    ) -> Result<Expedition, InvalidSave> {
        check_map(&world.map)?;
        check_world(&world)?;
        let run = Expedition {
            spec,
            world,
            lives,
            earlier_points,
            earlier_steps,
            has_gone_home,
        };
        let is_caught = matches!(run.world.end, Some(End::Caught(_)));
        let most_lives = LIVES + run.world.relics.strength(Relic::Heart);
        let is_sound = lives <= most_lives
            && (lives > 0 || is_caught)
            && (!has_gone_home || run.can_go_home())
            && spec.round.is_none_or(|round| round == run.round());
        if is_sound {
            Ok(run)
        } else {
            Err(InvalidSave::Inconsistent)
        }
    }
}

fn check_map(map: &Map) -> Result<(), InvalidSave> {
    if !Expedition::INFO.admits(map.open.size()) {
        return Err(InvalidSave::Size);
    }
    let is_loop = |track: &[Pos]| {
        track.len() >= 4
            && track
                .iter()
                .zip(track.iter().cycle().skip(1))
                .all(|(cell, next)| cell.distance(*next) == 1)
    };
    let is_sound = |Lair {
                        species,
                        cell,
                        track,
                    }: &Lair| match species {
        Species::Ghost => map.open.size().contains(*cell) && track.is_empty(),
        Species::Snake => {
            track.contains(cell) && is_loop(track) && track.len() <= map.open.size().area()
        }
        Species::Imp | Species::Bat => {
            map.open.has(*cell) && map.ways(*cell).next().is_some() && track.is_empty()
        }
    };
    let tracks = map.lairs.iter().flat_map(|lair| &lair.track);
    let mut cells = [&map.start, &map.chest]
        .into_iter()
        .chain(&map.gems)
        .chain(&map.lamps)
        .chain(map.lines.iter().flatten())
        .chain(tracks);
    if !cells.all(|&cell| map.open.has(cell)) || !map.lairs.iter().all(is_sound) {
        return Err(InvalidSave::Misplaced);
    }
    let is_within_limits = (1..=LAST_POSSIBLE_ROUND).contains(&map.round)
        && map.gems.len() <= MOST_GEMS
        && map.coins().count() <= MOST_COINS
        && map.lamps.len() <= MOST_LAMPS
        && map.lairs.len() <= MOST_ENEMIES;
    if is_within_limits {
        Ok(())
    } else {
        Err(InvalidSave::Inconsistent)
    }
}

fn check_world(world: &World) -> Result<(), InvalidSave> {
    let map = &world.map;
    let has_captor = |end| {
        if let End::Caught(index) = end {
            index < map.lairs.len()
        } else {
            true
        }
    };
    let is_paced = |walker: &Walker| walker.done < walker.pace && walker.pace <= SLOWEST_PACE;
    let is_sound = world.enemies.len() == map.lairs.len()
        && world.end.is_none_or(has_captor)
        && world.relics.is_sound()
        && world.shields <= world.relics.strength(Relic::Shield)
        && world.taken.gems >> map.gems.len() == 0
        && world
            .enemies
            .iter()
            .map(|enemy| &enemy.walker)
            .chain([&world.hero])
            .all(is_paced);
    if !is_sound {
        return Err(InvalidSave::Inconsistent);
    }
    let is_placed = |(Enemy { walker, next, .. }, lair): (&Enemy, &Lair)| {
        let can_be_on = |cell| {
            if lair.species == Species::Ghost {
                map.open.size().contains(cell)
            } else {
                map.open.has(cell)
            }
        };
        [walker.cell, walker.ahead(), walker.ahead().step(*next)]
            .into_iter()
            .all(can_be_on)
    };
    let is_hero_placed = map.open.has(world.hero.cell)
        && (world.hero.is_on_cell() || map.open.has(world.hero.ahead()));
    if is_hero_placed && world.enemies.iter().zip(&map.lairs).all(is_placed) {
        Ok(())
    } else {
        Err(InvalidSave::Misplaced)
    }
}
