//! Which part of a scene differs from the last, so that only that part is painted again.

use super::{Pen, Point, Shape, Strokes};

/// A rectangle, in cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub least: Point,
    pub most: Point,
}

impl Bounds {
    fn around(centre: Point, reach: f64) -> Bounds {
        Bounds {
            least: centre - Point::both(reach),
            most: centre + Point::both(reach),
        }
    }

    fn with(self, other: Bounds) -> Bounds {
        let least = Point::new(
            self.least.x.min(other.least.x),
            self.least.y.min(other.least.y),
        );
        Bounds {
            least,
            most: Point::new(self.most.x.max(other.most.x), self.most.y.max(other.most.y)),
        }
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
            Shape::Line(from, to) => dot(from).with(dot(to)),
            Shape::Polygon(ref corners) | Shape::Curve(ref corners) => corners
                .iter()
                .fold(dot(corners[0]), |bounds, &corner| bounds.with(dot(corner))),
        };
        bounds.grown(pen.width)
    }
}

/// A rectangle round every difference, or `None` if there is none.
pub fn damage(before: &Strokes, after: &Strokes) -> Option<Bounds> {
    let mut damage: Option<Bounds> = None;
    for (these, those) in [(before, after), (after, before)] {
        for (pen, shapes) in these {
            let others = those
                .iter()
                .find(|(other, _)| other == pen)
                .map_or(&[][..], |(_, others)| others);
            // Shapes come in the order of their cells, so a move changes one short stretch of each list.
            let head = shapes
                .iter()
                .zip(others)
                .take_while(|(a, b)| a == b)
                .count();
            let tail = shapes[head..]
                .iter()
                .rev()
                .zip(others[head..].iter().rev())
                .take_while(|(a, b)| a == b)
                .count();
            for shape in &shapes[head..shapes.len() - tail] {
                let bounds = Bounds::of(pen, shape);
                damage = Some(damage.map_or(bounds, |damage| damage.with(bounds)));
            }
        }
    }
    damage
}
