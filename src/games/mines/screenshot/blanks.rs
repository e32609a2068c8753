//! Tells zeros from closed cells, neither of which has a glyph.
//!
//! A zero never touches a closed cell, so each connected region of blank cells is all one or all the other. A region
//! is closed if the numbers cannot do without it, or if it looks like one that they cannot.

use super::naming::is_possible;
use super::patch::Patch;
use crate::files::pixels::difference;
use crate::games::mines::{Cell, Diagram};
use crate::grid::{Dir, Grid, Mask, Pos};

/// Cells of one kind differ by this much, from compression and from where the pixels fall.
const NOISE: f32 = 4.5;
/// Touching cells that differ by this much are hardly of one kind.
const UNLIKE: f32 = 24.0;
/// A look is compared with at most this many others.
const MOST_COMPARED: usize = 150;

/// Opens the zeros of a diagram whose blank cells are all closed, and returns the cells that are in doubt.
pub fn open_zeros(diagram: &mut Diagram, patches: &Grid<Patch>, cut: &[Dir]) -> Vec<Pos> {
    let size = patches.size();
    let blanks = Mask::from_fn(size, |at| patches[at].glyph.is_none());
    let must_be_closed = |region: &Vec<Pos>| {
        let mut opened = diagram.clone();
        for &at in region {
            opened.set(at, Cell::Number(0));
        }
        let touches_flag = region
            .iter()
            .any(|&at| size.around(at).any(|near| diagram.flags.has(near)));
        touches_flag || !is_possible(&opened, cut)
    };
    let (mut closed, mut unsettled): (Vec<_>, Vec<_>) = blanks
        .pieces(|at| size.around(at))
        .partition(must_be_closed);
    let numbers: Vec<_> = size
        .cells()
        .filter(|&at| diagram.position.numbers[at].is_some())
        .take(MOST_COMPARED)
        .map(|at| patches[at].ground)
        .collect();
    let from_numbers = |at: &Pos| {
        numbers
            .iter()
            .map(|&ground| difference(ground, patches[*at].ground))
            .fold(255.0, f32::min)
    };
    // A wall of numbers may have its mines on either side. They are on the side that is least like the numbers' ground.
    let unlikeness =
        |region: &Vec<Pos>| region.iter().map(from_numbers).sum::<f32>() / region.len() as f32;
    unsettled.sort_by(|a, b| unlikeness(a).total_cmp(&unlikeness(b)));
    if closed.is_empty() {
        closed.extend(unsettled.pop_if(|region| unlikeness(region) > UNLIKE));
    }
    let closed = closed.concat();
    let distances: Vec<_> = unsettled
        .iter()
        .map(|region| distance(patches, region, &closed))
        .collect();
    let farthest = distances.iter().copied().fold(0.0, f32::max);
    // One odd cell is a highlight. Two kinds that meet have had a number between them overlooked.
    let blanks_beside = |at: Pos| {
        at.sides()
            .into_iter()
            .filter(|&near| blanks.has(near))
            .map(move |near| (near, patches[at].look.distance(&patches[near].look)))
    };
    let has_company = |at: Pos| blanks_beside(at).any(|(_, distance)| distance < UNLIKE / 2.0);
    let mut doubtful: Vec<_> = blanks
        .iter()
        .filter(|&at| {
            has_company(at)
                && blanks_beside(at).any(|(near, distance)| distance > UNLIKE && has_company(near))
        })
        .collect();
    // Where closed cells have a ground of their own, one on the numbers' ground suggests that something is misread.
    if closed
        .iter()
        .filter(|at| from_numbers(at) > 2.0 * UNLIKE)
        .count()
        > 2
    {
        doubtful.extend(closed.iter().filter(|at| from_numbers(at) < NOISE));
    }
    for (region, distance) in unsettled.iter().zip(distances) {
        // What is most unlike the closed cells shows how unlike them a zero is.
        let limit = NOISE.max(0.45 * farthest);
        if distance > limit {
            for &at in region {
                diagram.set(at, Cell::Number(0));
            }
        }
        if (0.7 * limit..1.4 * limit).contains(&distance) {
            doubtful.extend(region);
        }
    }
    doubtful
}

/// How far the middling cell of a region is from the nearest look among `others`.
fn distance(patches: &Grid<Patch>, region: &[Pos], others: &[Pos]) -> f32 {
    let some = |cells: &[Pos]| {
        cells
            .iter()
            .step_by(cells.len() / MOST_COMPARED + 1)
            .map(|&at| &patches[at].look)
            .collect::<Vec<_>>()
    };
    let others = some(others);
    let mut distances: Vec<_> = some(region)
        .into_iter()
        .map(|look| {
            others
                .iter()
                .map(|other| look.distance(other))
                .fold(255.0, f32::min)
        })
        .collect();
    distances.sort_by(f32::total_cmp);
    distances[distances.len() / 2]
}
