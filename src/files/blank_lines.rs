//! A blank line among the rows is spacing, an open row, or the end of the board.

use super::cells::{CellSplit, indent_of};
use super::row_kinds::{LineKind, MeasuredLine};
use super::row_profile::RowProfile;
use super::{ImportError, text};

/// A part with no more lines than this may be a title or a footer.
const MOST_STRAY_LINES: usize = 2;

/// The lines that are rows of the board.
pub struct Kept<'a> {
    pub rows: Vec<MeasuredLine<'a>>,
    /// A blank line was left out where two boards could meet.
    pub has_gap: bool,
}

pub fn without_blank_lines<'a>(
    usual: &RowProfile,
    block: &[MeasuredLine<'a>],
) -> Result<Kept<'a>, ImportError> {
    if is_double_spaced(block) {
        return Ok(Kept {
            rows: block.iter().step_by(2).copied().collect(),
            has_gap: false,
        });
    }
    let has_left_wall = has_left_wall(usual, block);
    let is_spacing =
        |it: &MeasuredLine| it.kind == LineKind::Blank && !is_open_row(usual, it, has_left_wall);
    let mut parts: Vec<&[MeasuredLine]> = block
        .split(is_spacing)
        .filter(|part| !part.is_empty())
        .collect();
    if let [first, [edge, ..], ..] = parts[..]
        && is_stray(usual, first, edge)
    {
        parts.remove(0);
    }
    if let [.., [.., edge], last] = parts[..]
        && is_stray(usual, last, edge)
    {
        parts.pop();
    }

    let mut has_gap = false;
    for pair in parts.windows(2) {
        let (above, below) = (pair[0], pair[1]);
        if above.len().min(below.len()) > MOST_STRAY_LINES {
            if are_two_boards(usual, above, below) {
                return Err(below[0].line.error(text::SECOND_BOARD));
            }
            has_gap = true;
        }
    }
    Ok(Kept {
        rows: parts.concat(),
        has_gap,
    })
}

/// Every second line is empty, as after a paste from a web page.
///
/// ```text
/// #S#
///
/// #E#
/// ```
fn is_double_spaced(block: &[MeasuredLine]) -> bool {
    block
        .iter()
        .skip(1)
        .step_by(2)
        .all(|it| it.line.text.is_empty())
}

/// Three rows in four begin in the same column.
///
/// ```text
/// #  # #
///   #  #
/// # ## #
/// ```
fn has_left_wall(usual: &RowProfile, block: &[MeasuredLine]) -> bool {
    let indents: Vec<usize> = block
        .iter()
        .filter_map(|it| indent_of(&usual.split.cells(&it.line)))
        .collect();
    let least = indents.iter().min();
    4 * indents
        .iter()
        .filter(|&indent| Some(indent) == least)
        .count()
        >= 3 * indents.len()
}

/// Where spaces are floor, a blank line is a row if it is filled out with them, or no wall is there to be broken.
///
/// ```text
///   ##  #
///           <-
/// #   ##
/// ```
fn is_open_row(usual: &RowProfile, blank: &MeasuredLine, has_left_wall: bool) -> bool {
    let text = blank.line.text;
    let is_filled_out =
        usual.split == CellSplit::Packed && text.len() >= usual.width && text.starts_with(' ');
    usual.has_blanks && (is_filled_out || !has_left_wall)
}

/// A rule, a page number or a short title, set apart from the board's `edge`.
///
/// ```text
/// ##        <-
///
/// #######
/// ```
fn is_stray(usual: &RowProfile, part: &[MeasuredLine], edge: &MeasuredLine) -> bool {
    let repeats_wall =
        matches!(part, [rule] if rule.line.text == edge.line.text && usual.is_solid(&rule.line));
    let is_unlike_rows =
        part.len() <= MOST_STRAY_LINES && part.iter().all(|it| it.width.abs_diff(usual.width) > 1);
    usual.has_blanks && repeats_wall
        || is_unlike_rows && (usual.is_solid(&edge.line) || !usual.has_blanks)
}

/// The parts differ in width, or each is closed by a wall of its own.
///
/// ```text
/// #####
///
/// #####
/// ```
fn are_two_boards(usual: &RowProfile, above: &[MeasuredLine], below: &[MeasuredLine]) -> bool {
    let widest = |part: &[MeasuredLine]| part.iter().map(|it| it.width).max();
    let is_wall = |edge: Option<&MeasuredLine>| edge.is_some_and(|it| usual.is_solid(&it.line));
    is_wall(above.last()) && is_wall(below.first()) || widest(above) != widest(below)
}
