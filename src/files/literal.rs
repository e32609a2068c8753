//! Finds a grid that is written as an array in JSON or a program: a list of lists, or a list of strings.

use std::borrow::Cow;

use super::cells::plain_value;
use super::symbols::{BLANK, Row, SymbolGrid};
use super::tokens::{self, Token};
use super::{ImportError, Layout, Line, rows, text};

/// A list of lists that is narrower than this, in a file that holds more, is likely to be a list of places.
const NARROWEST: usize = 3;
const DEEPEST: usize = 64;

/// A list whose end has not been reached.
#[derive(Default)]
struct List<'a> {
    /// Its own values, parted into rows where a line or a semicolon ends.
    values: Vec<Row<'a>>,
    /// The lists of values in it.
    rows: Vec<Row<'a>>,
    /// The last token was a value or a list, so the next comma does not stand for an empty cell.
    is_after_item: bool,
    has_names: bool,
    /// Its symbols have no quotes, as when Java prints an array, so that a space before the bracket is one too.
    is_printed: bool,
}

impl<'a> List<'a> {
    fn push(&mut self, line: usize, value: Cow<'a, str>) {
        match self.values.last_mut() {
            Some(row) if row.line == Some(line) => row.cells.push(value),
            _ => self.values.push(Row {
                line: Some(line),
                cells: vec![value],
            }),
        }
    }
}

/// `None` if the file holds no such array.
pub fn find<'a>(lines: &[Line<'a>]) -> Option<Result<SymbolGrid<'a>, ImportError>> {
    if is_decorated(lines) {
        return None;
    }
    let (mut arrays, unclosed) = arrays(lines);
    let mut strings = strings(lines);

    strings.sort_by_key(|run| std::cmp::Reverse(length(run)));

    let symbols: usize = lines.iter().map(|line| line.symbols().count()).sum();

    arrays.retain(|rows| is_grid(rows, symbols));
    // Of two that are as large, this takes the first.
    let largest = (0..arrays.len())
        .rev()
        .max_by_key(|&index| area(&arrays[index]));
    let largest_area = largest.map_or(0, |index| area(&arrays[index]));
    if is_grid(&unclosed, symbols) && area(&unclosed) > largest_area {
        return Some(Err(text::CUT_SHORT.into()));
    }

    let found = if let Some(run) = strings.first().filter(|run| length(run) > 2 * largest_area) {
        Ok(rows::find(run).ok()?)
    } else {
        let rows = arrays.swap_remove(largest?);
        SymbolGrid::new(text::READ_AS_ARRAY, rows)
            .and_then(|grid| grid.short_row.clone().map_or(Ok(grid), Err))
    };
    Some(found.map(|mut grid| {
        grid.form = text::READ_AS_ARRAY;
        grid.layout = Layout::Array;
        let mut others = arrays
            .iter()
            .map(|other| area(other))
            .chain(strings.iter().skip(1).map(|run| length(run)));
        if others.any(|other| 2 * other > grid.size().area()) {
            grid.doubts.push(text::SEVERAL_ARRAYS);
        }
        grid.surround(lines);
        grid
    }))
}

fn length(run: &[Line]) -> usize {
    run.iter().map(|line| line.text.len()).sum()
}

fn area(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).sum()
}

/// A very small or narrow array is a grid only if it holds most of the file's `symbols`. This one is a list of places:
///
/// ```text
/// ends = [[0, 1], [4, 3]]
/// ```
fn is_grid(rows: &[Row], symbols: usize) -> bool {
    let fills_file = 2 * area(rows) > symbols;
    let is_large = area(rows) >= NARROWEST * rows.len().max(NARROWEST);
    rows.len() > 1 && area(rows) > rows.len() && (fills_file || is_large)
}

/// The brackets only stand round the lines of a drawing, with no list in them or round them.
///
/// ```text
/// [#####]
/// [#S E#]
/// [#####]
/// ```
fn is_decorated(lines: &[Line]) -> bool {
    let is_bracketed = |line: &&Line| {
        line.text.trim_start().starts_with('[')
            && !line
                .text
                .trim_end()
                .trim_end_matches(',')
                .contains([',', '"', '\''])
    };
    let opens_list = |line: &Line| {
        line.text.matches('[').count() != line.text.matches(']').count() || line.text.contains("[[")
    };
    lines.iter().filter(is_bracketed).count() > 2 && !lines.iter().any(opens_list)
}

