//! Rectangles of the board's plane.

use serde::{Deserialize, Serialize};

use super::{Pen, Point, Shape};

/// A rectangle, in cells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bounds {
    pub least: Point,
    pub most: Point,
}

impl Bounds {
    pub fn around(centre: Point, reach: f64) -> Bounds {
        Bounds {
            least: centre - Point::both(reach),
            most: centre + Point::both(reach),
        }
    }

    /// With no points, it is the origin.
    pub fn of_points(points: impl IntoIterator<Item = Point>) -> Bounds {
        points
            .into_iter()
            .map(|point| Bounds::around(point, 0.0))
            .reduce(Bounds::with)
            .unwrap_or(Bounds::around(Point::default(), 0.0))
    }

    pub fn size(self) -> Point {
        self.most - self.least
    }

    pub fn middle(self) -> Point {
        self.least.mix(self.most, 0.5)
    }

    pub fn with(self, other: Bounds) -> Bounds {
        let least = Point::new(
            self.least.x.min(other.least.x),
            self.least.y.min(other.least.y),
        );
        Bounds {
            least,
            most: Point::new(self.most.x.max(other.most.x), self.most.y.max(other.most.y)),
        }
    }

    pub fn area(self) -> f64 {
        let size = self.most - self.least;
        size.x * size.y
    }

    pub fn grown(self, by: f64) -> Bounds {
        Bounds {
            least: self.least - Point::both(by),
            most: self.most + Point::both(by),
        }
    }

    pub fn to_whole_cells(self) -> Bounds {
        let Bounds { least, most } = self;
        Bounds {
            least: Point::new(least.x.floor(), least.y.floor()),
            most: Point::new(most.x.ceil(), most.y.ceil()),
        }
    }

    /// The part that it shares with `other`.
    pub fn within(self, other: Bounds) -> Bounds {
        Bounds {
            least: self.least.within(other.least, other.most),
            most: self.most.within(other.least, other.most),
        }
    }

    /// The strips of it that lie outside `kept`, which is a part of it.
    pub fn without(self, kept: Bounds) -> impl Iterator<Item = Bounds> {
        let Bounds { least, most } = self;
        let strips = [
            (least, Point::new(kept.least.x, most.y)),
            (Point::new(kept.most.x, least.y), most),
            (least, Point::new(most.x, kept.least.y)),
            (Point::new(least.x, kept.most.y), most),
        ];
        strips
            .into_iter()
            .filter(|(least, most)| least.x < most.x && least.y < most.y)
            .map(|(least, most)| Bounds { least, most })
    }

    pub fn meets(self, other: Bounds) -> bool {
        self.least.x <= other.most.x
            && other.least.x <= self.most.x
            && self.least.y <= other.most.y
            && other.least.y <= self.most.y
    }

    /// All that the shape may touch.
    pub fn of(pen: &Pen, shape: &Shape) -> Bounds {
        let dot = |point: Point| Bounds::around(point, 0.0);
        let bounds = match *shape {
            Shape::Rect { corner, size, .. } => Bounds {
                least: corner,
                most: corner + size,
            },
            Shape::Circle {
                centre,
                radius: reach,
            }
            | Shape::Text {
                centre,
                size: reach,
                ..
            } => Bounds::around(centre, reach),
            Shape::Sprite(placed) => Bounds::around(
                placed.centre,
                0.5 * placed.side * (placed.facing.x.abs() + placed.facing.y.abs()),
            ),
            Shape::Lines(ref lines) => Bounds::of_points(lines.runs().flatten()),
            Shape::Line(from, to) => dot(from).with(dot(to)),
            Shape::Polygon(ref corners) | Shape::Curve(ref corners) => {
                Bounds::of_points(corners.iter().copied())
            }
        };
        bounds.grown(pen.width)
    }
}
