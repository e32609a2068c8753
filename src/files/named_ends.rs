//! A start and a goal whose numbers follow their names, in a note or a program.

use super::stated_ends::Pair;
use super::{Layout, SymbolGrid};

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

/// The numbers after a name.
#[derive(Clone, Copy)]
pub struct NamedPlace {
    pub pair: Pair,
    /// They are said to be x and y.
    pub is_x_first: bool,
}

/// The start and the goal, where the lines around the grid name them.
///
/// ```text
/// start = (0, 1)
/// Point exit = new Point(x: 4, y: 3);
/// 终点：4，3
/// ```
pub fn named_places(grid: &SymbolGrid) -> [Option<NamedPlace>; 2] {
    // Only in a program do the rows' own lines hold more than cells.
    let beside = if grid.layout == Layout::Array {
        &grid.beside[..]
    } else {
        &[]
    };
    let lines = grid.above.iter().chain(beside).chain(&grid.below);
    let mut notes = lines.map(|line| line.text).collect::<Vec<_>>().join(" ");
    for (chinese, english) in CHINESE {
        notes = notes.replace(chinese, english);
    }
    let words: Vec<&str> = notes
        .split(|symbol: char| !symbol.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    [START_WORDS, GOAL_WORDS].map(|names| {
        let mut mentions = (0..words.len()).filter(|&index| begins_with_any(words[index], &names));
        mentions.find_map(|index| place_after(&words[index + 1..], &names))
    })
}

fn begins_with_any(word: &str, names: &[&str]) -> bool {
    names.iter().any(|name| {
        word.get(..name.len())
            .is_some_and(|head| head.eq_ignore_ascii_case(name))
    })
}

/// The first two numbers of `words`, if only fillers and the end's own `names` come before them.
fn place_after(words: &[&str], names: &[&str]) -> Option<NamedPlace> {
    let belongs = |word: &&&str| {
        word.parse::<u32>().is_ok()
            || begins_with_any(word, names)
            || begins_with_any(word, &FILLERS)
    };
    let near = words.iter().take(REACH).take_while(belongs);
    let mut numbers = near
        .enumerate()
        .filter_map(|(index, word)| Some((index, word.parse().ok()?)));
    let (index, first) = numbers.next()?;
    let (_, second) = numbers.next()?;
    Some(NamedPlace {
        pair: [first, second],
        is_x_first: words[..index]
            .iter()
            .any(|word| word.eq_ignore_ascii_case("x")),
    })
}
