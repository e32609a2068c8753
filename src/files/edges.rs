//! The straight edges in a picture, and the lattices that they may belong to.

use std::ops::Range;

use super::lattice::Lines;
use super::pixels::{Pixels, difference, mean};
use crate::grid::{Grid, Pos, Size};

/// Edges are measured over bands of this many pixels, in which noise cancels out.
const BAND: u16 = 4;
/// No edge counts for more than this, so that a faint checkerboard is not drowned by black lettering.
const STRONG: f32 = 12.0;
const FAINT: f32 = 2.0;
/// Bands are added up in groups of this many, so that a board's edges repeat with little else beside them.
const BANDS_IN_A_STRIP: usize = 8;
const SMALLEST_PITCH: f32 = 7.0;
/// A cell may be this much wider than it is high, or the reverse.
const STRETCH: f32 = 1.12;
/// A line of the grid runs for more of a cell's side than a digit's stroke does.
const LONG: f32 = 0.75;
const MOST_PITCHES: usize = 5;

/// The edges that cross one axis. A row of the grid is one band.
pub struct Edges(Grid<f32>);

impl Edges {
    /// The upright edges, and the level ones.
    pub fn of(pixels: &Pixels) -> [Edges; 2] {
        let Size { w, h } = pixels.size;
        [
            Edges::across(w, h, |x, y| pixels.colour(x, y)),
            Edges::across(h, w, |y, x| pixels.colour(x, y)),
        ]
    }

    fn across(length: u16, breadth: u16, colour: impl Fn(u16, u16) -> [f32; 3]) -> Edges {
        let size = Size::new(length, breadth.div_ceil(BAND));
        let bands = Grid::from_fn(size, |Pos { x, y }| {
            mean((0..BAND).map(|within| colour(x, y * BAND + within)))
        });
        Edges(Grid::from_fn(size, |at| {
            difference(bands[at], bands[Pos::new(at.x.saturating_sub(1), at.y)]).min(STRONG)
        }))
    }

    /// From 0 to 1, how clearly an edge runs the whole of `along`, somewhere in `near`. Both are in pixels.
    pub fn strength(&self, near: Range<f32>, along: Range<f32>) -> f32 {
        let bands = along.start as u16 / BAND..=along.end as u16 / BAND;
        let weakest = |x: u16| {
            bands
                .clone()
                .map(|band| self.0.get(Pos::new(x, band)).copied().unwrap_or(0.0))
                .fold(STRONG, f32::min)
        };
        (near.start as u16..=near.end.ceil() as u16)
            .map(weakest)
            .fold(0.0, f32::max)
            / STRONG
    }

    /// Whether any edge crosses a rectangle of pixels.
    pub fn any(&self, near: Range<f32>, along: Range<f32>) -> bool {
        let mut places = (along.start as u16 / BAND..=along.end as u16 / BAND)
            .flat_map(|band| (near.start as u16..=near.end as u16).map(move |x| Pos::new(x, band)));
        places.any(|at| self.0.get(at).is_some_and(|&edge| edge >= FAINT))
    }

    /// Just the edges in a rectangle of pixels.
    fn within(&self, near: &Range<f32>, along: &Range<f32>) -> Edges {
        Edges(Grid::from_fn(self.0.size(), |at| {
            if near.contains(&at.x.into()) && along.contains(&(at.y * BAND).into()) {
                self.0[at]
            } else {
                0.0
            }
        }))
    }

    /// For each distance, how alike the edges are that lie so far apart.
    fn repeats(&self, longest: usize) -> Vec<f32> {
        let rows: Vec<_> = self.0.rows().collect();
        let mut repeats = vec![0.0; longest + 2];
        for strip in rows.chunks(BANDS_IN_A_STRIP) {
            let sums: Vec<_> = (0..strip[0].len())
                .map(|x| strip.iter().map(|band| band[x]).sum::<f32>())
                .collect();
            // An edge at a fractional pitch falls now on one pixel and now on the next.
            let smooth: Vec<_> = sums.windows(2).map(|pair| pair[0] + pair[1]).collect();
            for (distance, repeat) in repeats.iter_mut().enumerate() {
                *repeat += smooth
                    .iter()
                    .zip(smooth.iter().skip(distance))
                    .map(|(one, other)| one * other)
                    .sum::<f32>();
            }
        }
        repeats
    }

    /// The edges that run for `length` pixels, and that come again a cell or two further on.
    fn profile(&self, pitch: f32, length: f32) -> Vec<f32> {
        let rows: Vec<_> = self.0.rows().collect();
        let width = usize::from(self.0.size().w);
        let mut profile = vec![0.0; width];
        for bands in rows.windows(((length / f32::from(BAND)).round() as usize).max(1)) {
            let long: Vec<_> = (0..width)
                .map(|x| bands.iter().map(|band| band[x]).fold(STRONG, f32::min))
                .collect();
            for (x, &own) in long.iter().enumerate().filter(|(_, own)| **own >= FAINT) {
                let places = [-2.0, -1.0, 1.0, 2.0]
                    .into_iter()
                    .flat_map(|cells| [-1.0, 0.0, 1.0].map(|slip| x as f32 + cells * pitch + slip));
                let again = places
                    .filter(|&place| place >= 0.0)
                    .filter_map(|place| long.get(place.round() as usize));
                profile[x] += own.min(again.copied().fold(0.0, f32::max));
            }
        }
        profile
    }
}

