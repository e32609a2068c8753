//! The map format of the Moving AI pathfinding benchmarks.

use crate::engine::files::{self, ImportError, Line, ParsedGrid, TextForm, Tile};
use crate::engine::game::Game;
use crate::games::maze::{Maze, text};

/// The lines that give a map's size, and those after its header.
struct Header<'a> {
    width: &'a Line<'a>,
    height: &'a Line<'a>,
    rest: &'a [Line<'a>],
}

fn header<'a>(lines: &'a [Line<'a>]) -> Option<Header<'a>> {
    let begins = |line: &Line, word: &str| {
        line.words()
            .next()
            .is_some_and(|first| first.eq_ignore_ascii_case(word))
    };
    let map = lines
        .iter()
        .position(|line| begins(line, "map") && line.words().count() == 1 && line.number > 2)?;
    let field = |name: &str| lines[..map].iter().rfind(|line| begins(line, name));
    Some(Header {
        width: field("width")?,
        height: field("height")?,
        rest: &lines[map + 1..],
    })
}

pub fn claim(lines: &[Line]) -> usize {
    header(lines).map_or(0, |_| TextForm::CERTAIN)
}

pub fn read(lines: &[Line]) -> Result<ParsedGrid, ImportError> {
    let Header {
        width,
        height,
        rest,
    } = header(lines).ok_or(files::text::NOT_A_BOARD)?;
    let value = |line: &Line| {
        line.words()
            .nth(1)
            .and_then(|word| word.parse().ok())
            .ok_or(line.error(files::text::HEADER))
    };
    let (w, h) = (value(width)?, value(height)?);
    let mut grid = ParsedGrid::blank(text::READ_AS_MOVING_AI, Maze::INFO, w, h)?;

    let is_note = |line: &&Line| {
        line.symbols()
            .filter(|&symbol| tile(symbol).is_err())
            .count()
            * 2
            > line.symbols().count()
    };
    let rows: Vec<&Line> = rest
        .iter()
        .filter(|line| !line.is_blank())
        .take_while(|line| !is_note(line))
        .collect();
    for (y, line) in rows.iter().enumerate().take(h) {
        if line.symbols().count() != w {
            return Err(ImportError::row_length(line.symbols().count(), w).at(line));
        }
        grid.set_row(y, line, &mut line.symbols().map(tile))?;
    }
    if rows.len() == h {
        Ok(grid)
    } else {
        Err(height.error(files::text::HEADER))
    }
}

fn tile(symbol: char) -> Result<Tile, char> {
    match symbol {
        '.' | 'G' | 'S' => Ok(Tile::Open),
        '@' | 'O' | 'T' | 'W' => Ok(Tile::Blocked),
        _ => Err(symbol),
    }
}
