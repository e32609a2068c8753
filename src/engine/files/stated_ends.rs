//! A start and a goal that are given as numbers beside the grid, with or without their names.

use super::{ImportError, Line, Notes, SymbolGrid, text};
use crate::grid::{Mask, Pos, Size};

const START_WORDS: [&str; 6] = ["start", "entr", "source", "src", "begin", "init"];
const GOAL_WORDS: [&str; 6] = ["goal", "end", "exit", "finish", "target", "dest"];
const CHINESE: [(&str, &str); 4] = [
    ("起点", " start "),
    ("入口", " start "),
    ("终点", " goal "),
    ("出口", " goal "),
];
/// What may stand between such a word and its numbers. After anything else, they are not a place.
const FILLERS: [&str; 15] = [
    "x", "y", "r", "c", "pos", "point", "pair", "loc", "node", "new", "int", "is", "at", "tuple",
    "vec",
];
/// The numbers of a place come within so many words of its name.
const REACH: usize = 7;

/// Two numbers, in an order that is not yet known.
type Pair = [u32; 2];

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
    let (w, h) = (u32::from(w), u32::from(h));
    let mut pairs = bare_pairs(grid);
    let first = pairs.first().map(|&(pair, _)| pair);
    let gives_rooms =
        |[a, b]: Pair| pairs.len() != 2 && [[w / 2, h / 2], [h / 2, w / 2]].contains(&[a, b]);
    let size = first.filter(|&pair| pair == [w, h] || pair == [h, w] || gives_rooms(pair));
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
    let mut rows_first = size.filter(|_| w != h).map(|[a, b]| (a > b) != (w > h));
    let mut usually_rows_first = false;
    let mut places = [0, 1].map(|index| pairs.get(index).map(|&(pair, _)| pair));
    let (named, says_x) = named_pairs(grid);
    // One name alone may be any word in a note, unless it is just the end that the grid lacks.
    if pairs.is_empty() && (0..2).all(|end| marked[end] || named[end].is_some()) {
        places = named;
        rows_first = says_x.then_some(false);
        usually_rows_first = true;
    }
    let expected = rows_first.unwrap_or(usually_rows_first);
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
        if let Some((_, line)) = wrong.filter(|_| is_strict) {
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
            Vec::from_iter(numbers.chunks(2).map(|pair| ([pair[0], pair[1]], *line)))
        };
        lines.iter().flat_map(on_line).collect()
    };
    // More numbers than three pairs label the columns.
    let is_numbers = |line: &&Line| {
        line.numbers().is_some_and(|numbers| {
            numbers.len() <= 2
                || numbers.len() <= 6
                    && numbers
                        .windows(2)
                        .any(|pair| pair[1] != pair[0].wrapping_add(1))
        })
    };
    let above = grid.above.iter().rev().take_while(is_numbers).count();
    let mut pairs = pairs_of(&grid.above[grid.above.len() - above..]);
    let below = pairs_of(&grid.below[..grid.below.iter().take_while(is_numbers).count()]);
    if below.len() == 2 && pairs.len() < 2 {
        pairs.extend(below);
    }
    pairs
}

/// The places after a word for the start and a word for the goal, and whether they are said to be x and y.
fn named_pairs(grid: &SymbolGrid) -> ([Option<Pair>; 2], bool) {
    let beside = grid
        .beside
        .iter()
        .filter(|_| grid.form == text::READ_AS_ARRAY);
    let lines = Vec::from_iter(
        grid.above
            .iter()
            .chain(beside)
            .chain(&grid.below)
            .map(|line| line.text),
    );
    let notes = CHINESE
        .iter()
        .fold(lines.join(" "), |notes, (name, english)| {
            notes.replace(name, english)
        });
    let words = notes
        .split(|symbol: char| !symbol.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty());
    let is_any = |word: &str, names: &[&str]| {
        names.iter().any(|name| {
            word.get(..name.len())
                .is_some_and(|head| head.eq_ignore_ascii_case(name))
        })
    };
    let after = |own: &[&str]| {
        let mut rest = words.clone();
        while rest.any(|word| is_any(word, own)) {
            let near: Vec<&str> = rest
                .clone()
                .take(REACH)
                .take_while(|word| {
                    word.parse::<u32>().is_ok() || is_any(word, own) || is_any(word, &FILLERS)
                })
                .collect();
            let mut numbers = near
                .iter()
                .enumerate()
                .filter_map(|(index, word)| Some((index, word.parse().ok()?)));
            if let Some(((index, a), (_, b))) = numbers.next().zip(numbers.next()) {
                return Some((
                    [a, b],
                    near[..index]
                        .iter()
                        .any(|word| word.eq_ignore_ascii_case("x")),
                ));
            }
        }
        None
    };
    let ends = [after(&START_WORDS), after(&GOAL_WORDS)];
    (
        ends.map(|end| end.map(|(pair, _)| pair)),
        ends.iter().flatten().any(|&(_, says_x)| says_x),
    )
}
