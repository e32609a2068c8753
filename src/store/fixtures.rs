//! Stored data from each released format, which every later release must open whole.

use super::*;
use crate::games::mines::Cell;
use crate::games::{Board, Game, Kind};
use crate::grid::Pos;

const MAZE: &str = include_str!("../../tests/fixtures/v1/maze.json");
const HUNT: &str = include_str!("../../tests/fixtures/v1/hunt.json");
const MINES: &str = include_str!("../../tests/fixtures/v1/mines.json");
const BACKUP: &str = include_str!("../../tests/fixtures/v1/backup.json");

#[test]
fn version_1_saves_lose_nothing() {
    for json in [MAZE, HUNT, MINES] {
        let Save { name, saved_at, attempt, board } = Save::read(json).unwrap();
        assert_eq!(Save::write(name.as_deref(), saved_at, &attempt, &board), json);
    }
}

#[test]
fn version_1_games_stand_as_they_did() {
    let boards = [MAZE, HUNT, MINES].map(|json| Save::read(json).unwrap().board);
    let [Board::Maze(maze), Board::Hunt(mut hunt), Board::Mines(mines)] = boards else {
        panic!("the games are mixed up");
    };
    assert_eq!((maze.focus(), maze.moves(), maze.seen().is_some()), (Pos::new(3, 3), 11, true));
    assert_eq!([0, 3].map(|x| mines.cell(Pos::new(x, 0))), [Cell::Flag, Cell::Question]);

    // A hunt's future is part of its save.
    hunt.pass_time(5000);
    assert_eq!(
        hunt.enemies().iter().map(|enemy| (enemy.at.x, enemy.at.y)).collect::<Vec<_>>(),
        [(8, 0), (4, 5), (1, 2), (5, 6)]
    );
}

#[test]
fn a_version_1_backup_merges_whole() {
    let shelf = Shelf(Box::new(Memory::default()));
    Backup::read(BACKUP).unwrap().merge_into(&shelf).unwrap();
    assert_eq!(shelf.slots().iter().filter(|slot| slot.save.is_ok()).count(), 6);
    assert_eq!(Summary::of(&Records::load(&shelf).of_game(Kind::Hunt)).best_score, Some(100));
    assert!(Settings::load(&shelf).is_on(Toggle::Questions));
}
