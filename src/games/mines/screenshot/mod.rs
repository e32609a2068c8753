//! Reads a position from a screenshot of any Minesweeper, with no table of skins.
//!
//! The picture's edges suggest a few lattices. On each, every cell is cut out and its glyph is compared with digits
//! that we draw. The board is grown outward from the numbers, its glyphs are grouped by their looks, and the rules of
//! the game settle what each group means. The lattice that gives the most numbers wins.

mod blanks;
mod extent;
mod glyphs;
mod naming;
mod overlooked;
mod patch;

use self::extent::Cells;
use self::naming::Named;
use crate::engine::import::{Corners, Screenshot};
use crate::engine::scene::Point;
use crate::files::edges::{self, Edges};
use crate::files::lattice::Lines;
use crate::files::pixels::Pixels;
use crate::grid::Size;

/// The lattice is sought, and the picture is shown, at no more pixels a side than this.
const LONGEST_SIDE: u16 = 2000;
/// A reading with this many more numbers than doubts is taken without trying another lattice.
const ENOUGH_NUMBERS: usize = 10;
const FEWEST_NUMBERS: usize = 3;

/// The widths, heights and mines that most programs offer.
const USUAL_BOARDS: [(u16, u16, u32); 7] = [
    (8, 8, 10),
    (9, 9, 10),
    (16, 16, 40),
    (30, 16, 99),
    (10, 8, 10),
    (18, 14, 40),
    (24, 20, 99),
];

pub fn usual_total(Size { w, h }: Size) -> Option<u32> {
    USUAL_BOARDS
        .into_iter()
        .find(|&(long, short, _)| [(long, short), (short, long)].contains(&(w, h)))
        .map(|(.., mines)| mines)
}

/// `corners` are the board's, if the player has marked them. `None` if the picture shows no game with numbers in it.
pub fn read(pixels: &Pixels, corners: Option<Corners>) -> Option<Screenshot> {
    let factor = pixels.size.w.max(pixels.size.h).div_ceil(LONGEST_SIDE);
    let picture = pixels.shrunk(factor);
    let edges = Edges::of(&picture);
    let board_on = |lattice| match corners {
        Some(corners) => Cells::between(pixels, factor, &edges, lattice, corners),
        None => Cells::cut_out(pixels, factor, &edges, lattice)?.board(),
    };
    let mut best: Option<(Named, Cells)> = None;
    for (rank, lattice) in edges::lattices(&edges).enumerate() {
        let mut tries = vec![lattice];
        if rank == 0 {
            tries.extend(shifted(lattice));
        }
        let Some(rough) = tries.into_iter().find_map(board_on) else {
            continue;
        };
        let exact = board_on(edges::measured_again(
            &edges,
            rough.lattice,
            rough.patches.size(),
        ));
        for cells in exact.into_iter().chain([rough]) {
            let named = naming::name(&cells);
            if best
                .as_ref()
                .is_none_or(|(best, _)| named.sure_numbers > best.sure_numbers)
            {
                best = Some((named, cells));
            }
        }
        if best.as_ref().is_some_and(|(named, _)| {
            named.sure_numbers >= ENOUGH_NUMBERS + named.doubtful.count() as usize
        }) {
            break;
        }
    }
    let (named, cells) =
        best.filter(|(named, _)| named.sure_numbers >= FEWEST_NUMBERS || corners.is_some())?;
    let size = named.diagram.size();
    let corner = |x, y| Point::new(cells.lattice[0].at(x).into(), cells.lattice[1].at(y).into());
    Some(Screenshot {
        numbers: named.diagram.position.numbers,
        flags: named.diagram.flags,
        has_marked_corners: corners.is_some(),
        picture,
        corners: [corner(0, 0), corner(size.w, size.h)],
        groups: named.groups,
        looks: named.looks,
        doubtful: named.doubtful,
        cut: cells.cut,
    })
}

/// The same lattice, moved by half a cell. The stems of many tall 1s can pass for its lines.
fn shifted([across, down]: [Lines; 2]) -> [[Lines; 2]; 3] {
    let moved = |lines: Lines| Lines {
        first: (lines.first + lines.pitch / 2.0) % lines.pitch,
        ..lines
    };
    [
        [moved(across), down],
        [across, moved(down)],
        [moved(across), moved(down)],
    ]
}

#[cfg(test)]
mod tests;
