//! Micromouse drawings: posts, with `-` and `|` for the walls between them.

use super::drawing::{cut, mark, unindent};
use crate::engine::files::{self, Alphabet, ImportError, Line, ParsedGrid, Tile};
use crate::engine::game::Game;
use crate::games::maze::{Maze, text};

const ALPHABET: Alphabet = Alphabet {
    allows: |symbol| is_wall(symbol) || mark(symbol).is_some(),
    requires: is_wall,
};

fn is_post(symbol: char) -> bool {
    matches!(symbol, 'o' | '+')
}

fn is_wall(symbol: char) -> bool {
    is_post(symbol) || matches!(symbol, '-' | '|')
}

pub fn rows(lines: &[Line]) -> usize {
    ALPHABET.count_rows(lines)
}

pub fn read(lines: &[Line]) -> Result<ParsedGrid, ImportError> {
    let mut rows = cut(ALPHABET.find(lines)?.0);
    // A rule of dashes under a title has no posts.
    let top = rows
        .iter()
        .position(|(_, symbols)| symbols.iter().copied().any(is_post))
        .ok_or(files::text::NOT_A_BOARD)?;
    rows.drain(..top);
    unindent(&mut rows);

    let pitch = rows[0]
        .1
        .iter()
        .skip(1)
        .position(|&symbol| is_post(symbol))
        .ok_or(files::text::NOT_A_BOARD)?
        + 1;
    let rooms = (rows
        .iter()
        .map(|(_, symbols)| symbols.len())
        .max()
        .unwrap_or(1)
        - 1)
    .div_ceil(pitch);
    let mut grid = ParsedGrid::blank(text::READ_AS_DRAWING, Maze::INFO, 2 * rooms + 1, rows.len())?;
    let tile = |symbols: &[char]| match symbols.iter().find_map(|&symbol| mark(symbol)) {
        Some(mark) => Ok(mark),
        None => Ok(if symbols.iter().copied().any(is_wall) {
            Tile::Blocked
        } else {
            Tile::Open
        }),
    };
    for (y, (line, symbols)) in rows.iter().enumerate() {
        // Each post's column is a tile, and so is all that lies between two posts.
        grid.set_row(
            y,
            line,
            &mut symbols
                .chunks(pitch)
                .flat_map(|span| [tile(&span[..1]), tile(&span[1..])]),
        )?;
    }
    Ok(grid)
}
