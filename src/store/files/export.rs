//! Boards as text, and Minesweeper boards as MBF.

use crate::games::hunt::Hunt;
use crate::games::maze::Plan;
use crate::games::{Board, Game, Keyword};
use crate::grid::{Mask, Pos, Size};

/// `None` for a Minesweeper board whose mines are not laid yet.
pub fn text(board: &Board) -> Option<String> {
    match board {
        Board::Maze(maze) => Some(maze_text(maze.plan())),
        Board::Hunt(hunt) => Some(hunt_text(hunt)),
        Board::Mines(game) => {
            game.field().map(|field| draw(game.size(), &|cell| if field.mines().has(cell) { '*' } else { '.' }))
        }
    }
}

pub fn mbf(mines: &Mask) -> Vec<u8> {
    let [high, low] = (mines.count() as u16).to_be_bytes();
    let header = [mines.size().w as u8, mines.size().h as u8, high, low];
    header.into_iter().chain(mines.iter().flat_map(|mine| [mine.x as u8, mine.y as u8])).collect()
}

fn maze_text(Plan { open, start, exits }: &Plan) -> String {
    let size @ Size { w, h } = open.size();
    // Spaces along an open edge would be lost to trimming.
    let has_corners =
        [(0, 0), (w - 1, 0), (0, h - 1), (w - 1, h - 1)].into_iter().all(|corner| !open.has(corner.into()));
    let exits = Mask::of(size, exits.iter().copied());
    draw(size, &|tile| match open.has(tile) {
        false => '#',
        true if tile == *start => 'S',
        true if exits.has(tile) => 'E',
        true if has_corners => ' ',
        true => '.',
    })
}

/// A finished hunt has two pieces on one cell, which digits cannot show, so it is written as it began.
fn hunt_text(hunt: &Hunt) -> String {
    let map = hunt.map();
    let (player, enemies) =
        if hunt.outcome().is_some() { (map.player, &map.enemies[..]) } else { (hunt.focus(), hunt.enemies()) };
    let digits = draw(hunt.size(), &|cell| match map.open.has(cell) {
        false => '1',
        true if cell == player => '4',
        true if cell == map.treasure => '3',
        true if enemies.iter().any(|enemy| enemy.at == cell) => '2',
        true => '0',
    });
    digits + hunt.level().word() + "\n"
}

fn draw(size: Size, symbol: &dyn Fn(Pos) -> char) -> String {
    let mut text = String::with_capacity(size.area() + usize::from(size.h));
    for cell in size.cells() {
        text.push(symbol(cell));
        if cell.x + 1 == size.w {
            text.push('\n');
        }
    }
    text
}
