//! Stored data from each released format, which every later release must open whole.

use super::*;
use crate::engine::game::Rules;
use crate::games::hunt::Hunt;
use crate::games::hunt::tests::pass_time;
use crate::games::maze::Maze;
use crate::games::mines::{Cell, Mines};
use crate::grid::Pos;

const MAZE: &str = include_str!("../../tests/fixtures/v1/maze.json");
const HUNT: &str = include_str!("../../tests/fixtures/v1/hunt.json");
const MINES: &str = include_str!("../../tests/fixtures/v1/mines.json");

#[test]
fn version_1_saves_lose_nothing() {
    for json in [MAZE, HUNT, MINES] {
        let migrated = json.replace("mode=expedition", "mode=old-expedition");
        assert_eq!(Save::read(json).unwrap().to_json(), migrated);
    }
}

#[test]
fn a_pointers_path_is_read_and_written_as_it_is_stored() {
    let json = format!(
        "{},\"path\":\"AgAICOgHOEg\"}}",
        MINES.strip_suffix('}').unwrap()
    );
    let save = Save::read(&json).unwrap();
    assert_eq!(
        (
            save.path.length(),
            save.path.during(0..=999).count(),
            save.to_json()
        ),
        (5.0, 1, json)
    );
}

#[test]
fn version_1_games_stand_as_they_did() {
    let boards = [MAZE, HUNT, MINES].map(|json| Save::read(json).unwrap().board);
    let maze = boards[0].downcast::<Maze>().unwrap();
    let mut hunt = boards[1].downcast::<Hunt>().unwrap().clone();
    let mines = boards[2].downcast::<Mines>().unwrap();
    assert_eq!(
        (maze.focus(), maze.moves(), maze.seen().is_some()),
        (Pos::new(3, 3), 11, true)
    );
    assert_eq!(
        [0, 3].map(|x| mines.cell(Pos::new(x, 0))),
        [Cell::Flag, Cell::Question]
    );

    // A hunt's future is part of its save.
    pass_time(&mut hunt, 5000);
    assert_eq!(
        hunt.enemies()
            .iter()
            .map(|enemy| (enemy.at.x, enemy.at.y))
            .collect::<Vec<_>>(),
        [(8, 0), (4, 5), (1, 2), (5, 6)]
    );
}
