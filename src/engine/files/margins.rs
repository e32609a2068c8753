//! What lies round and between the rows, and is made of the board's own symbols or of nothing.

use super::cells::CellSplit;
use super::row_kinds::{LineKind, MeasuredLine, RowProfile};
use super::{BLANK, ImportError, text};

/// Telling a rule takes a look at every row, so no more lines than this are taken for rules.
const MOST_RULES: usize = 20;

/// Leaves out the headers, short titles and footers that happen to be made of the board's own symbols.
pub fn without_margins<'m, 'a>(
    usual: &RowProfile,
    mut block: &'m [MeasuredLine<'a>],
) -> &'m [MeasuredLine<'a>] {
    let height = block.iter().filter(|it| it.width == usual.width).count();
    let gives_size = |it: &MeasuredLine| {
        let [w, h] = [usual.width - usual.indent, height.saturating_sub(1)].map(|side| side as u32);
        usual.split == CellSplit::Packed
            && it
                .line
                .numbers()
                .is_some_and(|numbers| numbers == [w, h] || numbers == [h, w])
    };
    let is_full = |it: &MeasuredLine| {
        it.width == usual.width
            && !gives_size(it)
            && (usual.has_blanks
                || it.known + it.unknown == it.width
                || it.line.numbers().is_none_or(|numbers| numbers.len() != 2))
    };
    let is_label = |it: &MeasuredLine| {
        let is_like_row = it.width.abs_diff(usual.width) <= 1 && it.known >= 2 * it.unknown;
        it.unknown > 0 && !usual.has_blanks && !is_like_row
    };
    let is_header = |it: &MeasuredLine| {
        let is_size =
            |&number: &u32| [usual.width - usual.indent, height].contains(&(number as usize));
        match it.line.numbers().as_deref() {
            _ if usual.has_blanks
                && usual.split == CellSplit::Packed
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
    let mut rules_left = MOST_RULES;
    let mut takes_as_rule = |it: &MeasuredLine, edge: &MeasuredLine, others: &[MeasuredLine]| {
        let is_taken = rules_left > 0 && is_rule(usual, it, edge, others);
        rules_left -= usize::from(is_taken);
        is_taken
    };
    while let [first, rest @ ..] = block
        && !rest.is_empty()
    {
        let next = rest.iter().take(2).find(|it| it.kind != LineKind::Blank);
        let is_over_wall = 3 * first.width < 2 * usual.width
            && first.kind == LineKind::Row
            && next.is_some_and(|next| usual.is_solid(&next.line))
            && (usual.has_blanks || first.line.numbers().is_none());
        let is_margin = first.kind == LineKind::Blank
            || first.kind == LineKind::Row && first.width <= usual.indent
            || !is_full(first) && (is_label(first) || is_header(first) || is_over_wall)
            || takes_as_rule(first, &rest[0], rest);
        if !is_margin {
            break;
        }
        block = rest;
    }

    let is_pair = |it: &MeasuredLine| !is_full(it) && is_header(it) && it.line.words().count() == 2;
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
        if !(last.kind == LineKind::Blank
            || !is_full(last) && (is_label(last) || is_lone_digit)
            || takes_as_rule(last, &rest[rest.len() - 1], rest))
        {
            break;
        }
        block = rest;
    }
    block
}

/// A line of dashes or the like, above or below a board that has no use for them. One that fits on the board's open
/// `edge` may be its wall.
fn is_rule(
    usual: &RowProfile,
    it: &MeasuredLine,
    edge: &MeasuredLine,
    others: &[MeasuredLine],
) -> bool {
    if it.width == usual.width
        && edge.kind == LineKind::Row
        && (!usual.is_solid(&edge.line) || usual.has_digits && it.line.text.contains('*'))
    {
        return false;
    }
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
pub fn without_blank_lines<'a>(
    usual: &RowProfile,
    block: &[MeasuredLine<'a>],
) -> Result<(Vec<MeasuredLine<'a>>, bool), ImportError> {
    if block
        .iter()
        .skip(1)
        .step_by(2)
        .all(|it| it.line.text.is_empty())
    {
        return Ok((block.iter().step_by(2).copied().collect(), false));
    }
    let indent = |it: &MeasuredLine| {
        usual
            .split
            .cells(&it.line)
            .iter()
            .position(|cell| cell != BLANK)
    };
    let indents: Vec<usize> = block.iter().filter_map(indent).collect();
    let least = indents.iter().copied().min().unwrap_or(0);
    let is_walled_in =
        4 * indents.iter().filter(|&&indent| indent == least).count() >= 3 * indents.len();
    let is_spacing = |it: &MeasuredLine| {
        let is_filled_out = usual.split == CellSplit::Packed
            && it.line.text.len() >= usual.width
            && it.line.text.starts_with(' ');
        it.kind == LineKind::Blank && (!usual.has_blanks || is_walled_in && !is_filled_out)
    };
    let mut parts: Vec<&[MeasuredLine]> = block
        .split(is_spacing)
        .filter(|part| !part.is_empty())
        .collect();

    // A rule, a page number or a short title, apart from the board.
    let is_stray = |part: &[MeasuredLine], edge: &MeasuredLine| match part {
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
        let widest = |part: &[MeasuredLine]| part.iter().map(|it| it.width).max();
        if usual.is_solid(&above.line) && usual.is_solid(&below.line)
            || widest(pair[0]) != widest(pair[1])
        {
            return Err(below.line.error(text::SECOND_BOARD));
        }
        has_gap = true;
    }
    Ok((parts.concat(), has_gap))
}
