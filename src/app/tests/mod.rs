//! The whole app, run natively: several tabs, a disk that can fill, and a worker and a database that can be late.

/// The contents of a view, which must be of this variant.
macro_rules! pick {
    ($view:expr, $variant:path) => {
        match $view {
            $variant(contents) => contents,
            other => panic!("another view is showing: {other:?}"),
        }
    };
}

mod analysis;
mod assisted;
mod backups;
mod challenge_tables;
mod challenges;
mod dailies;
mod disk;
mod expedition;
mod fixtures;
mod fourth_game;
mod heist;
mod history;
mod items;
mod jobs;
mod lab;
mod logs;
mod losses;
mod navigation;
mod no_loss;
mod parts;
mod replays;
mod results;
mod review;
mod saving;
mod setup;
mod sharing;
mod statements;
mod tab;
mod true_records;
mod unmeant;
mod warnings;

use std::rc::Rc;

use disk::Disk;
use tab::{Tab, daily_maze};

use super::*;
use crate::engine::game::Kind;
use crate::engine::{AttemptId, Date};
use crate::games;
use crate::store::Key;

const MAZE: &str = "#/maze?w=11&h=11&level=natural&algo=backtracker&seed=1";
const OTHER_MAZE: &str = "#/maze?w=11&h=11&level=natural&algo=backtracker&seed=2";
const TODAY: Date = Date::new(2030, 3, 2);

fn kind(word: &str) -> Kind {
    games::find(word).unwrap()
}

fn moves_of(games: &[(Key, u32)]) -> Vec<u32> {
    games.iter().map(|&(_, moves)| moves).collect()
}

/// Stores a won maze as version 1 of the app did.
fn write_old_record(disk: &Disk, id: u64) {
    let json = format!(
        r##"{{"version":1,"game":"maze","sort":"#/maze?w=5&h=5&level=easy&algo=prim","board":"{id}","daily":null,"at":{id},"elapsed_ms":900,"actions":6,"assisted":false,"won":true,"moves":6,"par":6,"score":null}}"##
    );
    disk.set(&Key::Record(AttemptId(id)).name(), &json).unwrap();
}
