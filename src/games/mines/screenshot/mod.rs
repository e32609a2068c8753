//! Reads a position from a screenshot of any Minesweeper, with no table of skins.
//!
//! The picture's edges suggest a few lattices. On each, every cell is cut out and its glyph is compared with digits
//! that we draw. The board is grown outward from the numbers, its glyphs are grouped by their looks, and the rules of
//! the game settle what each group means. The lattice that gives the most numbers wins.
//!
//! Whatever is not sure is left unread, and a side is cut unless the board's edge is seen. The solver takes both for
//! closed cells, so no answer rests on them.

mod blanks;
mod extent;
mod glyphs;
mod marks;
mod naming;
mod odd_cells;
mod overlooked;
mod patch;
mod sides;

use self::extent::Cells;
use self::naming::Named;
use super::{Diagram, solver};
use crate::engine::import::{Corners, Screenshot};
use crate::engine::scene::Point;
use crate::files::edges::{self, Edges};
use crate::files::lattice::Lines;
use crate::files::perspective::Perspective;
use crate::files::pixels::Pixels;
use crate::grid::Pos;
use crate::grid::Size;
use std::ops::Range;

/// The lattice is sought, and the picture is shown, at no more pixels a side than this.
const LONGEST_SIDE: u16 = 2000;
/// A photo is straightened at no more than this.
const LONGEST_PHOTO_SIDE: u16 = 1300;

/// The straightened board is small enough for the tab to keep.
const MOST_SHOWN_PIXELS: usize = 600_000;

/// The player's corners are read with this much of the board's side around them.
const MARGIN: f32 = 0.12;

/// A reading with this many more numbers than unread cells is taken without trying another lattice.
const ENOUGH_NUMBERS: i32 = 10;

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

/// The closed cells that are safe whatever the unread cells and the rest of the board turn out to be.
pub fn safe_cells(screenshot: &Screenshot) -> Vec<Pos> {
    let (padded, first) = Diagram::of_screenshot(screenshot).padded(&screenshot.cut);
    let Ok(odds) = solver::odds_without_total(&padded.position) else {
        return Vec::new();
    };
    let is_safe = |&at: &Pos| {
        screenshot.numbers[at].is_none()
            && !screenshot.unread.has(at)
            && odds.chances[Pos::new(at.x + first.x, at.y + first.y)] == Some(0.0)
    };
    screenshot.numbers.size().cells().filter(is_safe).collect()
}

/// One way of reading a picture.
struct Reading {
    named: Named,
    /// From the board as a unit square to the picture that is shown.
    board: Perspective,
}

