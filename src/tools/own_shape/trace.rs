//! Finds the shape in a picture, as a mask of cells.

use crate::files::pixels::Pixels;
use crate::games::maze::{SIZES, joined};
use crate::grid::{Mask, Pos, Size};

/// Ink differs from the ground by at least this much in some colour, of 255.
const FAINTEST_INK: u8 = 48;

/// A cell belongs to the shape if ink covers this much of it, in percent.
const COVERAGE: usize = 45;

/// Fewer cells make no maze.
const FEWEST_CELLS: u32 = 12;

/// The shape with about `height` cells along its shorter side. `None` if the picture has nothing usable in it.
///
/// With `fills_outlines`, a drawing that is mostly the space inside its lines counts as solid.
pub fn trace(pixels: &Pixels, height: u16, fills_outlines: bool) -> Option<Mask> {
    let mut ink = ink_of(pixels);
    if let Some(solid) = fills_outlines
        .then(|| filled(&ink))
        .filter(|solid| solid.count() > 2 * ink.count())
    {
        ink = solid;
    }
    let span = |along: fn(Pos) -> u16| {
        Some((
            usize::from(ink.iter().map(along).min()?),
            usize::from(ink.iter().map(along).max()?) + 1,
        ))
    };
    let ((left, right), (top, bottom)) = (span(|pixel| pixel.x)?, span(|pixel| pixel.y)?);
    let (wide, high) = (right - left, bottom - top);
    let pixels_to_a_cell = (wide.min(high) as f64 / f64::from(height))
        .max(wide.max(high) as f64 / f64::from(*SIZES.end()));
    let cells =
        |length: usize| ((length as f64 / pixels_to_a_cell).round() as u16).clamp(1, *SIZES.end());
    let size = Size::new(cells(wide), cells(high));
    let stretch = |place: u16, count: u16, first: usize, length: usize| {
        let from = first + usize::from(place) * length / usize::from(count);
        from..(first + usize::from(place + 1) * length / usize::from(count)).max(from + 1)
    };
    let mask = Mask::from_fn(size, |cell| {
        let (columns, rows) = (
            stretch(cell.x, size.w, left, wide),
            stretch(cell.y, size.h, top, high),
        );
        let inked = rows
            .clone()
            .flat_map(|y| columns.clone().map(move |x| Pos::new(x as u16, y as u16)))
            .filter(|&pixel| ink.has(pixel));
        inked.count() * 100 >= columns.len() * rows.len() * COVERAGE
    });
    // A maze needs some breadth somewhere, which specks and hairlines lack.
    let is_broad = mask
        .iter()
        .any(|cell| size.around(cell).filter(|&near| mask.has(near)).count() >= 5);
    (mask.count() >= FEWEST_CELLS && is_broad && wide.min(high) >= 4).then(|| joined(&mask))
}

/// The ink, and all that it encloses.
fn filled(ink: &Mask) -> Mask {
    let size = ink.size();
    let grown = |mask: &Mask| {
        Mask::from_fn(size, |pixel| {
            mask.has(pixel) || size.around(pixel).any(|near| mask.has(near))
        })
    };
    // A pen line has small breaks, which the outside must not leak through.
    let barrier = grown(ink);
    let mut outside = Mask::empty(size);
    let mut pending: Vec<Pos> = size.edge_cells().collect();
    while let Some(pixel) = pending.pop() {
        if size.contains(pixel) && !outside.has(pixel) && !barrier.has(pixel) {
            outside.set(pixel, true);
            pending.extend(pixel.sides());
        }
    }
    let outside = grown(&outside);
    Mask::from_fn(size, |pixel| !outside.has(pixel))
}

/// The pixels that stand out from the ground, which is what the border mostly is.
fn ink_of(pixels: &Pixels) -> Mask {
    let border: Vec<[u8; 4]> = pixels
        .size
        .edge_cells()
        .map(|pixel| pixels.at(pixel))
        .collect();
    let ground: [u8; 4] = std::array::from_fn(|channel| {
        let mut values: Vec<u8> = border.iter().map(|colour| colour[channel]).collect();
        values.sort_unstable();
        values.get(values.len() / 2).copied().unwrap_or(0)
    });
    let difference = |pixel: Pos| match pixels.at(pixel) {
        [.., opacity] if ground[3] < 128 => opacity,
        [.., 0..128] => 0,
        colour => (0..3)
            .map(|channel| colour[channel].abs_diff(ground[channel]))
            .max()
            .unwrap_or(0),
    };
    let strongest = pixels.size.cells().map(difference).max().unwrap_or(0);
    Mask::from_fn(pixels.size, |pixel| {
        difference(pixel) >= FAINTEST_INK.max(strongest / 3)
    })
}
