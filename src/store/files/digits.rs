//! Matrices with one symbol to a cell, packed or separated: a hunt's digits, a maze's 0 and 1, Minesweeper's `*` and `.`.

use super::block::{Alphabet, Line};
use super::sketch::{Sketch, Tile};
use super::{Cause, Fault, Form};
use crate::games::hunt::Level;
use crate::games::{Keyword, Kind};
use crate::grid::{Pos, Size};

const DIGITS: Alphabet = Alphabet { allows: |symbol| symbol.is_ascii_digit(), requires: |_| true };
const STARS: Alphabet = Alphabet { allows: |symbol| matches!(symbol, '*' | '.'), requires: |_| true };
const CHINESE_LEVELS: [&str; 3] = ["简单", "中等", "困难"];

/// Ones with nothing but spaces between them are a drawing, not a matrix.
pub fn rows(lines: &[Line]) -> usize {
    let is_matrix =
        lines.iter().any(|line| DIGITS.is_row(line) && line.symbols().any(|digit| matches!(digit, '0' | '4')));
    if is_matrix { DIGITS.count_rows(lines) } else { 0 }
}

pub fn star_rows(lines: &[Line]) -> usize {
    if lines.iter().any(|line| STARS.is_row(line) && line.text.contains('*')) { STARS.count_rows(lines) } else { 0 }
}

pub fn read_stars(lines: &[Line]) -> Result<Sketch, Fault> {
    let rows: Vec<&Line> = STARS.find(lines)?.0.iter().filter(|line| !line.is_blank()).collect();
    fill(Form::Stars, Kind::Mines, &rows, |symbol| Ok(if symbol == '*' { Tile::Blocked } else { Tile::Open }))
}

pub fn read(lines: &[Line]) -> Result<Sketch, Fault> {
    let (block, after) = DIGITS.find(lines)?;
    let block: Vec<&Line> = block.iter().filter(|line| !line.is_blank()).collect();
    let (width, words) = (usual(&block, |line| line.symbols().count()), usual(&block, |line| line.words().count()));

    let is_pair = |line: &Line| line.words().count() == 2 && words != 2;
    // A lone number above the board is its size, its level or its name. Anything else there is a short row.
    let is_label = |line: &Line| {
        let names_size = line
            .text
            .trim()
            .parse()
            .is_ok_and(|size: usize| size == width || (1..=2).contains(&(block.len().wrapping_sub(size))));
        let is_no_row = line.symbols().count() == 1 || line.symbols().any(|digit| digit > '4');
        line.words().count() == 1
            && line.symbols().count() != width
            && (is_no_row || names_size && !line.text.starts_with('0'))
    };
    let headers = block.iter().take_while(|line| is_pair(line) || is_label(line)).count();
    let (headers, mut rows) = block.split_at(headers.min(block.len() - 1));

    let mut level_line = after.iter().find(|line| !line.is_blank());
    if let [board @ .., last] = rows
        && last.symbols().count() == 1
        && width > 1
    {
        (rows, level_line) = (board, Some(*last));
    }

    let has = |digit: char| rows.iter().any(|line| line.text.contains(digit));
    let game = if has('2') || has('3') || has('4') { Kind::Hunt } else { Kind::Maze };
    if game == Kind::Maze
        && level_line.is_some_and(|line| DIGITS.is_row(line) && line.number == rows[rows.len() - 1].number + 1)
    {
        return Err(Cause::RowLength(1, width).at(block[block.len() - 1]));
    }
    let tile = |digit: char| match digit {
        '0' => Ok(Tile::Open),
        '1' => Ok(Tile::Blocked),
        '2' => Ok(Tile::Enemy),
        '3' => Ok(Tile::Goal),
        '4' => Ok(Tile::Start),
        _ => Err(digit),
    };
    let mut sketch = fill(Form::Digits, game, rows, tile)?;
    match game {
        Kind::Hunt if sketch.start.is_none() => return Err(Cause::NoPlayer.into()),
        Kind::Hunt if sketch.goals.is_empty() => return Err(Cause::NoTreasure.into()),
        Kind::Hunt => sketch.level = level_line.map(level).transpose()?,
        _ => {}
    }
    apply_headers(&mut sketch, headers)?;
    Ok(sketch)
}

