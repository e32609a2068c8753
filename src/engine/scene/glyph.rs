//! Icons and silhouettes, from Material Design Icons.

use kurbo::{BezPath, PathEl};

use super::{Pen, Point, Scene, Shape};

/// How far a flattened curve may stray, on that square.
const TOLERANCE: f64 = 0.03;

/// A solid shape, for a button, a piece on a board or the outline of one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glyph(pub icondata_core::Icon);

impl Glyph {
    /// The side of the square that a glyph is drawn on.
    pub const SIDE: f64 = 24.0;

    /// As an SVG path on a square of 24.
    pub fn path(self) -> &'static str {
        self.0.data.split('"').nth(1).unwrap_or_default()
    }

    /// Its closed outlines, on a square of 1 around the origin. A hole runs the other way round.
    pub fn outlines(self) -> Vec<Vec<Point>> {
        let mut outlines: Vec<Vec<Point>> = Vec::new();
        let scaled = |point: kurbo::Point| {
            Point::new(point.x / Glyph::SIDE - 0.5, point.y / Glyph::SIDE - 0.5)
        };
        kurbo::flatten(
            BezPath::from_svg(self.path()).unwrap_or_default(),
            TOLERANCE,
            |element| match (element, outlines.last_mut()) {
                (PathEl::MoveTo(point), _) => outlines.push(vec![scaled(point)]),
                (PathEl::LineTo(point), Some(outline)) => outline.push(scaled(point)),
                _ => {}
            },
        );
        outlines.retain(|outline| outline.len() > 2);
        outlines
    }
}

impl Scene<'_> {
    /// Fills a glyph whose square is `size` wide and high. A negative width mirrors it.
    pub fn glyph(&mut self, pen: Pen, glyph: Glyph, centre: Point, size: Point) {
        // Each outline is reached from the centre and left by the same line, which encloses nothing.
        let visit = |outline: Vec<Point>| {
            let first = outline[0];
            outline.into_iter().chain([first, Point::default()])
        };
        let corners = glyph.outlines().into_iter().flat_map(visit);
        self.add(
            pen,
            Shape::Polygon(
                corners
                    .map(|corner| centre + Point::new(corner.x * size.x, corner.y * size.y))
                    .collect(),
            ),
        );
    }
}
