//! Finds a board's walls on a page: which ink is theirs, how far they are askew, and where their outer edge is.

use std::ops::Range;

use crate::grid::{Mask, Pos, Size};

/// A scan may be this far askew, as a slope. It is about five degrees.
const MOST_SLOPE: f32 = 0.09;

/// A rectangle of pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct PixelRect {
    pub columns: Range<u16>,
    pub rows: Range<u16>,
}

impl PixelRect {
    fn area(&self) -> usize {
        self.columns.len() * self.rows.len()
    }

    /// The pixels that lie in both.
    fn overlap(&self, other: &PixelRect) -> usize {
        let shared = |one: &Range<u16>, other: &Range<u16>| {
            (one.start.max(other.start)..one.end.min(other.end)).len()
        };
        shared(&self.columns, &other.columns) * shared(&self.rows, &other.rows)
    }

    fn with(&self, other: &PixelRect) -> PixelRect {
        let both = |one: &Range<u16>, other: &Range<u16>| {
            one.start.min(other.start)..one.end.max(other.end)
        };
        PixelRect {
            columns: both(&self.columns, &other.columns),
            rows: both(&self.rows, &other.rows),
        }
    }

    fn of(Pos { x, y }: Pos) -> PixelRect {
        PixelRect {
            columns: x..x + 1,
            rows: y..y + 1,
        }
    }
}

/// The slope at which the edges of the ink line up best in rows.
pub fn slope(ink: &Mask) -> f32 {
    let Size { w, h } = ink.size();
    let tops: Vec<_> = ink
        .iter()
        .filter(|&Pos { x, y }| y > 0 && !ink.has(Pos::new(x, y - 1)))
        .collect();
    let sharpness = |slope: f32| {
        let mut rows = vec![0u64; usize::from(h) + usize::from(w) + 1];
        for top in tops.iter().step_by(tops.len() / 20_000 + 1) {
            rows[(f32::from(top.y) - slope * f32::from(top.x) + f32::from(w) / 2.0) as usize] += 1;
        }
        rows.iter().map(|count| count * count).sum::<u64>()
    };
    let steps = (MOST_SLOPE * f32::from(w.min(2000))) as i16;
    let best = (-steps..=steps)
        .map(|step| f32::from(step) / f32::from(w.min(2000)))
        .max_by_key(|&slope| sharpness(slope));
    best.filter(|&slope| 2 * sharpness(slope) > 3 * sharpness(0.0))
        .unwrap_or(0.0)
}

/// Each connected piece of ink, with the length of its outline.
fn pieces(ink: &Mask) -> Vec<(PixelRect, usize)> {
    let measure = |piece: Vec<Pos>| {
        let frame = piece.iter().fold(PixelRect::of(piece[0]), |frame, &pixel| {
            frame.with(&PixelRect::of(pixel))
        });
        (
            frame,
            piece
                .iter()
                .flat_map(|pixel| pixel.sides())
                .filter(|&side| !ink.has(side))
                .count(),
        )
    };
    ink.pieces(Pos::sides).map(measure).collect()
}

/// The most winding piece of ink, and those that interlock with it. Titles, captions and a window's own frame do not.
fn main_drawing(ink: &Mask) -> Option<PixelRect> {
    let pieces = pieces(ink);
    let winding = |(frame, outline): &&(PixelRect, usize)| {
        outline.saturating_sub(3 * (frame.columns.len() + frame.rows.len()))
    };
    let (main, longest) = pieces
        .iter()
        .max_by_key(|piece| (winding(piece), piece.1))?;
    let surrounds = |frame: &PixelRect| {
        frame.columns.start + 2 < main.columns.start
            && frame.columns.end > main.columns.end + 2
            && frame.rows.start + 2 < main.rows.start
            && frame.rows.end > main.rows.end + 2
    };
    let others = pieces.iter().filter(|(frame, outline)| {
        frame.overlap(main) > 0 && !(surrounds(frame) && outline < longest)
    });
    Some(others.fold(main.clone(), |all, (frame, _)| all.with(frame)))
}

/// The frame of the outer wall, if the drawing has one.
pub fn outer_wall(ink: &Mask) -> Option<PixelRect> {
    let PixelRect { columns, rows } = main_drawing(ink)?;
    let between_longest = |span: &Range<u16>, inked: &dyn Fn(u16) -> usize| {
        let most = span.clone().map(inked).max()?;
        // An outer wall has at least three fifths as much ink as the longest line.
        let is_long = |&line: &u16| 5 * inked(line) >= 3 * most;
        Some(span.clone().find(is_long)?..span.clone().rfind(is_long)? + 1)
    };
    let frame = PixelRect {
        columns: between_longest(&columns, &|x| {
            rows.clone().filter(|&y| ink.has(Pos::new(x, y))).count()
        })?,
        rows: between_longest(&rows, &|y| {
            columns.clone().filter(|&x| ink.has(Pos::new(x, y))).count()
        })?,
    };
    (is_walled(ink, &frame) && 40 * frame.area() > ink.size().area()).then_some(frame)
}

/// Nearly all of the border is ink. With just an entrance and an exit, those may be wide.
///
/// ```text
/// ##  ######
/// #        #
/// ######  ##
/// ```
fn is_walled(ink: &Mask, PixelRect { columns, rows }: &PixelRect) -> bool {
    // A scanned line wavers by a pixel.
    let depth = u16::from(columns.len().min(rows.len()) > 100);
    let level = |y: u16| {
        columns
            .clone()
            .map(|x| (y..=y + depth).any(|y| ink.has(Pos::new(x, y))))
            .collect()
    };
    let upright = |x: u16| {
        rows.clone()
            .map(|y| (x..=x + depth).any(|x| ink.has(Pos::new(x, y))))
            .collect::<Vec<_>>()
    };
    let border = [
        level(rows.start),
        level(rows.end - 1 - depth),
        upright(columns.start),
        upright(columns.end - 1 - depth),
    ]
    .concat();
    let gaps = border
        .chunk_by(|a, b| a == b)
        .filter(|run| !run[0] && run.len() > usize::from(2 * depth))
        .count();
    let percent_inked = 100 * border.iter().filter(|&&is_ink| is_ink).count() / border.len();
    percent_inked >= if gaps <= 2 { 70 } else { 92 }
}
