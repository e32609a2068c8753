//! Checks the cells that would be marked safe, since an open cell or the page that is taken for closed is proved safe too.

use super::patch::Patch;
use crate::files::pixels::difference;
use crate::games::mines::{Cell, Diagram, solver};
use crate::grid::{Dir, Grid, Mask, Pos};

/// A closed cell looks no more different than this from the nearest other.
const ALIKE: f32 = 14.0;
/// Where open and closed cells have one colour, a bevel tells them apart.
const RIMS_ALIKE: f32 = 35.0;

/// The safe cells that look like no cell that may hold a mine.
pub fn unlike_closed(
    diagram: &Diagram,
    unread: &Mask,
    patches: &Grid<Patch>,
    cut: &[Dir],
) -> Vec<Pos> {
    let (padded, first) = diagram.padded(cut);
    let Ok(odds) = solver::odds_without_total(&padded.position) else {
        return Vec::new();
    };
    let size = diagram.size();
    let is_by_number = |at: Pos| {
        size.around(at)
            .any(|near| diagram.position.numbers[near].is_some())
    };
    let closed = diagram
        .position
        .closed()
        .filter(|&at| !unread.has(at) && is_by_number(at));
    let chance = |at: &Pos| odds.chances[Pos::new(at.x + first.x, at.y + first.y)];
    let (safe, others): (Vec<Pos>, Vec<Pos>) = closed.partition(|at| chance(at) == Some(0.0));
    let mines: Vec<Pos> = others
        .iter()
        .copied()
        .filter(|at| chance(at) == Some(1.0))
        .collect();
    let numbers: Vec<Pos> = size
        .cells()
        .filter(|&at| diagram.position.numbers[at].is_some())
        .collect();
    let shares_ground = |at: Pos, cells: &[Pos]| {
        cells.iter().any(|&other| {
            difference(patches[at].ground, patches[other].ground) < ALIKE
                && patches[at].look.rim_gap(&patches[other].look) < RIMS_ALIKE
        })
    };
    let is_on_open_ground =
        |at: Pos| !mines.is_empty() && !shares_ground(at, &mines) && shares_ground(at, &numbers);
    let is_odd = |&at: &Pos| {
        let same_kind: Vec<Pos> = others
            .iter()
            .copied()
            .filter(|&other| diagram.cell(other) == diagram.cell(at))
            .collect();
        let has_twin = same_kind
            .iter()
            .any(|&other| patches[at].look.distance(&patches[other].look) < ALIKE);
        // Where every mine has its flag, a blank cell can be compared only with what the flags stand on.
        let is_like_flags =
            same_kind.is_empty() && diagram.cell(at) == Cell::Closed && shares_ground(at, &others);
        is_on_open_ground(at) || !has_twin && !is_like_flags
    };
    safe.into_iter().filter(is_odd).collect()
}
