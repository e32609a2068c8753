//! A board shown with its rows as columns, so that a wide one fits an upright screen.

use super::{Bounds, Point, Scene, Shape};

impl Point {
    pub fn transposed(self) -> Point {
        Point::new(self.y, self.x)
    }
}

impl Scene<'_> {
    /// Adds each shape of `other` at the transposed place of its cell. Numbers and figures stay upright.
    pub fn add_turned(&mut self, other: Scene) {
        self.is_moving |= other.is_moving;
        for (pen, shapes) in other.strokes {
            for mut shape in shapes {
                let Bounds { least, most } = Bounds::of(&pen, &shape);
                let middle = least.mix(most, 0.5);
                let anchor = Point::new(middle.x.floor(), middle.y.floor());
                let points = match &mut shape {
                    Shape::Rect { corner: point, .. }
                    | Shape::Circle { centre: point, .. }
                    | Shape::Text { centre: point, .. } => vec![point],
                    Shape::Sprite(placed) => vec![&mut placed.centre],
                    Shape::Lines(lines) => vec![&mut lines.origin],
                    Shape::Line(from, to) => vec![from, to],
                    Shape::Polygon(corners) | Shape::Curve(corners) => corners.iter_mut().collect(),
                };
                for point in points {
                    *point = *point + anchor.transposed() - anchor;
                }
                self.add(pen, shape);
            }
        }
    }
}