/// Every list of lists of values, and the rows of the innermost that is never closed.
fn arrays<'a>(lines: &[Line<'a>]) -> (Vec<Vec<Row<'a>>>, Vec<Row<'a>>) {
    let mut arrays = Vec::new();
    // The file itself counts as a list, since rows are often copied without the brackets round them all.
    let mut open = vec![List::default()];
    for (line, token) in tokens::of(lines) {
        let depth = open.len();
        let list = &mut open[depth - 1];
        match token {
            Token::Open if depth == DEEPEST => return Default::default(),
            Token::Open => open.push(List::default()),
            Token::Close if depth > 1 => {
                if list.is_printed && !list.is_after_item {
                    list.push(line, BLANK.into());
                }
                let closed = open.remove(depth - 1);
                close(closed, &mut open[depth - 2], &mut arrays);
            }
            Token::Assignment => {
                list.has_names = true;
                arrays.push(std::mem::take(&mut list.rows));
            }
            _ if depth == 1 => {}
            Token::Word(value) | Token::Quoted(value) => {
                list.push(line, plain_value(value.trim()));
                list.is_printed |= token == Token::Word("#");
                list.is_after_item = true;
            }
            Token::Comma if !std::mem::take(&mut list.is_after_item) => {
                list.is_printed = true;
                list.push(line, BLANK.into());
            }
            Token::Semicolon => list.values.push(Row {
                line: Some(line),
                cells: Vec::new(),
            }),
            Token::Comma | Token::Close => {}
        }
    }
    let bare_rows = open.remove(0).rows;
    // Ragged rows with no list round them are left to the reader of plain rows, which knows more ways to part a line.
    if bare_rows
        .iter()
        .all(|row| row.cells.len() == bare_rows[0].cells.len())
    {
        arrays.push(bare_rows);
    }
    let unclosed = open.into_iter().map(|list| list.rows).max_by_key(Vec::len);
    (arrays, unclosed.unwrap_or_default())
}

fn close<'a>(mut list: List<'a>, parent: &mut List<'a>, arrays: &mut Vec<Vec<Row<'a>>>) {
    parent.is_after_item = true;
    list.values.retain(|row| !row.cells.is_empty());
    // A row may come wrapped, as in `{"row": [1, 0, 1]}`.
    if list.rows.len() == 1 && list.values.iter().map(|row| row.cells.len()).sum::<usize>() <= 1 {
        return parent.rows.append(&mut list.rows);
    }
    let (Some(first), true) = (list.values.first(), list.rows.is_empty() && !list.has_names) else {
        return arrays.extend((list.rows.len() > 1).then_some(list.rows));
    };
    // One flat list may be a whole grid, a row to a line. It may as well be one long row of a larger list.
    let (line, width) = (first.line, first.cells.len());
    if list.values.len() > 1
        && width >= NARROWEST
        && list.values.iter().all(|row| row.cells.len() == width)
    {
        arrays.push(list.values.clone());
    }
    parent.rows.push(Row {
        line,
        cells: list.values.into_iter().flat_map(|row| row.cells).collect(),
    });
}

/// Every run of strings that could each be a row.
fn strings<'a>(lines: &[Line<'a>]) -> Vec<Vec<Line<'a>>> {
    let mut in_this_list = 0;
    let mut runs = vec![Vec::new()];
    for (number, token) in tokens::of(lines) {
        match token {
            Token::Open => in_this_list = 0,
            // Brackets round one string, as in `list("#.#")`, do not end the run.
            Token::Close if std::mem::take(&mut in_this_list) > 1 => runs.push(Vec::new()),
            Token::Quoted(string) => {
                in_this_list += 1;
                for text in string
                    .split_terminator("\\n")
                    .map(|row| row.trim_end_matches("\\r"))
                {
                    let last = runs.len() - 1;
                    runs[last].push(Line { number, text });
                }
            }
            Token::Assignment | Token::Semicolon
                if runs.last().is_some_and(|run| !run.is_empty()) =>
            {
                runs.push(Vec::new());
            }
            _ => {}
        }
    }
    runs.retain(|run| could_be_rows(run));
    runs
}

/// Most of the strings are wide enough and no prose, and they stand one to a line or all on one. A spreadsheet that
/// quotes each cell has several on each of several lines.
///
/// ```text
/// ["#####",
///  "#S E#",
///  "#####"]
/// ```
fn could_be_rows(run: &[Line]) -> bool {
    let on_first_line = run
        .iter()
        .filter(|line| line.number == run[0].number)
        .count();
    let rows = run
        .iter()
        .filter(|line| line.text.chars().count() >= NARROWEST && !line.has_word())
        .count();
    rows > 2 && 2 * rows > run.len() && (on_first_line == 1 || on_first_line == run.len())
}
