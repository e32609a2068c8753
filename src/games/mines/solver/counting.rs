//! The working of a proof by the mine total: which numbers use up how many mines, and in which cells.

use std::ops::RangeInclusive;

use super::claims::{Number, Settled};
use super::count::count;
use super::puzzle::{Clue, Puzzle};
use crate::grid::Pos;

/// How many sets of numbers are tried in search of one that can simply be added up.
const MOST_TRIES: u32 = 20_000;

/// Some numbers, and the mines that their cells hold. No two shares of a proof have a cell in common.
#[derive(Clone, Debug, PartialEq)]
pub struct Share {
    pub numbers: Vec<Number>,
    pub cells: Vec<Pos>,
    pub mines: RangeInclusive<u32>,
}

/// How the total settles a cell.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Counting {
    /// The shares are those of the opposite case, in which they can't add up to the total.
    pub supposes: bool,
    pub shares: Vec<Share>,
    /// The cells that are in no share, and are neither known nor supposed.
    pub rest: Vec<Pos>,
}

impl Counting {
    /// `left` mines are not among the `known` ones.
    pub(super) fn of(known: &Settled, cell: Pos, is_mine: bool, left: u32) -> Counting {
        let mut numbers = standing(known);
        numbers.retain(|number| !number.cells.contains(&cell));
        // A mine is shown by using up the safe cells, as a safe cell is by using up the mines.
        let goal = if is_mine {
            unknown(known).count() as u32 - left
        } else {
            left
        };
        if let Some(shares) = add_up(&numbers, is_mine, goal) {
            return Counting::new(known, false, shares);
        }
        let mut supposed = known.clone();
        if is_mine {
            &mut supposed.safe
        } else {
            &mut supposed.mines
        }
        .set(cell, true);
        let numbers = standing(&supposed);
        let left = left.saturating_sub((!is_mine).into());
        let safe = (unknown(&supposed).count() as u32).saturating_sub(left);
        let shares = add_up(&numbers, false, left + 1).or_else(|| add_up(&numbers, true, safe + 1));
        Counting::new(&supposed, true, shares.unwrap_or_else(|| linked(numbers)))
    }

    fn new(known: &Settled, supposes: bool, shares: Vec<Share>) -> Counting {
        let rest = unknown(known)
            .filter(|cell| shares.iter().all(|share| !share.cells.contains(cell)))
            .collect();
        Counting {
            supposes,
            shares,
            rest,
        }
    }
}

fn unknown(known: &Settled) -> impl Iterator<Item = Pos> {
    known
        .position
        .closed()
        .filter(|&cell| !known.mines.has(cell) && !known.safe.has(cell))
}

/// The numbers that still touch an unknown cell.
fn standing(known: &Settled) -> Vec<Number> {
    known
        .position
        .size()
        .cells()
        .filter_map(|at| known.number(at))
        .filter(|number| !number.cells.is_empty())
        .collect()
}

fn overlap(one: &Number, other: &Number) -> bool {
    one.cells.iter().any(|cell| other.cells.contains(cell))
}

/// Numbers with no cell in common that need at least `goal` mines between them, or as many safe cells.
fn add_up(numbers: &[Number], counts_safe: bool, goal: u32) -> Option<Vec<Share>> {
    let weight = |number: &Number| {
        if counts_safe {
            number.cells.len() as i32 - number.lacks
        } else {
            number.lacks
        }
    };
    let mut candidates: Vec<&Number> = numbers.iter().filter(|number| weight(number) > 0).collect();
    candidates.sort_by_key(|number| (-weight(number), number.cells.len()));
    let (mut chosen, mut next): (Vec<usize>, usize) = (Vec::new(), 0);
    for _ in 0..MOST_TRIES {
        if chosen
            .iter()
            .map(|&index| weight(candidates[index]))
            .sum::<i32>()
            >= goal as i32
        {
            chosen.sort_by_key(|&index| (candidates[index].at.y, candidates[index].at.x));
            let share = |number: &Number| Share {
                numbers: vec![number.clone()],
                cells: number.cells.clone(),
                mines: number.lacks as u32..=number.lacks as u32,
            };
            return Some(
                chosen
                    .into_iter()
                    .map(|index| share(candidates[index]))
                    .collect(),
            );
        }
        let is_apart = |&index: &usize| {
            chosen
                .iter()
                .all(|&other| !overlap(candidates[index], candidates[other]))
        };
        next = 1 + match (next..candidates.len()).find(is_apart) {
            Some(index) => {
                chosen.push(index);
                index
            }
            None => chosen.pop()?,
        };
    }
    None
}

/// A share for each set of numbers that are linked by their cells.
fn linked(mut numbers: Vec<Number>) -> Vec<Share> {
    let mut shares = Vec::new();
    while let Some(first) = numbers.pop() {
        let (mut set, mut followed) = (vec![first], 0);
        while let Some(number) = set.get(followed).cloned() {
            set.extend(numbers.extract_if(.., |other| overlap(&number, other)));
            followed += 1;
        }
        shares.push(Share::of(set));
    }
    shares.reverse();
    shares
}

impl Share {
    fn of(numbers: Vec<Number>) -> Share {
        let mut cells: Vec<Pos> = numbers
            .iter()
            .flat_map(|number| number.cells.clone())
            .collect();
        cells.sort_unstable();
        cells.dedup();
        let clue = |number: &Number| Clue {
            at: number.at,
            cells: number.cells.iter().copied().collect(),
            mines: number.lacks as u32,
        };
        let unknown = cells.len() as u32;
        // A total that is too large to count is taken as possible, so the range is never too narrow.
        let can_hold = |&mines: &u32| {
            let puzzle = Puzzle {
                clues: numbers.iter().map(clue).collect(),
                unknown,
                mines: Some(mines),
            };
            !matches!(count(&puzzle), Err(super::count::Failure::Contradiction))
        };
        let mines = (0..=unknown).find(can_hold).unwrap_or(0)
            ..=(0..=unknown).rfind(can_hold).unwrap_or(unknown);
        Share {
            numbers,
            cells,
            mines,
        }
    }
}
