//! The map format of the Moving AI pathfinding benchmarks.

use crate::engine::game::Game;
use crate::files::{self, ImportError, Line, Role, Row, SymbolGrid};
use crate::games::maze::{Maze, text};

pub fn read<'a>(lines: &[Line<'a>]) -> Option<Result<SymbolGrid<'a>, ImportError>> {
    let begins = |line: &Line, word: &str| {
        line.words()
            .next()
            .is_some_and(|first| first.eq_ignore_ascii_case(word))
    };
    let map = lines
        .iter()
        .position(|line| begins(line, "map") && line.words().count() == 1 && line.number > 2)?;
    let field = |name: &str| lines[..map].iter().rfind(|line| begins(line, name));
    Some(read_map(
        field("width")?,
        field("height")?,
        &lines[map + 1..],
    ))
}

fn read_map<'a>(width: &Line, height: &Line, rest: &[Line]) -> Result<SymbolGrid<'a>, ImportError> {
    let value = |line: &Line| {
        line.words()
            .nth(1)
            .and_then(|word| word.parse::<u64>().ok())
            .ok_or(line.error(files::text::HEADER))
    };
    let (w, h) = (value(width)?, value(height)?);
    if w.max(h) > u64::from(*Maze::INFO.sides.end()) {
        return Err(Maze::INFO.too_large());
    }
    let rows = rest.iter().filter(|line| !line.is_blank()).map(Row::packed);
    let is_note = |row: &Row| {
        2 * row.cells.iter().filter(|cell| role(cell).is_none()).count() > row.cells.len()
    };
    let rows: Vec<Row> = rows
        .take_while(|row| !is_note(row))
        .take(h as usize + 1)
        .collect();
    if let Some(row) = rows
        .iter()
        .take(h as usize)
        .find(|row| row.cells.len() != w as usize)
    {
        return Err(ImportError::row_length(row.cells.len(), w as usize).on(row.line));
    }
    if rows.len() != h as usize {
        return Err(height.error(files::text::HEADER));
    }
    Ok(SymbolGrid::new(text::READ_AS_MOVING_AI, rows)?.with_roles(role))
}

fn role(symbol: &str) -> Option<Role> {
    match symbol {
        "." | "G" | "S" => Some(Role::Floor),
        "@" | "O" | "T" | "W" => Some(Role::Wall),
        _ => None,
    }
}