/// The measure that most of the board's symbols are in a row of.
fn usual(rows: &[&Line], measure: fn(&Line) -> usize) -> usize {
    let mut measures: Vec<(usize, usize)> = rows.iter().map(|line| (measure(line), line.symbols().count())).collect();
    measures.sort_unstable();
    let groups = measures.chunk_by(|a, b| a.0 == b.0);
    groups.max_by_key(|group| group.iter().map(|&(_, symbols)| symbols).sum::<usize>()).map_or(0, |group| group[0].0)
}

fn fill(form: Form, game: Kind, rows: &[&Line], tile: fn(char) -> Result<Tile, char>) -> Result<Sketch, Fault> {
    let width = usual(rows, |line| line.symbols().count());
    let mut sketch = Sketch::blank(form, game, width, rows.len())?;
    // Blank lines between all the rows are double spacing. Between only some, they part two boards.
    let gaps: Vec<&[&Line]> = rows.windows(2).filter(|pair| pair[1].number > pair[0].number + 1).collect();
    if let Some(gap) = gaps.first().filter(|_| gaps.len() < rows.len() - 1) {
        return Err(Cause::SecondBoard.at(gap[1]));
    }
    for (y, line) in rows.iter().enumerate() {
        if line.symbols().count() != width {
            return Err(Cause::RowLength(line.symbols().count(), width).at(line));
        }
        sketch.set_row(y, line, &mut line.symbols().map(tile))?;
    }
    Ok(sketch)
}

/// The last word of the line, so that a label may come before it.
fn level(line: &Line) -> Result<Level, Fault> {
    let word = line.words().flat_map(|word| word.split([':', '='])).last().unwrap_or_default();
    let index = match word {
        "0" | "1" => Some(0),
        "2" => Some(1),
        "3" => Some(2),
        _ => CHINESE_LEVELS.iter().position(|&name| name == word),
    };
    let unknown = || Cause::Level(word.chars().take(20).collect()).at(line);
    index.map(|index| Level::ALL[index]).or(Level::from_word(word)).ok_or_else(unknown)
}

/// Up to three pairs: the size, the start and the goal. A size given as rows and columns turns the other two as well.
fn apply_headers(sketch: &mut Sketch, headers: &[&Line]) -> Result<(), Fault> {
    let Size { w, h } = sketch.blocked.size();
    let mut pairs = Vec::new();
    for line in headers.iter().filter(|line| line.words().count() == 2) {
        let numbers: Vec<u16> =
            line.words().map(str::parse).collect::<Result<_, _>>().map_err(|_| Cause::Header.at(line))?;
        pairs.push((Pos::new(numbers[0], numbers[1]), line));
    }
    let (is_turned, ends) = match pairs.as_slice() {
        [(size, _), ends @ ..] if ends.len() <= 2 && *size == Pos::new(w, h) => (false, ends),
        [(size, _), ends @ ..] if ends.len() <= 2 && *size == Pos::new(h, w) => (true, ends),
        ends @ ([] | [_, _]) => (false, ends),
        [(_, line), ..] => return Err(Cause::Header.at(line)),
    };
    for &(pos, line) in ends {
        let pos = if is_turned { Pos::new(pos.y, pos.x) } else { pos };
        if !Size::new(w, h).contains(pos)
            || sketch.blocked.has(pos)
            || sketch.start == Some(pos)
            || sketch.game == Kind::Hunt
        {
            return Err(Cause::Misplaced.at(line));
        }
        match sketch.start {
            None => sketch.start = Some(pos),
            Some(_) => sketch.goals.push(pos),
        }
    }
    Ok(())
}