/// Edges repeat at whole numbers of the true pitch, and not halfway between. That rules out its double and its half.
fn likelihood(repeats: &[f32], pitch: f32) -> f32 {
    let at = |distance: f32| {
        let (below, share) = (distance as usize, distance.fract());
        repeats[below] * (1.0 - share) + repeats[below + 1] * share
    };
    let contrast = |cells: f32| {
        at(cells * pitch) - (at((cells - 0.5) * pitch) + at((cells + 0.5) * pitch)) / 2.0
    };
    (contrast(1.0) + contrast(2.0) + contrast(3.0)).max(0.0)
}

/// The lattices of nearly square cells that the edges suggest, the likeliest first.
pub fn lattices(edges: &[Edges; 2]) -> impl Iterator<Item = [Lines; 2]> {
    let largest = f32::from(edges[0].0.size().w.min(edges[1].0.size().w)) / 3.5;
    let repeats = edges
        .each_ref()
        .map(|edges| edges.repeats((3.5 * STRETCH * largest) as usize + 1));
    let finely = |from: f32, to: f32| {
        std::iter::successors(Some(from), |pitch| Some(pitch * 1.004))
            .take_while(move |&pitch| pitch < to)
    };
    let with_height = |width: f32| {
        let heights = finely(width / STRETCH, width * STRETCH)
            .map(|height| (likelihood(&repeats[1], height), height));
        let (best, height) = heights.max_by(|one, other| one.0.total_cmp(&other.0))?;
        Some((best * likelihood(&repeats[0], width), [width, height]))
    };
    let mut tries: Vec<_> = finely(SMALLEST_PITCH, largest)
        .filter_map(with_height)
        .filter(|(likelihood, _)| *likelihood > 0.0)
        .collect();
    tries.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut pitches: Vec<[f32; 2]> = Vec::new();
    for (_, pitch) in tries {
        // A checkerboard repeats at two cells, so each pitch brings its half along.
        for pitch in [pitch, pitch.map(|pitch| pitch / 2.0)] {
            let is_new = pitches
                .iter()
                .all(|known| (known[0] / pitch[0]).ln().abs() > 0.08);
            if is_new && pitch[0] >= SMALLEST_PITCH {
                pitches.push(pitch);
            }
        }
    }
    pitches.truncate(MOST_PITCHES);
    pitches
        .into_iter()
        .map(|[width, height]| refined(edges, width.midpoint(height), 1.3))
}

/// The lattice of a board of this size, measured again with nothing around it to mislead.
pub fn measured_again(edges: &[Edges; 2], [across, down]: [Lines; 2], size: Size) -> [Lines; 2] {
    let span = |lines: Lines, count: u16| {
        lines.first - 0.2 * lines.pitch..lines.at(count) + 0.2 * lines.pitch
    };
    let (columns, rows) = (span(across, size.w), span(down, size.h));
    refined(
        &[
            edges[0].within(&columns, &rows),
            edges[1].within(&rows, &columns),
        ],
        across.pitch.midpoint(down.pitch),
        1.08,
    )
}

/// Cells are taken as square, unless one axis repeats `better` times as strongly at a pitch of its own.
///
/// Every edge helps to find the pitch, those of the digits too. Only long ones show where the lines are.
fn refined(edges: &[Edges; 2], rough: f32, better: f32) -> [Lines; 2] {
    let profiles = edges.each_ref().map(|edges| edges.profile(rough, 0.0));
    // From one try to the next, the last line moves by half a pixel.
    let step = 0.5 / profiles[0].len().max(profiles[1].len()) as f32;
    let pitches = std::iter::successors(Some(rough / STRETCH), |pitch| Some(pitch * (1.0 + step)))
        .take_while(|&pitch| pitch < rough * STRETCH);
    let tries: Vec<_> = pitches
        .map(|pitch| {
            (
                pitch,
                profiles
                    .each_ref()
                    .map(|profile| Lines::sharpness(profile, pitch)),
            )
        })
        .collect();
    let best = |by: &dyn Fn([f32; 2]) -> f32| {
        tries
            .iter()
            .copied()
            .max_by(|one, other| by(one.1).total_cmp(&by(other.1)))
            .unwrap_or((rough, [0.0; 2]))
    };
    let (square, as_square) = best(&|[across, down]| across + down);
    [0, 1].map(|axis| {
        let (own, alone) = best(&|sharpness| sharpness[axis]);
        let pitch = if alone[axis] > better * as_square[axis] {
            own
        } else {
            square
        };
        Lines::fit(&edges[axis].profile(pitch, LONG * pitch), pitch).0
    })
}
