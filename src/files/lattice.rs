//! Evenly spaced lines in a picture, at any fractional pitch.
//!
//! A profile gives, for each pixel along one axis, how much edge lies there. Wind the profile round a circle, one turn
//! for each pitch. At the right pitch its edges all land on one side, so their sum is long, and points at the lines.

use std::f64::consts::TAU;

/// A profile is also wound this many times as fast, since thin lines show best in those harmonics.
const HARMONICS: u8 = 6;

/// Lines along one axis, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lines {
    pub first: f32,
    pub pitch: f32,
}

impl Lines {
    pub fn at(self, index: u16) -> f32 {
        self.first + f32::from(index) * self.pitch
    }

    /// The lines at this pitch that the profile's edges lie nearest, and how well they do: 1 if all are on a line.
    pub fn fit(profile: &[f32], pitch: f32) -> (Lines, f32) {
        // Horner's rule: from the far end, each pixel turns the sum so far by one pixel's angle, and adds its own edge.
        let (sin, cos) = (TAU / f64::from(pitch)).sin_cos();
        let (mut x, mut y, mut all) = (0.0, 0.0, f64::EPSILON);
        for weight in profile.iter().rev().copied().map(f64::from) {
            (x, y) = (x * cos - y * sin + weight, x * sin + y * cos);
            all += weight;
        }
        (
            Lines {
                first: (y.atan2(x) / TAU).rem_euclid(1.0) as f32 * pitch,
                pitch,
            },
            (x.hypot(y) / all) as f32,
        )
    }

    /// How strongly a profile repeats at a pitch.
    pub fn sharpness(profile: &[f32], pitch: f32) -> f32 {
        let faster = (1..=HARMONICS).map(|harmonic| pitch / f32::from(harmonic));
        faster
            .filter(|&pitch| pitch >= 2.0)
            .map(|pitch| Lines::fit(profile, pitch).1.powi(2))
            .sum()
    }

    /// The widest-spaced lines that run from the profile's first strong edge to its last, and fit at least so well.
    pub fn widest(profile: &[f32], least_fit: f32) -> Option<Lines> {
        let strongest = profile.iter().copied().fold(0.0, f32::max);
        let is_strong = |&weight: &f32| weight > strongest / 5.0;
        let span = profile.iter().rposition(is_strong)? - profile.iter().position(is_strong)?;
        let tries = (1..=span / 2).map(|count| Lines::fit(profile, span as f32 / count as f32));
        tries
            .into_iter()
            .find(|&(_, fit)| fit >= least_fit)
            .map(|(lines, _)| lines)
    }
}
