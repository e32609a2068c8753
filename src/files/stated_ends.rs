//! A start and a goal that are given as numbers beside the grid, with or without their names.

use super::named_ends::named_places;
use super::{ImportError, Line, Notes, SymbolGrid, text};
use crate::grid::{Mask, Pos, Size};

/// Two numbers, in an order that is not yet known.
pub type Pair = [u32; 2];

/// The start and the goal, where those are given. `marked` says which of them the grid has a symbol for.
pub fn read(
    grid: &SymbolGrid,
    open: &Mask,
    marked: [bool; 2],
    notes: &mut Notes,
) -> Result<[Option<Pos>; 2], ImportError> {
    // Above a drawing, numbers may be anything. Above digits, they may be a row that has been spoilt.
    let is_strict = grid.is_all_digits();
    let Size { w, h } = grid.size();
    let mut pairs = bare_pairs(grid);
    let size = stated_size(&pairs, grid.size());
    pairs.drain(..usize::from(size.is_some()));
    if let [(_, line), ..] = pairs[..]
        && (pairs.len() > 2 || size.is_none() && pairs.len() == 1)
    {
        if is_strict {
            return Err(line.error(text::HEADER));
        }
        pairs.clear();
    }
    if marked == [true; 2] {
        return Ok([None; 2]);
    }

    // A size that is given as rows and columns says that the places are too.
    let mut rows_first = match size {
        Some([a, b]) if w != h => Some((a > b) != (w > h)),
        _ => None,
    };
    let mut usually_rows_first = false;
    let mut places = [0, 1].map(|index| pairs.get(index).map(|&(pair, _)| pair));
    let named = named_places(grid);
    // One name alone may be any word in a note, unless it is just the end that the grid lacks.
    if pairs.is_empty() && (0..2).all(|end| marked[end] || named[end].is_some()) {
        places = named.map(|place| Some(place?.pair));
        rows_first = named
            .iter()
            .flatten()
            .any(|place| place.is_x_first)
            .then_some(false);
        usually_rows_first = true;
    }
    let expected = rows_first.unwrap_or(usually_rows_first);
    // The likeliest order and origin first: places may be counted from 0 or from 1.
    let readings = [(expected, 0), (!expected, 0), (expected, 1), (!expected, 1)]
        .map(|(rows_first, origin)| place(places, rows_first, origin, open));
    let Some((index, ends)) = readings
        .iter()
        .enumerate()
        .find_map(|(index, ends)| Some((index, (*ends)?)))
    else {
        let wrong = pairs
            .iter()
            .find(|&&(pair, _)| place([Some(pair), None], expected, 0, open).is_none())
            .or(pairs.last());
        if let Some((_, line)) = wrong
            && is_strict
        {
            return Err(line.error(text::MISPLACED));
        }
        notes.doubts.push(text::ENDS_LEFT_OUT);
        return Ok([None; 2]);
    };
    let is_doubtful = match rows_first {
        Some(_) => index > 0,
        None => index > 1 || readings[1].as_ref().is_some_and(|other| *other != ends),
    };
    notes.doubts.extend(is_doubtful.then_some(text::ENDS_ORDER));
    Ok(ends)
}

/// The first pair, if it is the size in tiles or, where it cannot be one of two places, in rooms.
///
/// ```text
/// 2 1     <-
/// #####
/// #   #
/// ```
fn stated_size(pairs: &[(Pair, Line)], size: Size) -> Option<Pair> {
    let (w, h) = (u32::from(size.w), u32::from(size.h));
    let &(first, _) = pairs.first()?;
    let is_in_rooms = pairs.len() != 2 && [[w / 2, h / 2], [h / 2, w / 2]].contains(&first);
    ([[w, h], [h, w]].contains(&first) || is_in_rooms).then_some(first)
}

/// A line of up to three pairs. More numbers, or some that count up, label the columns.
fn is_places(line: &Line) -> bool {
    let counts_up = |numbers: &[u32]| {
        numbers
            .windows(2)
            .all(|pair| pair[1] == pair[0].wrapping_add(1))
    };
    line.numbers()
        .is_some_and(|numbers| numbers.len() <= 2 || numbers.len() <= 6 && !counts_up(&numbers))
}

/// `None` unless they are different open cells.
fn place(
    pairs: [Option<Pair>; 2],
    rows_first: bool,
    origin: u32,
    open: &Mask,
) -> Option<[Option<Pos>; 2]> {
    let cell = |[a, b]: Pair| {
        let [a, b] = [a, b].map(|number| u16::try_from(number.checked_sub(origin)?).ok());
        let pos = if rows_first {
            Pos::new(b?, a?)
        } else {
            Pos::new(a?, b?)
        };
        open.has(pos).then_some(pos)
    };
    let [start, goal] = pairs.map(|pair| pair.map_or(Some(None), |pair| cell(pair).map(Some)));
    (start? != goal? || start?.is_none()).then_some([start?, goal?])
}

/// The pairs on the lines of numbers just above the grid, and then those just below it if they are two.
fn bare_pairs<'a>(grid: &SymbolGrid<'a>) -> Vec<(Pair, Line<'a>)> {
    let pairs_of = |lines: &[Line<'a>]| -> Vec<(Pair, Line<'a>)> {
        let on_line = |line: &Line<'a>| {
            let numbers = line
                .numbers()
                .filter(|numbers| numbers.len() % 2 == 0)
                .unwrap_or_default();
            numbers
                .chunks(2)
                .map(|pair| ([pair[0], pair[1]], *line))
                .collect::<Vec<_>>()
        };
        lines.iter().flat_map(on_line).collect()
    };
    let is_numbers = |line: &&Line| is_places(line);
    let above = grid.above.iter().rev().take_while(is_numbers).count();
    let mut pairs = pairs_of(&grid.above[grid.above.len() - above..]);
    let below = pairs_of(&grid.below[..grid.below.iter().take_while(is_numbers).count()]);
    if below.len() == 2 && pairs.len() < 2 {
        pairs.extend(below);
    }
    pairs
}
