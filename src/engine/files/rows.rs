//! Finds a grid that is written one row to a line, among titles, headers, notes and blank lines.

use super::columns::{drop_comment_marks, drop_leading_columns, drop_spacing, numbers_columns};
use super::margins::{without_blank_lines, without_margins};
use super::row_kinds::{LineKind, MeasuredLine, RowProfile};
use super::symbols::{Row, SymbolGrid};
use super::{ImportError, Line, text};

pub fn find<'a>(lines: &[Line<'a>]) -> Result<SymbolGrid<'a>, ImportError> {
    let usual = RowProfile::of(lines).ok_or(text::NOT_A_BOARD)?;
    let mut measured: Vec<MeasuredLine> = lines.iter().map(|line| usual.measure(line)).collect();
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
    let (kept, has_gap) = without_blank_lines(&usual, block)?;

    let mut rows: Vec<Row> = kept
        .iter()
        .map(|it| Row {
            line: Some(it.line.number),
            cells: usual.split.cells(&it.line),
        })
        .collect();
    drop_leading_columns(&mut rows, has_labels);
    drop_spacing(&mut rows);
    drop_comment_marks(&mut rows);
    let mut grid = SymbolGrid::new(text::READ_AS_ROWS, rows)?;
    grid.has_gap = has_gap;
    grid.surround(lines);
    Ok(grid)
}

fn weight(run: &[MeasuredLine]) -> usize {
    run.iter().map(|it| it.known + it.unknown).sum()
}

/// The longest stretch of rows. It may hold blank lines, but neither begins nor ends with one.
fn heaviest_run<'m, 'a>(
    usual: &RowProfile,
    all: &'m [MeasuredLine<'a>],
) -> Result<&'m [MeasuredLine<'a>], ImportError> {
    let mut runs = Vec::new();
    let mut start = 0;
    for run in all.split(|it| it.kind == LineKind::Other) {
        let is_row = |it: &MeasuredLine| it.kind == LineKind::Row;
        if let Some((first, last)) = run
            .iter()
            .position(is_row)
            .zip(run.iter().rposition(is_row))
        {
            runs.push(start + first..start + last + 1);
        }
        start += run.len() + 1;
    }
    let mut board = runs
        .iter()
        .max_by_key(|&run| weight(&all[run.clone()]))
        .ok_or(text::NOT_A_BOARD)?
        .clone();

    // A row with a slip in it must not pass for a title or a footnote, and silently shrink the board.
    let before = all[..board.start]
        .iter()
        .rev()
        .take(2)
        .find(|it| it.kind != LineKind::Blank);
    let after = all[board.end..]
        .iter()
        .take(2)
        .find(|it| it.kind != LineKind::Blank);
    for other in before
        .into_iter()
        .chain(after)
        .filter(|it| it.kind == LineKind::Other)
    {
        let index = all.partition_point(|it| it.line.number < other.line.number);
        let is_between_rows = [index.wrapping_sub(1), index + 1].iter().all(|&index| {
            all.get(index)
                .is_some_and(|it| it.kind == LineKind::Row && it.width == usual.width)
        });
        if let Some(symbol) = usual.slip_in(other, is_between_rows) {
            return Err(ImportError::symbol(&symbol).at(&other.line));
        }
    }
    let board_weight = weight(&all[board.clone()]);
    let is_a_board = |run: &[MeasuredLine]| {
        run.iter().filter(|it| it.width > 3).count() > 1 && 4 * weight(run) > board_weight
    };
    if let Some(other) = runs
        .iter()
        .find(|&run| *run != board && is_a_board(&all[run.clone()]))
    {
        return Err(all[other.start.max(board.start)]
            .line
            .error(text::SECOND_BOARD));
    }

    // A start or a goal may stand just outside an open edge.
    let marks: usize = all[board.clone()].iter().map(|it| it.unknown).sum();
    let belongs = |index: usize, edge: usize| {
        all.get(index).is_some_and(|it| {
            let is_outside = usual.has_blanks && marks + it.unknown <= 2;
            it.kind == LineKind::Marks
                && (it.width == usual.width || is_outside)
                && (it.unknown == usual.width || all[edge].known < usual.width)
        })
    };
    board.start -= usize::from(belongs(board.start.wrapping_sub(1), board.start));
    board.end += usize::from(belongs(board.end, board.end - 1));
    Ok(&all[board])
}
