//! Helpers that the unit tests share.

use proptest::test_runner::{Config, RngSeed};

use crate::games::hunt::Hunt;
use crate::games::maze::Maze;
use crate::games::mines::Mines;
use crate::games::{Board, Kind};
use crate::grid::{Dice, Seed};
use crate::store::files::{self, Content, Fault, Reading};

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_global_rejects: 100_000,
        ..Config::default()
    }
}

pub fn read(bytes: &[u8], game: Option<Kind>) -> Result<Reading, Fault> {
    files::read(bytes, game, crate::inspect::decode_gbk).map(|content| match content {
        Content::Board(reading) => *reading,
        Content::Json(_) => panic!("not a board"),
    })
}

pub fn board(text: &str) -> Board {
    read(text.as_bytes(), None).unwrap().board
}

pub fn maze(text: &str) -> Maze {
    let Board::Maze(maze) = board(text) else { panic!("not a maze") };
    maze
}

pub fn hunt(text: &str) -> Hunt {
    let Board::Hunt(hunt) = board(text) else { panic!("not a hunt") };
    hunt
}

pub fn mines(text: &str) -> Mines {
    let Board::Mines(mines) = board(text) else { panic!("not Minesweeper") };
    mines
}

/// Damages `bytes` in a few random places.
pub fn mutate(bytes: &[u8], seed: u64) -> Vec<u8> {
    const LIKELY: &[u8] = b"0123456789 \n\r,-#*.SE+|o\"{}[]:&=\x00\xff";
    let (mut bytes, mut dice) = (bytes.to_vec(), Dice::new(Seed(seed)));
    for _ in 0..=dice.below(3) {
        let (at, byte) = (dice.below(bytes.len()), dice.pick(LIKELY).unwrap());
        match dice.below(10) {
            _ if bytes.is_empty() => break,
            0 => bytes.truncate(at),
            1 => drop(bytes.remove(at)),
            2 | 3 => bytes.insert(at, byte),
            _ if bytes[at].is_ascii_digit() => bytes[at] = b'0' + dice.below(10) as u8,
            _ => bytes[at] = byte,
        }
    }
    bytes
}
