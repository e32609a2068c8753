//! Mazes drawn with one character to a tile.

use crate::engine::files::{self, Alphabet, ImportError, Line, ParsedGrid, Tile, is_separator};
use crate::engine::game::Game;
use crate::games::maze::{Maze, text};

const ALPHABET: Alphabet = Alphabet {
    allows: |symbol| tile(symbol).is_ok(),
    requires: |symbol| mark(symbol).is_none(),
};

pub fn mark(symbol: char) -> Option<Tile> {
    match symbol.to_ascii_uppercase() {
        'S' | 'A' | 'P' | '^' => Some(Tile::Start),
        'E' | 'B' | 'G' | 'F' => Some(Tile::Goal),
        _ => None,
    }
}

fn tile(symbol: char) -> Result<Tile, char> {
    match symbol {
        '#' | '█' | '@' | '%' | '1' | '■' | '▓' => Ok(Tile::Blocked),
        ' ' | '.' | '0' | '·' | '□' => Ok(Tile::Open),
        _ => mark(symbol).ok_or(symbol),
    }
}

pub fn rows(lines: &[Line]) -> usize {
    ALPHABET.count_rows(lines)
}

pub fn read(lines: &[Line]) -> Result<ParsedGrid, ImportError> {
    let mut rows = cut(with_outer_marks(lines, main_part(ALPHABET.find(lines)?.0)?));
    let width = |rows: &[(Line, Vec<char>)]| {
        rows.iter()
            .map(|(_, symbols)| symbols.len())
            .max()
            .unwrap_or(0)
    };
    let widest = width(&rows);

    // A short line over the top wall, such as "#1", is a title.
    let is_wall = |symbols: &[char]| {
        symbols
            .iter()
            .filter(|&&symbol| tile(symbol) == Ok(Tile::Blocked))
            .count()
            * 2
            > widest
    };
    let titles = rows
        .iter()
        .take_while(|(line, symbols)| symbols.len() * 3 < widest * 2 && ALPHABET.is_row(line))
        .count();
    if rows
        .get(titles)
        .is_some_and(|(_, symbols)| is_wall(symbols))
    {
        rows.drain(..titles);
    }
    unindent(&mut rows);

    // With a symbol of its own for the floor, spaces in every second column only separate.
    let has_floor = rows
        .iter()
        .any(|(_, symbols)| symbols.iter().any(|symbol| matches!(symbol, '0' | '.')));
    if has_floor
        && rows.iter().all(|(_, symbols)| {
            symbols
                .iter()
                .skip(1)
                .step_by(2)
                .all(|&symbol| symbol == ' ')
        })
    {
        for (_, symbols) in &mut rows {
            *symbols = symbols.iter().copied().step_by(2).collect();
        }
    }

    let mut grid = ParsedGrid::blank(text::READ_AS_DRAWING, Maze::INFO, width(&rows), rows.len())?;
    for (y, (line, symbols)) in rows.iter().enumerate() {
        grid.set_row(y, line, &mut symbols.iter().map(|&symbol| tile(symbol)))?;
    }
    Ok(grid)
}

/// The width of the drawing, without its margins.
fn span(block: &[Line]) -> usize {
    let rows = || block.iter().filter(|row| !row.is_blank());
    let indent = |row: &Line| row.text.chars().take_while(|&symbol| symbol == ' ').count();
    rows().map(Line::length).max().unwrap_or(0) - rows().map(indent).min().unwrap_or(0)
}

/// Whether the line is one wall from side to side.
fn is_solid(line: &Line, span: usize) -> bool {
    line.symbols()
        .filter(|&symbol| tile(symbol) == Ok(Tile::Blocked))
        .count()
        == span
}

/// Blank lines beside a solid wall lie outside the maze, between it and a rule, a page number or another maze.
/// Elsewhere, or filled with spaces to the maze's width, they are open rows.
fn main_part<'a, 'b>(block: &'a [Line<'b>]) -> Result<&'a [Line<'b>], ImportError> {
    if is_double_spaced(block) {
        return Ok(block);
    }
    let span = span(block);
    let (mut parts, mut start, mut end) = (Vec::new(), 0, 0);
    for run in block.chunk_by(|a, b| a.is_blank() == b.is_blank()) {
        let (first, next) = (end, end + run.len());
        let is_walled_off = || is_solid(&block[first - 1], span) || is_solid(&block[next], span);
        if run[0].is_blank() && run[0].text.len() != span && is_walled_off() {
            parts.push(&block[start..first]);
            start = next;
        }
        end = next;
    }
    parts.push(&block[start..]);
    match parts.iter().filter(|part| part.len() > 2).nth(1) {
        Some(second) => Err(second[0].error(files::text::SECOND_BOARD)),
        None => Ok(parts
            .iter()
            .copied()
            .max_by_key(|part| part.len())
            .filter(|part| part.len() > 1)
            .unwrap_or(block)),
    }
}

/// Takes in a line of marks just above or below an open edge, if they are marks that the maze lacks.
fn with_outer_marks<'a, 'b>(lines: &'a [Line<'b>], block: &[Line]) -> &'a [Line<'b>] {
    let is_missing = |symbol: char| {
        mark(symbol).is_some()
            && !block
                .iter()
                .flat_map(Line::symbols)
                .any(|other| mark(other) == mark(symbol))
    };
    let belongs = |index: usize, edge: &Line| {
        lines.get(index).is_some_and(|line| {
            (1..=2).contains(&line.symbols().count())
                && line.symbols().all(is_missing)
                && !is_solid(edge, span(block))
        })
    };
    let (first, last) = (&block[0], &block[block.len() - 1]);
    let above = usize::from(belongs(first.number.wrapping_sub(2), first));
    &lines[first.number - 1 - above..last.number + usize::from(belongs(last.number, last))]
}

fn is_double_spaced(block: &[Line]) -> bool {
    block
        .iter()
        .skip(1)
        .step_by(2)
        .all(|line| line.text.is_empty())
}

/// The symbols of each row, without trailing spaces. In a spreadsheet's rows, an empty field is a space.
pub fn cut<'a>(block: &[Line<'a>]) -> Vec<(Line<'a>, Vec<char>)> {
    const DELIMITERS: [char; 3] = [',', ';', '\t'];
    let has_fields = block
        .iter()
        .any(|line| line.text.trim_matches(is_separator).contains(DELIMITERS));
    let symbols = |line: &Line| -> Vec<char> {
        let text = line.text.trim_end_matches(is_separator);
        if has_fields {
            text.split(DELIMITERS)
                .map(|field| {
                    field
                        .chars()
                        .find(|&symbol| !is_separator(symbol))
                        .unwrap_or(' ')
                })
                .collect()
        } else {
            text.chars()
                .filter(|&symbol| symbol == ' ' || !is_separator(symbol))
                .collect()
        }
    };
    block
        .iter()
        .step_by(if is_double_spaced(block) { 2 } else { 1 })
        .map(|line| (*line, symbols(line)))
        .collect()
}

pub fn unindent(rows: &mut [(Line, Vec<char>)]) {
    let indent = rows
        .iter()
        .filter_map(|(_, symbols)| symbols.iter().position(|&symbol| symbol != ' '))
        .min()
        .unwrap_or(0);
    for (_, symbols) in rows {
        symbols.drain(..indent.min(symbols.len()));
    }
}
