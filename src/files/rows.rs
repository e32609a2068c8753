//! Finds a grid that is written one row to a line, among titles, headers, notes and blank lines.

use std::ops::Range;

use super::blank_lines::without_blank_lines;
use super::columns::{drop_comment_marks, drop_leading_columns, drop_spacing, numbers_columns};
use super::margins::without_margins;
use super::row_kinds::{LineKind, MeasuredLine};
use super::row_profile::RowProfile;
use super::slips::refuse_slips;
use super::symbols::{Row, SymbolGrid};
use super::{ImportError, Layout, Line, text};

pub fn find<'a>(lines: &[Line<'a>]) -> Result<SymbolGrid<'a>, ImportError> {
    find_expecting(lines, |_| false)
}

/// As [`find`], for a reader that knows some of the symbols beforehand, however seldom they occur.
pub fn find_expecting<'a>(
    lines: &[Line<'a>],
    is_expected: fn(&str) -> bool,
) -> Result<SymbolGrid<'a>, ImportError> {
    refuse_table_of_numbers(lines)?;
    let usual = RowProfile::of(lines, is_expected).ok_or(text::NOT_A_BOARD)?;
    let mut measured: Vec<MeasuredLine> = lines
        .iter()
        .map(|line| MeasuredLine::new(&usual, line))
        .collect();
    let mut has_labels = false;
    for it in measured.iter_mut().filter(|it| numbers_columns(&usual, it)) {
        has_labels = true;
        *it = MeasuredLine {
            kind: LineKind::Other,
            known: 0,
            ..*it
        };
    }
    let block = without_margins(&usual, heaviest_run(&usual, &measured)?);
    let kept = without_blank_lines(&usual, block)?;

    let mut rows: Vec<Row> = kept
        .rows
        .iter()
        .map(|it| Row {
            line: Some(it.line.number),
            cells: usual.split.cells(&it.line),
        })
        .collect();
    if usual.has_blanks {
        restore_ending_blanks(&mut rows, &kept.rows);
    }
    drop_leading_columns(&mut rows, has_labels);
    drop_spacing(&mut rows);
    drop_comment_marks(&mut rows);
    let mut grid = SymbolGrid::new(text::READ_AS_ROWS, rows)?;
    grid.layout = Layout::Rows;
    grid.has_gap = kept.has_gap;
    grid.surround(lines);
    Ok(grid)
}

/// A row that ends in spaces is whole, as far as the longest row reaches.
///
/// ```text
/// S   #
/// #     <- an exit, and not a row cut short
/// #####
/// ```
fn restore_ending_blanks(rows: &mut [Row], lines: &[MeasuredLine]) {
    let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    for (row, it) in rows.iter_mut().zip(lines) {
        let spaces = it.line.text.len() - it.line.text.trim_end_matches(' ').len();
        row.cells
            .resize(widest.min(row.cells.len() + spaces), super::BLANK.into());
    }
}

/// A table of measurements, which is no board. It is refused before the slower search for rows.
///
/// ```text
/// 1041 1042 1043
/// 2066 2067 2068
/// ```
fn refuse_table_of_numbers(lines: &[Line]) -> Result<(), ImportError> {
    const MOST_NUMBERS: usize = 2000;
    let table = || lines.iter().filter(|line| line.words().nth(2).is_some());
    let mut numbers = std::collections::HashSet::new();
    for word in table()
        .flat_map(Line::words)
        .filter(|word| word.parse::<f64>().is_ok())
    {
        if numbers.insert(word) && numbers.len() > MOST_NUMBERS {
            let width = table().map(|line| line.words().count()).max().unwrap_or(0);
            return Err(ImportError::new(
                text::TOO_MANY_SYMBOLS,
                &[&width, &table().count(), &super::symbols::MOST_SYMBOLS],
            ));
        }
    }
    Ok(())
}

fn weight(run: &[MeasuredLine]) -> usize {
    run.iter().map(MeasuredLine::filled).sum()
}

/// The stretch of rows that holds the most symbols.
fn heaviest_run<'m, 'a>(
    usual: &RowProfile,
    all: &'m [MeasuredLine<'a>],
) -> Result<&'m [MeasuredLine<'a>], ImportError> {
    let runs = runs_of_rows(all);
    let board = runs
        .iter()
        .max_by_key(|&run| weight(&all[run.clone()]))
        .ok_or(text::NOT_A_BOARD)?;
    refuse_slips(usual, all, board)?;

    let board_weight = weight(&all[board.clone()]);
    if let Some(other) = runs
        .iter()
        .find(|&run| run != board && is_second_board(&all[run.clone()], board_weight))
    {
        return Err(all[other.start.max(board.start)]
            .line
            .error(text::SECOND_BOARD));
    }

    let Range { start, end } = *board;
    let marks: usize = all[start..end].iter().map(|it| it.unknown).sum();
    let above = all[..start]
        .last()
        .filter(|it| holds_ends(usual, it, &all[start], marks));
    let below = all
        .get(end)
        .filter(|it| holds_ends(usual, it, &all[end - 1], marks));
    Ok(&all[start - usize::from(above.is_some())..end + usize::from(below.is_some())])
}

/// A run may hold blank lines, but neither begins nor ends with one.
fn runs_of_rows(all: &[MeasuredLine]) -> Vec<Range<usize>> {
    let is_row = |it: &MeasuredLine| it.kind == LineKind::Row;
    let mut runs = Vec::new();
    let mut start = 0;
    for run in all.split(|it| it.kind == LineKind::Other) {
        if let Some((first, last)) = run
            .iter()
            .position(is_row)
            .zip(run.iter().rposition(is_row))
        {
            runs.push(start + first..start + last + 1);
        }
        start += run.len() + 1;
    }
    runs
}

/// Several rows, with more than a quarter as many symbols as the board has.
///
/// ```text
/// #S..E#
/// Level 2
/// #E..S#   <-
/// ```
fn is_second_board(run: &[MeasuredLine], board_weight: usize) -> bool {
    run.iter().filter(|it| it.width > 3).count() > 1 && 4 * weight(run) > board_weight
}

/// A start or a goal just outside an open `edge`, of a board that has this many `marks` itself.
///
/// ```text
///  S      <-
/// # ###
/// #   E
/// ```
fn holds_ends(usual: &RowProfile, it: &MeasuredLine, edge: &MeasuredLine, marks: usize) -> bool {
    let stands_outside = usual.has_blanks && marks + it.unknown <= 2;
    let is_reachable = it.unknown == usual.width || edge.known < usual.width;
    it.kind == LineKind::Marks && (it.width == usual.width || stands_outside) && is_reachable
}
