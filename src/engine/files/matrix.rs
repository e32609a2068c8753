//! Matrices with one symbol to a cell, packed or separated, and the lines of numbers that may stand above them.

use super::{Alphabet, ImportError, Line, ParsedGrid, Tile, text};
use crate::engine::game::Info;
use crate::engine::text::Phrase;
use crate::grid::{Pos, Size};

const DIGITS: Alphabet = Alphabet {
    allows: |symbol| symbol.is_ascii_digit(),
    requires: |_| true,
};

/// A matrix of digits, with the lines around it.
pub struct Matrix<'a> {
    headers: Vec<&'a Line<'a>>,
    pub rows: Vec<&'a Line<'a>>,
    /// The first line after the rows that is not blank.
    pub footer: Option<&'a Line<'a>>,
}

/// How many lines are rows of digits. Ones with nothing but spaces between them are a drawing, not a matrix.
pub fn digit_rows(lines: &[Line]) -> usize {
    let has_floor =
        |line: &Line| DIGITS.is_row(line) && line.symbols().any(|digit| matches!(digit, '0' | '4'));
    if lines.iter().any(has_floor) {
        DIGITS.count_rows(lines)
    } else {
        0
    }
}

impl<'a> Matrix<'a> {
    pub fn find(lines: &'a [Line<'a>]) -> Result<Matrix<'a>, ImportError> {
        let (block, after) = DIGITS.find(lines)?;
        let mut rows: Vec<&Line> = block.iter().filter(|line| !line.is_blank()).collect();
        let width = usual(&rows, |line| line.symbols().count());
        let words = usual(&rows, |line| line.words().count());

        let is_pair = |line: &Line| line.words().count() == 2 && words != 2;
        let is_header = |line: &&&Line| is_pair(line) || is_label(line, width, rows.len());
        let header_count = rows
            .iter()
            .take_while(is_header)
            .count()
            .min(rows.len() - 1);
        let headers = rows.drain(..header_count).collect();

        let lone_digit = rows.pop_if(|last| last.symbols().count() == 1 && width > 1);
        let footer = lone_digit.or_else(|| after.iter().find(|line| !line.is_blank()));
        Ok(Matrix {
            headers,
            rows,
            footer,
        })
    }

    /// Refuses a footer of one digit directly under the rows, for a game in which that can only be a short row.
    pub fn refuse_short_last_row(&self) -> Result<(), ImportError> {
        let (Some(footer), Some(last)) = (self.footer, self.rows.last()) else {
            return Ok(());
        };
        if DIGITS.is_row(footer) && footer.number == last.number + 1 {
            return Err(ImportError::row_length(
                1,
                usual(&self.rows, |line| line.symbols().count()),
            )
            .at(footer));
        }
        Ok(())
    }

    /// Up to three pairs: the size, the start and the goal. A size given as rows and columns turns the other two too.
    pub fn apply_headers(&self, grid: &mut ParsedGrid) -> Result<(), ImportError> {
        let size @ Size { w, h } = grid.blocked.size();
        let mut pairs = Vec::new();
        for line in self.headers.iter().filter(|line| line.words().count() == 2) {
            let numbers: Result<Vec<u16>, _> = line.words().map(str::parse).collect();
            let numbers = numbers.map_err(|_| line.error(text::HEADER))?;
            pairs.push((Pos::new(numbers[0], numbers[1]), line));
        }
        let (is_turned, ends) = match pairs.as_slice() {
            [(first, _), ends @ ..] if ends.len() <= 2 && *first == Pos::new(w, h) => (false, ends),
            [(first, _), ends @ ..] if ends.len() <= 2 && *first == Pos::new(h, w) => (true, ends),
            ends @ ([] | [_, _]) => (false, ends),
            [(_, line), ..] => return Err(line.error(text::HEADER)),
        };
        let marks_its_own_ends = grid.start.is_some();
        for &(pos, line) in ends {
            let pos = if is_turned {
                Pos::new(pos.y, pos.x)
            } else {
                pos
            };
            let is_free = size.contains(pos) && !grid.blocked.has(pos) && grid.start != Some(pos);
            if marks_its_own_ends || !is_free {
                return Err(line.error(text::MISPLACED));
            }
            match grid.start {
                None => grid.start = Some(pos),
                Some(_) => grid.goals.push(pos),
            }
        }
        Ok(())
    }
}

/// A lone number above the board is its size, its level or its name. Anything else there is a short row.
fn is_label(line: &Line, width: usize, line_count: usize) -> bool {
    let is_size = |size: usize| size == width || (1..=2).contains(&line_count.wrapping_sub(size));
    let names_size = line.text.trim().parse().is_ok_and(is_size) && !line.text.starts_with('0');
    let is_no_row = line.symbols().count() == 1 || line.symbols().any(|digit| digit > '4');
    line.words().count() == 1 && line.symbols().count() != width && (is_no_row || names_size)
}

/// The measure that most of the board's symbols are in a row of.
fn usual(rows: &[&Line], measure: fn(&Line) -> usize) -> usize {
    let mut measures: Vec<(usize, usize)> = rows
        .iter()
        .map(|line| (measure(line), line.symbols().count()))
        .collect();
    measures.sort_unstable();
    let groups = measures.chunk_by(|a, b| a.0 == b.0);
    let largest =
        groups.max_by_key(|group| group.iter().map(|&(_, symbols)| symbols).sum::<usize>());
    largest.map_or(0, |group| group[0].0)
}

/// Reads rows of equal length, with `tile` for the meaning of each symbol.
pub fn fill(
    form: Phrase,
    game: &Info,
    rows: &[&Line],
    tile: fn(char) -> Result<Tile, char>,
) -> Result<ParsedGrid, ImportError> {
    let width = usual(rows, |line| line.symbols().count());
    let mut grid = ParsedGrid::blank(form, game, width, rows.len())?;
    // Blank lines between all the rows are double spacing. Between only some, they part two boards.
    let gaps: Vec<&[&Line]> = rows
        .windows(2)
        .filter(|pair| pair[1].number > pair[0].number + 1)
        .collect();
    if let Some(gap) = gaps.first().filter(|_| gaps.len() < rows.len() - 1) {
        return Err(gap[1].error(text::SECOND_BOARD));
    }
    for (y, line) in rows.iter().enumerate() {
        let length = line.symbols().count();
        if length != width {
            return Err(ImportError::row_length(length, width).at(line));
        }
        grid.set_row(y, line, &mut line.symbols().map(tile))?;
    }
    Ok(grid)
}
