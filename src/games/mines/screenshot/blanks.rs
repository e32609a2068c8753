//! Tells zeros from closed cells, neither of which has a glyph.
//!
//! A zero never touches a closed cell, so each region of blank cells that look alike is all one or all the other. A
//! region is closed if the numbers around it cannot do without it, or if it looks like one that they cannot.

use super::patch::Patch;
use crate::files::pixels::difference;
use crate::games::mines::{Cell, Diagram};
use crate::grid::{Dir, Grid, Mask, Pos};

/// Cells of one kind differ by this much, from compression and from where the pixels fall.
const NOISE: f32 = 4.5;
/// Cells that differ by this much are hardly of one kind.
const UNLIKE: f32 = 24.0;
/// A look is compared with at most this many others.
const MOST_COMPARED: usize = 150;

/// Opens the zeros of a diagram whose blank cells are all closed, and returns the cells that could be either.
pub fn open_zeros(
    diagram: &mut Diagram,
    patches: &Grid<Patch>,
    unread: &Mask,
    cut: &[Dir],
) -> Vec<Pos> {
    let size = patches.size();
    let blanks = Mask::from_fn(size, |at| {
        diagram.cell(at) == Cell::Closed && !unread.has(at)
    });
    let sorted = |regions: Vec<Vec<Pos>>| {
        regions
            .into_iter()
            .partition::<Vec<_>, _>(|region| is_needed(region, diagram, cut))
    };
    let (mut closed, mut unsettled) = sorted(regions(&blanks, patches));
    // Closed cells that all differ a little are needed only together.
    if closed.is_empty() {
        (closed, unsettled) = sorted(blanks.pieces(|at| size.around(at)).collect());
    }

    let numbers: Vec<&Patch> = size
        .cells()
        .filter(|&at| diagram.position.numbers[at].is_some())
        .take(MOST_COMPARED)
        .map(|at| &patches[at])
        .collect();
    let from_numbers = |at: &Pos| {
        numbers
            .iter()
            .map(|number| difference(number.ground, patches[*at].ground))
            .fold(255.0, f32::min)
    };
    let is_like_numbers = |at: &Pos| {
        from_numbers(at) <= NOISE
            && numbers
                .iter()
                .any(|number| number.look.rim_gap(&patches[*at].look) < UNLIKE)
    };
    // A wall of numbers may have its mines on either side. They are on the side that is least like the numbers' ground.
    let unlikeness =
        |region: &Vec<Pos>| region.iter().map(from_numbers).sum::<f32>() / region.len() as f32;
    unsettled.sort_by(|a, b| unlikeness(a).total_cmp(&unlikeness(b)));
    if closed.is_empty() {
        let is_like_flags = |at: Pos| {
            diagram
                .flags
                .iter()
                .all(|flag| difference(patches[flag].ground, patches[at].ground) < UNLIKE)
        };
        closed.extend(
            unsettled.pop_if(|region| unlikeness(region) > UNLIKE && is_like_flags(region[0])),
        );
    }

    let closed = closed.concat();
    let distances: Vec<_> = unsettled
        .iter()
        .map(|region| distance(patches, region, &closed))
        .collect();
    // What is unlike the closed cells shows how unlike them a zero is. One odd cell must not set that measure.
    let mut of_cells: Vec<f32> = unsettled
        .iter()
        .zip(&distances)
        .flat_map(|(region, &distance)| vec![distance; region.len()])
        .collect();
    of_cells.sort_by(f32::total_cmp);
    let limit = NOISE.max(0.45 * of_cells.get(of_cells.len() * 9 / 10).unwrap_or(&0.0));
    let mut unsure = Vec::new();
    for (region, distance) in unsettled.iter().zip(distances) {
        if distance > 1.4 * limit
            && (!closed.is_empty()
                || 2 * region.iter().filter(|at| is_like_numbers(at)).count() > region.len())
        {
            for &at in region {
                diagram.set(at, Cell::Number(0));
            }
        } else if distance > 0.7 * limit {
            unsure.extend(region);
        }
    }

    // Zeros that leave a number too few cells for its mines are not believed.
    let zeros = Mask::of(
        size,
        blanks
            .iter()
            .filter(|&at| diagram.cell(at) == Cell::Number(0)),
    );
    unsure.extend(
        zeros
            .pieces(|at| size.around(at))
            .filter(|region| is_starving(region, diagram, cut))
            .flatten(),
    );

    // Nor are closed cells that look just like the zeros.
    let zeros: Vec<Pos> = zeros.iter().filter(|at| !unsure.contains(at)).collect();
    let still_closed = Mask::of(
        size,
        blanks.iter().filter(|&at| diagram.cell(at) == Cell::Closed),
    );
    unsure.extend(
        regions(&still_closed, patches)
            .into_iter()
            .filter(|region| distance(patches, region, &zeros) < NOISE.min(limit / 2.0))
            .flatten(),
    );

    // Where a zero meets a closed cell, a number between them has been overlooked or one of them is misread.
    let is_closed = |at: Pos| {
        diagram.position.numbers[at].is_none() && !unread.has(at) && !unsure.contains(&at)
    };
    let meeting: Vec<_> = blanks
        .iter()
        .filter(|&at| !is_closed(at) && size.around(at).any(is_closed))
        .collect();
    let flags = diagram
        .flags
        .iter()
        .filter(|&at| size.around(at).any(|near| zeros.contains(&near)))
        .collect();
    [unsure, meeting, flags].concat()
}

