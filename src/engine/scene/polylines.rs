//! A drawing as bare lines, which is all that paper needs.

use std::fmt::Write;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::geometry::Point;
use super::shapes::{Scene, Shape};
use crate::grid::{Mask, Pos};

/// Runs of points in whole steps, so that they are short to send and to write.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Polylines(pub Vec<Vec<(i32, i32)>>);

/// Lines at a place and a size. They are shared, so that a page of them is quick to lay out again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlacedLines {
    pub lines: Rc<Polylines>,
    pub origin: Point,
    /// The length of one of the lines' units.
    pub scale: f64,
}

impl PlacedLines {
    /// The length of one of the lines' steps.
    pub fn step(&self) -> f64 {
        self.scale / Polylines::STEPS_TO_A_UNIT
    }

    /// Each run of points, in its place.
    pub fn runs(&self) -> impl Iterator<Item = impl Iterator<Item = Point>> {
        let place =
            |&(x, y): &(i32, i32)| self.origin + Point::new(x.into(), y.into()) * self.step();
        self.lines.0.iter().map(move |run| run.iter().map(place))
    }
}

/// Two are equal only if they are the same one, which spares comparing them.
impl PartialEq for Polylines {
    fn eq(&self, other: &Polylines) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Polylines {
    pub const STEPS_TO_A_UNIT: f64 = 100.0;

    pub fn new(runs: impl IntoIterator<Item = Vec<Point>>) -> Polylines {
        let steps = |length: f64| (length * Polylines::STEPS_TO_A_UNIT).round() as i32;
        Polylines(
            runs.into_iter()
                .map(|run| {
                    run.iter()
                        .map(|point| (steps(point.x), steps(point.y)))
                        .collect()
                })
                .collect(),
        )
    }

    /// The lines, curves and outlines of a scene.
    pub fn of(scene: Scene) -> Polylines {
        let points = |shape| match shape {
            Shape::Line(from, to) => Some(vec![from, to]),
            Shape::Curve(points) => Some(points),
            Shape::Polygon(corners) => Some([&corners[..], &corners[..1]].concat()),
            _ => None,
        };
        Polylines::new(
            scene
                .strokes
                .into_iter()
                .flat_map(|(_, shapes)| shapes)
                .filter_map(points),
        )
    }

    /// The outline of each member of a mask, to be filled.
    pub fn of_cells(mask: &Mask) -> Polylines {
        let corners = |cell: Pos| {
            [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
                .map(|(x, y)| Point::middle(cell) + Point::new(x, y))
                .into()
        };
        Polylines::new(mask.iter().map(corners))
    }

    /// As an SVG path, in steps.
    pub fn path(&self) -> String {
        let mut path = String::new();
        for (index, (x, y)) in self.0.iter().flat_map(|run| run.iter().enumerate()) {
            let _ = write!(path, "{}{x} {y}", if index == 0 { 'M' } else { ' ' });
        }
        path
    }
}
