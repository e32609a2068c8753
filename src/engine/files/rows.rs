//! Finds a grid that is written one row to a line, among titles, headers, notes and blank lines.

use std::borrow::Cow;

use super::cells::Cut;
use super::row_kinds::{Kind, Measured, Usual};
use super::symbols::{BLANK, Row, SymbolGrid};
use super::{ImportError, Line, text};

pub fn find<'a>(lines: &[Line<'a>]) -> Result<SymbolGrid<'a>, ImportError> {
    let usual = Usual::of(lines).ok_or(text::NOT_A_BOARD)?;
    let mut measured: Vec<Measured> = lines.iter().map(|line| usual.measure(line)).collect();
    let mut has_labels = false;
    for it in measured.iter_mut().filter(|it| numbers_columns(&usual, it)) {
        has_labels = true;
        *it = Measured {
            kind: Kind::Other,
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
            cells: usual.cut.cells(&it.line),
        })
        .collect();
    drop_leading_columns(&mut rows, has_labels);
    drop_spacing(&mut rows);
    let mut grid = SymbolGrid::new(text::READ_AS_ROWS, rows)?;
    grid.has_gap = has_gap;
    grid.surround(lines);
    Ok(grid)
}

fn weight(run: &[Measured]) -> usize {
    run.iter().map(|it| it.known + it.strange).sum()
}

/// The longest stretch of rows. It may hold blank lines, but neither begins nor ends with one.
fn heaviest_run<'m, 'a>(
    usual: &Usual,
    all: &'m [Measured<'a>],
) -> Result<&'m [Measured<'a>], ImportError> {
    let mut runs = Vec::new();
    let mut start = 0;
    for run in all.split(|it| it.kind == Kind::Other) {
        let is_row = |it: &Measured| it.kind == Kind::Row;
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
        .find(|it| it.kind != Kind::Blank);
    let after = all[board.end..]
        .iter()
        .take(2)
        .find(|it| it.kind != Kind::Blank);
    for other in before
        .into_iter()
        .chain(after)
        .filter(|it| it.kind == Kind::Other)
    {
        if let Some(symbol) = usual.slip_in(other) {
            return Err(ImportError::symbol(&symbol).at(&other.line));
        }
    }
    let board_weight = weight(&all[board.clone()]);
    let is_a_board = |run: &[Measured]| {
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
    let marks: usize = all[board.clone()].iter().map(|it| it.strange).sum();
    let belongs = |index: usize, edge: usize| {
        all.get(index).is_some_and(|it| {
            let is_outside = usual.has_blanks && marks + it.strange <= 2;
            it.kind == Kind::Marks
                && (it.width == usual.width || is_outside)
                && (it.strange == usual.width || all[edge].known < usual.width)
        })
    };
    board.start -= usize::from(belongs(board.start.wrapping_sub(1), board.start));
    board.end += usize::from(belongs(board.end, board.end - 1));
    Ok(&all[board])
}

/// Leaves out the headers, short titles and footers that happen to be made of the board's own symbols.
fn without_margins<'m, 'a>(usual: &Usual, mut block: &'m [Measured<'a>]) -> &'m [Measured<'a>] {
    let height = block.iter().filter(|it| it.width == usual.width).count();
    let gives_size = |it: &Measured| {
        let [w, h] = [usual.width - usual.indent, height.saturating_sub(1)].map(|side| side as u32);
        usual.cut == Cut::Packed
            && it
                .line
                .numbers()
                .is_some_and(|numbers| numbers == [w, h] || numbers == [h, w])
    };
    let is_full = |it: &Measured| {
        it.width == usual.width
            && !gives_size(it)
            && (usual.has_blanks
                || it.known + it.strange == it.width
                || it.line.numbers().is_none_or(|numbers| numbers.len() != 2))
    };
    let is_label = |it: &Measured| {
        let is_like_row = it.width.abs_diff(usual.width) <= 1 && it.known >= 2 * it.strange;
        it.strange > 0 && !usual.has_blanks && !is_like_row
    };
    let is_header = |it: &Measured| {
        let is_size =
            |&number: &u32| [usual.width - usual.indent, height].contains(&(number as usize));
        match it.line.numbers().as_deref() {
            _ if usual.has_blanks
                && usual.cut == Cut::Packed
                && it
                    .line
                    .symbols()
                    .all(|digit| digit == '1' || digit == '0' && it.width > 3) =>
            {
                false
            }
            Some([number]) => {
                it.known == 1
                    || usual.has_blanks
                    || it.line.symbols().any(|digit| digit > '4')
                    || is_size(number) && !it.line.text.starts_with('0')
            }
            Some(numbers) => {
                numbers.len() == 2
                    || numbers.len() <= 6
                        && numbers.iter().any(is_size)
                        && numbers.len().abs_diff(usual.width) > 1
            }
            None => false,
        }
    };
    while let [first, rest @ ..] = block
        && !rest.is_empty()
    {
        let next = rest.iter().find(|it| it.kind != Kind::Blank);
        let is_over_wall = 3 * first.width < 2 * usual.width
            && first.kind == Kind::Row
            && next.is_some_and(|next| usual.is_solid(&next.line))
            && (usual.has_blanks || first.line.numbers().is_none());
        let is_margin = first.kind == Kind::Blank
            || first.kind == Kind::Row && first.width <= usual.indent
            || !is_full(first) && (is_label(first) || is_header(first) || is_over_wall)
            || is_rule(usual, first, rest);
        if !is_margin {
            break;
        }
        block = rest;
    }

    let is_pair = |it: &Measured| !is_full(it) && is_header(it) && it.line.words().count() == 2;
    if let [rest @ .., start, goal] = block
        && !rest.is_empty()
        && is_pair(start)
        && is_pair(goal)
    {
        block = rest;
    }
    while let [rest @ .., last] = block
        && !rest.is_empty()
    {
        let is_lone_digit = last.known == 1 && last.line.numbers().is_some() && !usual.has_blanks;
        if !(last.kind == Kind::Blank
            || !is_full(last) && (is_label(last) || is_lone_digit)
            || is_rule(usual, last, rest))
        {
            break;
        }
        block = rest;
    }
    block
}

