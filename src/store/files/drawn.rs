//! Mazes drawn with one character to a tile.

use super::block::{Alphabet, Line, is_separator};
use super::sketch::{Sketch, Tile};
use super::{Fault, Form};
use crate::games::Kind;

const ALPHABET: Alphabet =
    Alphabet { allows: |symbol| tile(symbol).is_ok(), requires: |symbol| mark(symbol).is_none() };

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

pub fn read(lines: &[Line]) -> Result<Sketch, Fault> {
    let mut rows = cut(ALPHABET.find(lines)?.0);
    let width = |rows: &[(Line, Vec<char>)]| rows.iter().map(|(_, symbols)| symbols.len()).max().unwrap_or(0);
    let widest = width(&rows);

    // A short line over the top wall, such as "#1", is a title.
    let is_wall =
        |symbols: &[char]| symbols.iter().filter(|&&symbol| tile(symbol) == Ok(Tile::Blocked)).count() * 2 > widest;
    let titles = rows.iter().take_while(|(_, symbols)| symbols.len() * 3 < widest * 2).count();
    if rows.get(titles).is_some_and(|(_, symbols)| is_wall(symbols)) {
        rows.drain(..titles);
    }
    unindent(&mut rows);

    // With a symbol of its own for the floor, spaces in every second column only separate.
    let has_floor = rows.iter().any(|(_, symbols)| symbols.iter().any(|symbol| matches!(symbol, '0' | '.')));
    if has_floor && rows.iter().all(|(_, symbols)| symbols.iter().skip(1).step_by(2).all(|&symbol| symbol == ' ')) {
        rows.iter_mut().for_each(|(_, symbols)| *symbols = symbols.iter().copied().step_by(2).collect());
    }

    let mut sketch = Sketch::blank(Form::Drawing, Kind::Maze, width(&rows), rows.len())?;
    for (y, (line, symbols)) in rows.iter().enumerate() {
        sketch.set_row(y, line, &mut symbols.iter().map(|&symbol| tile(symbol)))?;
    }
    Ok(sketch)
}

/// The symbols of each row, without trailing spaces. In a spreadsheet's rows, an empty field is a space.
pub fn cut<'a>(block: &[Line<'a>]) -> Vec<(Line<'a>, Vec<char>)> {
    const DELIMITERS: [char; 3] = [',', ';', '\t'];
    let has_fields = block.iter().any(|line| line.text.trim_matches(is_separator).contains(DELIMITERS));
    let is_double_spaced = block.iter().skip(1).step_by(2).all(|line| line.text.is_empty());
    let symbols = |line: &Line| -> Vec<char> {
        let text = line.text.trim_end_matches(is_separator);
        if has_fields {
            text.split(DELIMITERS)
                .map(|field| field.chars().find(|&symbol| !is_separator(symbol)).unwrap_or(' '))
                .collect()
        } else {
            text.chars().filter(|&symbol| symbol == ' ' || !is_separator(symbol)).collect()
        }
    };
    block.iter().step_by(if is_double_spaced { 2 } else { 1 }).map(|line| (*line, symbols(line))).collect()
}

pub fn unindent(rows: &mut [(Line, Vec<char>)]) {
    let indent =
        rows.iter().filter_map(|(_, symbols)| symbols.iter().position(|&symbol| symbol != ' ')).min().unwrap_or(0);
    rows.iter_mut().for_each(|(_, symbols)| drop(symbols.drain(..indent.min(symbols.len()))));
}
