//! Straightens a photo of something flat that is ruled both ways.

use std::ops::Mul;

use super::pixels::{Pixels, difference};
use crate::grid::{Pos, Size};

/// The slopes that are tried reach this far, which is about 14°.
const STEEPEST: f32 = 0.25;
const COARSE_STEP: f32 = 0.0125;
/// The search looks at about this many points of edge on each axis.
const MOST_POINTS: usize = 8000;
/// A picture counts as upright unless some slope lines its edges up this much better.
const LEAST_GAIN: f32 = 1.15;

/// Where each point of one plane lies on another, as a camera sees it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Perspective([[f32; 3]; 3]);

/// A point of an edge, across and along the lines that it may belong to.
#[derive(Clone, Copy)]
struct EdgePoint {
    across: f32,
    along: f32,
    /// The two sides of a thin line are told apart, and so are an edge and the next.
    is_rising: bool,
}

impl Perspective {
    pub const NONE: Perspective = Perspective::scaled(1.0, 1.0);

    pub const fn scaled(x: f32, y: f32) -> Perspective {
        Perspective([[x, 0.0, 0.0], [0.0, y, 0.0], [0.0, 0.0, 1.0]])
    }

    pub const fn moved(x: f32, y: f32) -> Perspective {
        Perspective([[1.0, 0.0, x], [0.0, 1.0, y], [0.0, 0.0, 1.0]])
    }

    /// From the unit square to four corners, clockwise from the top left. `None` unless they bulge outward all round.
    pub fn onto(corners @ [a, b, _, d]: [[f32; 2]; 4]) -> Option<Perspective> {
        let cross = |from: [f32; 2], one: [f32; 2], other: [f32; 2]| {
            (one[0] - from[0]) * (other[1] - from[1]) - (one[1] - from[1]) * (other[0] - from[0])
        };
        let turns =
            [0, 1, 2, 3].map(|at| cross(corners[at], corners[(at + 1) % 4], corners[(at + 3) % 4]));
        // Each corner weighs as much as the triangle of the other three.
        let (right, down) = (turns[3] / turns[2], turns[1] / turns[2]);

        let row = |axis: usize| [b[axis] * right - a[axis], d[axis] * down - a[axis], a[axis]];
        turns
            .iter()
            .all(|&turn| turn > 0.0)
            .then(|| Perspective([row(0), row(1), [right - 1.0, down - 1.0, 1.0]]))
    }

    /// From an upright picture of the same size to this one. `None` if it is upright already.
    pub fn of_lean(pixels: &Pixels) -> Option<Perspective> {
        let [w, h] = [pixels.size.w, pixels.size.h].map(f32::from);
        let ([upright, spread], gain) = lean(&edge_points(pixels, false), w, h);
        let ([level, rise], other_gain) = lean(&edge_points(pixels, true), h, w);
        // Its first two columns are the points at which the level lines meet, and the upright ones.
        let view = Perspective([
            [1.0, upright, 0.0],
            [level, 1.0, 0.0],
            [-2.0 * rise / h, -2.0 * spread / w, 1.0],
        ]);
        (gain.max(other_gain) > LEAST_GAIN).then(|| {
            Perspective::moved(w / 2.0, h / 2.0) * view * Perspective::moved(-w / 2.0, -h / 2.0)
        })
    }

    pub fn place(self, x: f32, y: f32) -> [f32; 2] {
        let [x, y, depth] = self
            .0
            .map(|[by_x, by_y, fixed]| by_x * x + by_y * y + fixed);
        [x / depth, y / depth]
    }

    /// The picture of `size` whose points this places on `pixels`.
    pub fn view(self, pixels: &Pixels, size: Size) -> Pixels {
        Pixels::from_fn(size, |at| {
            let [x, y] = self.place(f32::from(at.x) + 0.5, f32::from(at.y) + 0.5);
            pixels.sample(x, y)
        })
    }
}

/// The right one is applied first.
impl Mul for Perspective {
    type Output = Perspective;

    fn mul(self, first: Perspective) -> Perspective {
        Perspective(self.0.map(|row| {
            [0, 1, 2].map(|column| {
                (0..3)
                    .map(|index| row[index] * first.0[index][column])
                    .sum()
            })
        }))
    }
}

/// Points of the edges that run roughly up the picture, or across it, measured from its middle.
fn edge_points(pixels: &Pixels, is_level: bool) -> Vec<EdgePoint> {
    let Size { w, h } = pixels.size;
    let (breadth, length) = if is_level { (h, w) } else { (w, h) };
    let colour = |across: u16, along: u16| {
        if is_level {
            pixels.colour(along, across)
        } else {
            pixels.colour(across, along)
        }
    };
    let mut points = Vec::new();
    for along in (2..length).step_by(3) {
        let step = |across: u16| difference(colour(across - 1, along), colour(across + 1, along));
        for across in 2..breadth {
            let own = step(across);
            let is_peak = || own >= step(across - 1) && own > step(across + 1);
            if own > 7.0
                && is_peak()
                && own > 2.0 * difference(colour(across, along - 1), colour(across, along + 1))
            {
                let is_rising = colour(across + 1, along)[1] > colour(across - 1, along)[1];
                points.push(EdgePoint {
                    across: f32::from(across) - f32::from(breadth) / 2.0,
                    along: f32::from(along) - f32::from(length) / 2.0,
                    is_rising,
                });
            }
        }
    }
    let kept = points.len() / MOST_POINTS + 1;
    points.into_iter().step_by(kept).collect()
}

/// The slope of the middle line and how much steeper the last one is, and how much better those fit than none.
fn lean(points: &[EdgePoint], breadth: f32, length: f32) -> ([f32; 2], f32) {
    // The better the points line up, the more of them share a bin.
    let fit = |[slope, spread]: [f32; 2], bin: f32| {
        let mut bins = vec![[0.0f32; 2]; (2.0 * breadth / bin) as usize + 2];
        for &EdgePoint {
            across,
            along,
            is_rising,
        } in points
        {
            let place =
                ((across - slope * along) / (1.0 + 2.0 * spread * along / breadth) + breadth) / bin;
            if let Some([below, above]) = bins
                .get_mut(place as usize..place as usize + 2)
                .filter(|_| place > 0.0)
            {
                below[usize::from(is_rising)] += 1.0 - place.fract();
                above[usize::from(is_rising)] += place.fract();
            }
        }
        // Squeezing all the points together would fill the bins too, so only their ups and downs count.
        bins.windows(3)
            .flat_map(|near| [0, 1].map(|side| (near[2][side] - near[0][side]).powi(2)))
            .sum::<f32>()
    };
    let best = |around: [f32; 2], step: f32, reach: u16| {
        let offset = |index: u16| (f32::from(index) - f32::from(reach)) * step;
        let tries = Size::new(2 * reach + 1, 2 * reach + 1)
            .cells()
            .map(|Pos { x, y }| [around[0] + offset(x), around[1] + offset(y)]);
        let fitted = tries.map(|slopes| (slopes, fit(slopes, (step * length / 4.0).max(1.0))));
        fitted
            .max_by(|one, other| one.1.total_cmp(&other.1))
            .map_or(around, |(slopes, _)| slopes)
    };
    let rough = best([0.0; 2], COARSE_STEP, (STEEPEST / COARSE_STEP) as u16);
    let exact = [2.0, 4.0, 8.0, 16.0, 32.0]
        .into_iter()
        .fold(rough, |so_far, finer| best(so_far, COARSE_STEP / finer, 2));
    (exact, fit(exact, 1.0) / fit([0.0; 2], 1.0).max(1.0))
}