/// `corners` are the board's, if the player has marked them. `None` if the picture shows no game with numbers in it.
pub fn read(pixels: &Pixels, corners: Option<Corners>) -> Option<Screenshot> {
    let factor = pixels.size.w.max(pixels.size.h).div_ceil(LONGEST_SIDE);
    let picture = pixels.shrunk(factor);
    let Reading { named, board } = match corners {
        Some(corners) => between(&picture, corners)?,
        None => anywhere(pixels, factor, &picture)?,
    };
    let size = named.diagram.size();
    let cell = ((MOST_SHOWN_PIXELS / size.area()).isqrt() as u16).min(48);
    let shown = Size::new(size.w * cell, size.h * cell);
    let corner = |(x, y)| {
        let [x, y] = board.place(x, y);
        Point::new(x.into(), y.into())
    };
    Some(Screenshot {
        numbers: named.diagram.position.numbers,
        flags: named.diagram.flags,
        has_marked_corners: corners.is_some(),
        board: (board * Perspective::scaled(1.0 / f32::from(shown.w), 1.0 / f32::from(shown.h)))
            .view(&picture, shown),
        picture,
        corners: [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(corner),
        groups: named.groups,
        looks: named.looks,
        unread: named.unread,
        cut: named.cut,
    })
}

/// Reads the picture as it is, then straightened, then smoothed, until a reading leaves little to gain.
fn anywhere(pixels: &Pixels, factor: u16, picture: &Pixels) -> Option<Reading> {
    let smaller = picture
        .size
        .w
        .max(picture.size.h)
        .div_ceil(LONGEST_PHOTO_SIDE);
    let photo = picture.shrunk(smaller);
    let enlarged = Perspective::scaled(smaller.into(), smaller.into());
    let lean = Perspective::of_lean(&photo);
    let upright = lean.map(|lean| lean.view(&photo, photo.size));
    let plain = match (&upright, lean) {
        (Some(upright), Some(lean)) => on_lattices(upright, 1, upright, None, enlarged * lean),
        _ => on_lattices(pixels, factor, picture, None, Perspective::NONE),
    };
    let is_clean = plain
        .as_ref()
        .is_some_and(|plain| plain.named.is_game() && plain.named.unread.count() == 0);
    let smoothed = (!is_clean).then(|| {
        let smooth = upright.unwrap_or(photo).smoothed();
        on_lattices(
            &smooth,
            1,
            &smooth,
            None,
            enlarged * lean.unwrap_or(Perspective::NONE),
        )
    });
    [smoothed.flatten(), plain]
        .into_iter()
        .flatten()
        .filter(|reading| reading.named.is_game())
        .max_by_key(|reading| reading.named.merit())
}

fn between(picture: &Pixels, corners: Corners) -> Option<Reading> {
    let marked = Perspective::onto(corners.map(|corner| [corner.x as f32, corner.y as f32]))?;
    let side = |one: usize, other: usize| {
        ((corners[one] - corners[one + 1])
            .length()
            .midpoint((corners[other] - corners[(other + 1) % 4]).length()) as f32)
            .clamp(16.0, LONGEST_SIDE.into())
    };
    let (w, h) = (side(0, 2), side(1, 3));
    let size = Size::new(
        (w * (1.0 + 2.0 * MARGIN)) as u16,
        (h * (1.0 + 2.0 * MARGIN)) as u16,
    );
    let rough =
        marked * Perspective::moved(-MARGIN, -MARGIN) * Perspective::scaled(1.0 / w, 1.0 / h);
    // A finger puts a corner only near its place.
    let exact =
        rough * Perspective::of_lean(&rough.view(picture, size)).unwrap_or(Perspective::NONE);
    let upright = exact.view(picture, size);
    let spans = [w, h].map(|side| side * MARGIN..side * (1.0 + MARGIN));
    on_lattices(&upright, 1, &upright, Some(spans), exact)
}

/// `picture` is `pixels` shrunk by `factor`, and `shown` places its points on the picture that is shown.
fn on_lattices(
    pixels: &Pixels,
    factor: u16,
    picture: &Pixels,
    spans: Option<[Range<f32>; 2]>,
    shown: Perspective,
) -> Option<Reading> {
    let edges = Edges::of(picture);
    let board_on = |lattice| match &spans {
        Some(spans) => Cells::between(pixels, factor, &edges, lattice, spans),
        None => Cells::cut_out(pixels, factor, &edges, lattice)?.board(),
    };
    let mut best: Option<Reading> = None;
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
        for mut cells in exact.into_iter().chain([rough]) {
            let name =
                |cells: &Cells| naming::name(&cells.patches, sides::cut(cells, picture, &edges));
            let mut named = name(&cells);
            if spans.is_none()
                && let Some(inner) = cells.without_frame(&named)
            {
                named = name(&inner);
                cells = inner;
            }
            if best
                .as_ref()
                .is_none_or(|best| named.merit() > best.named.merit())
            {
                let ([across, down], Size { w, h }) = (cells.lattice, cells.patches.size());
                let board = shown
                    * Perspective::moved(across.first, down.first)
                    * Perspective::scaled(across.pitch * f32::from(w), down.pitch * f32::from(h));
                best = Some(Reading { named, board });
            }
        }
        if best
            .as_ref()
            .is_some_and(|best| best.named.merit() >= ENOUGH_NUMBERS)
        {
            break;
        }
    }
    best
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
mod drawn_tests;
#[cfg(test)]
mod tests;