/// Settles the unread cells that leave no choice. Beside a zero a cell is open, and among open cells it is a zero itself.
pub fn settle(diagram: &mut Diagram, unread: &mut Mask, patches: &Grid<Patch>, cut: &[Dir]) {
    let size = diagram.size();
    let touches_zero = |diagram: &Diagram, at: Pos| {
        size.around(at)
            .any(|near| diagram.cell(near) == Cell::Number(0))
    };
    let is_zero = |diagram: &Diagram, unread: &Mask, at: Pos| {
        let is_open = |near: Pos| {
            diagram.position.numbers[near].is_some()
                || unread.has(near) && touches_zero(diagram, near)
        };
        is_open(at)
            && size.around(at).all(is_open)
            && cut.iter().all(|&side| size.contains(at.step(side)))
    };
    // This is done once, so that one wrong zero makes no row of others.
    for at in unread
        .iter()
        .filter(|&at| is_zero(diagram, unread, at))
        .collect::<Vec<_>>()
    {
        diagram.set(at, Cell::Number(0));
        unread.set(at, false);
    }
    // A closed cell may be lit up under the pointer, or as a hint.
    for at in unread.clone().iter() {
        let is_alone = size.around(at).all(|near| !unread.has(near));
        let is_by_closed = size
            .around(at)
            .any(|near| diagram.position.numbers[near].is_none());
        if patches[at].is_even() && is_alone && is_by_closed && !touches_zero(diagram, at) {
            unread.set(at, false);
        }
    }
}

/// Neighbours are of one region unless they differ far more than most do, so one missed number joins no two kinds.
fn regions(blanks: &Mask, patches: &Grid<Patch>) -> Vec<Vec<Pos>> {
    let apart = |at: Pos, near: Pos| patches[at].look.distance(&patches[near].look);
    let around = |at: Pos| blanks.size().around(at).filter(|&near| blanks.has(near));
    let mut steps: Vec<f32> = blanks
        .iter()
        .flat_map(|at| around(at).map(move |near| apart(at, near)))
        .collect();
    steps.sort_by(f32::total_cmp);
    let limit = (NOISE + 1.5 * steps.get(steps.len() * 4 / 5).unwrap_or(&0.0)).max(UNLIKE / 2.0);
    blanks
        .pieces(|at| around(at).filter(move |&near| apart(at, near) <= limit))
        .collect()
}

/// Whether the flags and the numbers beside a region need it closed. In a large region, one of them is not believed.
fn is_needed(region: &[Pos], diagram: &Diagram, cut: &[Dir]) -> bool {
    let size = diagram.size();
    let (inside, (padded, first)) = (Mask::of(size, region.iter().copied()), diagram.padded(cut));
    let beside = Mask::of(
        size,
        region
            .iter()
            .flat_map(|&at| size.around(at))
            .filter(|&near| diagram.cell(near) != Cell::Closed),
    );
    let objects = |&at: &Pos| match diagram.cell(at) {
        Cell::Number(number) => {
            let closed = padded
                .size()
                .around(Pos::new(at.x + first.x, at.y + first.y))
                .filter(|&near| padded.position.numbers[near].is_none())
                .count();
            usize::from(number) + size.around(at).filter(|&near| inside.has(near)).count() > closed
        }
        _ => true,
    };
    let objections = beside.iter().filter(objects).count() as u32;
    objections > 0 && 7 * objections >= beside.count()
}

fn is_starving(zeros: &[Pos], diagram: &Diagram, cut: &[Dir]) -> bool {
    let mut closed = diagram.clone();
    for &at in zeros {
        closed.set(at, Cell::Closed);
    }
    is_needed(zeros, &closed, cut)
}

/// How far the middling cell of a region is from the nearest looks among `others`.
fn distance(patches: &Grid<Patch>, region: &[Pos], others: &[Pos]) -> f32 {
    let some = |cells: &[Pos]| {
        cells
            .iter()
            .step_by(cells.len() / MOST_COMPARED + 1)
            .map(|&at| &patches[at].look)
            .collect::<Vec<_>>()
    };
    let nth = |mut values: Vec<f32>, index: usize| {
        values.sort_by(f32::total_cmp);
        values.get(index).copied().unwrap_or(255.0)
    };
    let (region, others) = (some(region), some(others));
    // A few of the others may be misread themselves.
    let from_others = region.iter().map(|look| {
        nth(
            others.iter().map(|other| look.distance(other)).collect(),
            others.len() / 12,
        )
    });
    nth(from_others.collect(), region.len() / 2)
}
