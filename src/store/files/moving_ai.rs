//! The map format of the Moving AI pathfinding benchmarks.

use super::block::Line;
use super::sketch::{Sketch, Tile};
use super::{Cause, Fault, Form};
use crate::games::Kind;

/// `None` if there is no such header.
pub fn read(lines: &[Line]) -> Option<Result<Sketch, Fault>> {
    let begins = |line: &Line, word: &str| line.words().next().is_some_and(|first| first.eq_ignore_ascii_case(word));
    let map = lines.iter().position(|line| begins(line, "map") && line.words().count() == 1 && line.number > 2)?;
    let field = |name: &str| lines[..map].iter().rfind(|line| begins(line, name));
    Some(read_rows(field("width")?, field("height")?, &lines[map + 1..]))
}

fn read_rows(width: &Line, height: &Line, rest: &[Line]) -> Result<Sketch, Fault> {
    let value = |line: &Line| line.words().nth(1).and_then(|word| word.parse().ok()).ok_or(Cause::Header.at(line));
    let (w, h) = (value(width)?, value(height)?);
    let mut sketch = Sketch::blank(Form::MovingAi, Kind::Maze, w, h)?;

    let is_note =
        |line: &&Line| line.symbols().filter(|&symbol| tile(symbol).is_err()).count() * 2 > line.symbols().count();
    let rows: Vec<&Line> = rest.iter().filter(|line| !line.is_blank()).take_while(|line| !is_note(line)).collect();
    for (y, line) in rows.iter().enumerate().take(h) {
        if line.symbols().count() != w {
            return Err(Cause::RowLength(line.symbols().count(), w).at(line));
        }
        sketch.set_row(y, line, &mut line.symbols().map(tile))?;
    }
    if rows.len() == h { Ok(sketch) } else { Err(Cause::Header.at(height)) }
}

fn tile(symbol: char) -> Result<Tile, char> {
    match symbol {
        '.' | 'G' | 'S' => Ok(Tile::Open),
        '@' | 'O' | 'T' | 'W' => Ok(Tile::Blocked),
        _ => Err(symbol),
    }
}