/// A line of dashes or the like, above or below a board that has no use for them.
fn is_rule(usual: &Usual, it: &Measured, others: &[Measured]) -> bool {
    let symbol = it.line.symbols().next().filter(|&symbol| {
        "-=_~*".contains(symbol) && it.line.symbols().all(|other| other == symbol)
    });
    symbol.is_some_and(|symbol| {
        let mixed = || {
            others
                .iter()
                .filter(|other| other.line.symbols().any(|it| it != symbol))
        };
        let mut rest = mixed().flat_map(|other| other.line.symbols());
        let has_two_more =
            usual.has_blanks || rest.next().is_some_and(|first| rest.any(|it| it != first));
        has_two_more
            && mixed().count() > 1
            && !mixed().any(|other| other.line.text.contains([symbol, '|']))
    })
}

/// The rows that are left once blank lines are taken as spacing, as open rows, or as the edge of the board. Also
/// whether one of them lies where two boards could meet.
fn without_blank_lines<'a>(
    usual: &Usual,
    block: &[Measured<'a>],
) -> Result<(Vec<Measured<'a>>, bool), ImportError> {
    if block
        .iter()
        .skip(1)
        .step_by(2)
        .all(|it| it.line.text.is_empty())
    {
        return Ok((block.iter().step_by(2).copied().collect(), false));
    }
    let indent = |it: &Measured| {
        usual
            .cut
            .cells(&it.line)
            .iter()
            .position(|cell| cell != BLANK)
    };
    let indents: Vec<usize> = block.iter().filter_map(indent).collect();
    let least = indents.iter().copied().min().unwrap_or(0);
    let is_walled_in =
        4 * indents.iter().filter(|&&indent| indent == least).count() >= 3 * indents.len();
    let is_spacing = |it: &Measured| {
        let is_filled_out = usual.cut == Cut::Packed
            && it.line.text.len() >= usual.width
            && it.line.text.starts_with(' ');
        it.kind == Kind::Blank && (!usual.has_blanks || is_walled_in && !is_filled_out)
    };
    let mut parts: Vec<&[Measured]> = block
        .split(is_spacing)
        .filter(|part| !part.is_empty())
        .collect();

    // A rule, a page number or a short title, apart from the board.
    let is_stray = |part: &[Measured], edge: &Measured| match part {
        [rule]
            if usual.has_blanks
                && rule.line.text == edge.line.text
                && usual.is_solid(&rule.line) =>
        {
            true
        }
        _ => {
            part.len() <= 2
                && part.iter().all(|it| it.width.abs_diff(usual.width) > 1)
                && (usual.is_solid(&edge.line) || !usual.has_blanks)
        }
    };
    if let [first, next, ..] = parts[..]
        && is_stray(first, &next[0])
    {
        parts.remove(0);
    }
    if let [.., previous, last] = parts[..]
        && is_stray(last, &previous[previous.len() - 1])
    {
        parts.pop();
    }

    let mut has_gap = false;
    for pair in parts
        .windows(2)
        .filter(|pair| pair.iter().all(|part| part.len() > 2))
    {
        let (above, below) = (&pair[0][pair[0].len() - 1], &pair[1][0]);
        let widest = |part: &[Measured]| part.iter().map(|it| it.width).max();
        if usual.is_solid(&above.line) && usual.is_solid(&below.line)
            || widest(pair[0]) != widest(pair[1])
        {
            return Err(below.line.error(text::SECOND_BOARD));
        }
        has_gap = true;
    }
    Ok((parts.concat(), has_gap))
}

