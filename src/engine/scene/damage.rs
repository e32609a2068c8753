//! Which part of a scene differs from the last, so that only that part is painted again.

use std::borrow::Cow;

use super::{Layer, Pen, Point, Shape, Strokes};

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
            Shape::Line(from, to) => dot(from).with(dot(to)),
            Shape::Polygon(ref corners) | Shape::Curve(ref corners) => corners
                .iter()
                .fold(dot(corners[0]), |bounds, &corner| bounds.with(dot(corner))),
        };
        bounds.grown(pen.width)
    }
}

/// As much of a shape as bears on `view`. A wall that runs out of view ends wherever the scene's cells did, so
/// without this two scenes of one board from two cameras would differ all round the edge.
fn cropped<'a>(pen: &Pen, shape: &'a Shape, view: Bounds) -> Option<Cow<'a, Shape>> {
    let Bounds { least, most } = view.grown(0.25);
    Bounds::of(pen, shape).meets(view).then(|| match *shape {
        Shape::Line(from, to) if from.x == to.x || from.y == to.y => Cow::Owned(Shape::Line(
            from.within(least, most),
            to.within(least, most),
        )),
        Shape::Rect {
            corner,
            size,
            radius: 0.0,
        } => Cow::Owned(Shape::Line(
            corner.within(least, most),
            (corner + size).within(least, most),
        )),
        _ => Cow::Borrowed(shape),
    })
}

/// Rectangles round every difference within `view`: one for the board, and one for what is fixed to the screen.
pub fn damage(
    before: &Strokes,
    after: &Strokes,
    view: Bounds,
) -> impl Iterator<Item = Bounds> + use<> {
    let mut damage: [Option<Bounds>; 2] = [None; 2];
    let is_new = |(pen, _): &&(Pen, Vec<Shape>)| before.iter().all(|(other, _)| other != pen);
    for (pen, _) in before.iter().chain(after.iter().filter(is_new)) {
        let [old, new] = [before, after].map(|strokes| {
            let shapes = strokes
                .iter()
                .find(|(other, _)| other == pen)
                .map_or(&[][..], |(_, shapes)| shapes);
            Vec::from_iter(shapes.iter().filter_map(|shape| cropped(pen, shape, view)))
        });
        // Shapes come in the order of their cells, so a move changes one short stretch of each list.
        let head = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
        let tail = old[head..]
            .iter()
            .rev()
            .zip(new[head..].iter().rev())
            .take_while(|(a, b)| a == b)
            .count();
        let damage = &mut damage[usize::from(pen.layer >= Layer::SCREEN)];
        for shape in old[head..old.len() - tail]
            .iter()
            .chain(&new[head..new.len() - tail])
        {
            let bounds = Bounds::of(pen, shape);
            *damage = Some(damage.map_or(bounds, |damage| damage.with(bounds)));
        }
    }
    damage.into_iter().flatten()
}
