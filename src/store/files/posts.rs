//! Micromouse drawings: posts, with `-` and `|` for the walls between them.

use super::block::{Alphabet, Line};
use super::drawn::{cut, mark, unindent};
use super::sketch::{Sketch, Tile};
use super::{Cause, Fault, Form};
use crate::games::Kind;

const ALPHABET: Alphabet = Alphabet { allows: |symbol| is_wall(symbol) || mark(symbol).is_some(), requires: is_wall };

fn is_post(symbol: char) -> bool {
    matches!(symbol, 'o' | '+')
}

fn is_wall(symbol: char) -> bool {
    is_post(symbol) || matches!(symbol, '-' | '|')
}

pub fn rows(lines: &[Line]) -> usize {
    ALPHABET.count_rows(lines)
}

pub fn read(lines: &[Line]) -> Result<Sketch, Fault> {
    let mut rows = cut(ALPHABET.find(lines)?.0);
    // A rule of dashes under a title has no posts.
    let top = rows.iter().position(|(_, symbols)| symbols.iter().copied().any(is_post)).ok_or(Cause::NotABoard)?;
    rows.drain(..top);
    unindent(&mut rows);

    let pitch = rows[0].1.iter().skip(1).position(|&symbol| is_post(symbol)).ok_or(Cause::NotABoard)? + 1;
    let rooms = (rows.iter().map(|(_, symbols)| symbols.len()).max().unwrap_or(1) - 1).div_ceil(pitch);
    let mut sketch = Sketch::blank(Form::Drawing, Kind::Maze, 2 * rooms + 1, rows.len())?;
    let tile = |symbols: &[char]| match symbols.iter().find_map(|&symbol| mark(symbol)) {
        Some(mark) => Ok(mark),
        None => Ok(if symbols.iter().copied().any(is_wall) { Tile::Blocked } else { Tile::Open }),
    };
    for (y, (line, symbols)) in rows.iter().enumerate() {
        // Each post's column is a tile, and so is all that lies between two posts.
        sketch.set_row(y, line, &mut symbols.chunks(pitch).flat_map(|span| [tile(&span[..1]), tile(&span[1..])]))?;
    }
    Ok(sketch)
}