/// Whether the cells count up in ones, in digits or letters, from the first of those.
fn counts_up<'c>(cells: impl Iterator<Item = &'c Cow<'c, str>>) -> bool {
    let value = |cell: &Cow<str>| match cell.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(u32::from(letter.to_ascii_lowercase() - b'a'))
        }
        _ => cell.parse().ok(),
    };
    let values: Option<Vec<u32>> = cells.map(value).collect();
    values.is_some_and(|values| {
        values.len() > 2
            && values[0] <= 1
            && values
                .windows(2)
                .all(|pair| pair[1] == pair[0] + 1 || pair == [9, 0])
    })
}

/// A few digits that count up may be a row like any other, unless there is a corner left empty before them.
fn numbers_columns(usual: &Usual, it: &Measured) -> bool {
    let has_corner =
        it.line.text.starts_with([' ', ',', ';', '\t', '"']) && it.known + it.strange < usual.width;
    let could_be_row = it.strange == 0 && it.width <= 5 && !has_corner;
    it.kind != Kind::Blank
        && !could_be_row
        && counts_up(
            usual
                .cut
                .cells(&it.line)
                .iter()
                .filter(|&cell| cell != BLANK),
        )
}

/// Drops the indentation, and a column that numbers the rows.
fn drop_leading_columns(rows: &mut [Row], has_labels: bool) {
    let unindent = |rows: &mut [Row]| {
        let indents = rows
            .iter()
            .filter_map(|row| row.cells.iter().position(|cell| cell != BLANK));
        let indent = indents.min().unwrap_or(0);
        for row in rows {
            row.cells.drain(..indent.min(row.cells.len()));
        }
    };
    unindent(rows);
    if (has_labels || rows.len() > 5)
        && rows.iter().all(|row| row.cells.len() > 1)
        && counts_up(rows.iter().map(|row| &row.cells[0]))
    {
        for row in rows.iter_mut() {
            row.cells.remove(0);
        }
        unindent(rows);
    }
}

/// Spaces in every second column only separate. In a very narrow drawing with no other floor, they may be the floor.
fn drop_spacing(rows: &mut [Row]) {
    let has_floor = rows
        .iter()
        .any(|row| row.cells.iter().any(|cell| cell == "0" || cell == "."));
    let is_wide = rows.iter().any(|row| row.cells.len() >= 7);
    if (has_floor || is_wide)
        && rows.iter().all(|row| {
            row.cells
                .iter()
                .skip(1)
                .step_by(2)
                .all(|cell| cell == BLANK)
        })
    {
        for row in rows {
            row.cells = row.cells.drain(..).step_by(2).collect();
        }
    }
}
