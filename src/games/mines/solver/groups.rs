//! Cells that the clues cannot tell apart, in an order that keeps few clues half-counted at once.

use arrayvec::ArrayVec;

use super::puzzle::{Cells, Clue};
use crate::grid::Pos;

/// A cell lies in the clues of its eight neighbours, and in one more when the risk of a chord is counted.
pub const MOST_CLUES: usize = 9;

/// Cells that lie in just the same clues. Only how many of them are mines matters.
#[derive(Clone, Debug)]
pub struct Group {
    pub cells: Cells,
    /// Indices of the clues.
    pub clues: ArrayVec<u32, MOST_CLUES>,
}

pub fn groups(clues: &[Clue]) -> Vec<Group> {
    let mut uses: Vec<(Pos, u32)> = clues
        .iter()
        .zip(0..)
        .flat_map(|(clue, index)| clue.cells.iter().map(move |&cell| (cell, index)))
        .collect();
    uses.sort_unstable();

    let mut groups: Vec<Group> = Vec::new();
    let mut members = vec![ArrayVec::<usize, 8>::new(); clues.len()];
    for uses in uses.chunk_by(|a, b| a.0 == b.0) {
        let (cell, first_clue) = uses[0];
        let clues: ArrayVec<u32, MOST_CLUES> = uses.iter().map(|&(_, clue)| clue).collect();
        match members[first_clue as usize]
            .iter()
            .find(|&&group| groups[group].clues == clues)
        {
            Some(&group) => groups[group].cells.push(cell),
            None => {
                for &clue in &clues {
                    members[clue as usize].push(groups.len());
                }
                groups.push(Group {
                    cells: Cells::from_iter([cell]),
                    clues,
                });
            }
        }
    }
    sweep(groups, members)
}

/// Always finishes the begun clue that has the fewest groups to go. The order bears on what is too large to count, so
/// links to Hard boards depend on it.
fn sweep(groups: Vec<Group>, mut members: Vec<ArrayVec<usize, 8>>) -> Vec<Group> {
    let mut order = Vec::with_capacity(groups.len());
    let mut begun = Vec::new();
    for seed in 0..members.len() {
        begun.push(seed);
        while let Some(&clue) = begun.iter().min_by_key(|&&clue| members[clue].len()) {
            for group in members[clue].clone() {
                for other in groups[group].clues.iter().map(|&other| other as usize) {
                    members[other].retain(|member| *member != group);
                    if !begun.contains(&other) {
                        begun.push(other);
                    }
                }
                order.push(groups[group].clone());
            }
            begun.retain(|&clue| !members[clue].is_empty());
        }
    }
    order
}
