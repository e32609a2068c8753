//! A picture as a list of shapes, measured in cells. The canvas, the SVG export and the tests all read the same list.

use super::Point;
use crate::games::keywords;
use crate::grid::Mask;

keywords! {
    /// A colour, by the name of the CSS property that holds it.
    Ink {
        Floor = "floor", Wall = "wall", Tile = "tile", Edge = "edge", Line = "line", Text = "text", Soft = "soft",
        Panel = "panel", Maze = "maze", Hunt = "hunt", Mines = "mines", Red = "red", Green = "green", Gold = "gold",
        Purple = "purple", Flag = "flag", Trail = "trail", Faint = "faint", Fog = "fog",
        RedWash = "red-wash", GoldWash = "gold-wash", BlueWash = "blue-wash",
        One = "one", Two = "two", Three = "three", Four = "four", Five = "five", Six = "six",
    }
}

/// How shapes are drawn. Higher layers cover lower ones, whatever the order of drawing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    pub layer: u8,
    pub ink: Ink,
    /// The width of the outline, or zero to fill.
    pub width: f64,
}

impl Pen {
    pub const fn fill(layer: u8, ink: Ink) -> Pen {
        Pen { layer, ink, width: 0.0 }
    }

    pub const fn stroke(layer: u8, ink: Ink, width: f64) -> Pen {
        Pen { layer, ink, width }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Rect { corner: Point, size: Point, radius: f64 },
    Circle { centre: Point, radius: f64 },
    Line(Point, Point),
    Polygon(Vec<Point>),
    Text { centre: Point, size: f64, text: String },
}

/// Lowest first. Shapes that share a pen are kept together, to be painted in one go.
pub type Strokes = Vec<(Pen, Vec<Shape>)>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene<'a> {
    pub strokes: Strokes,
    /// The whole board at a dot to a cell, for when cells are too many to draw as shapes: a ground colour, and sets of
    /// cells over it. It lies under every stroke.
    pub overview: Option<(Ink, Vec<(&'a Mask, Ink)>)>,
    /// Whether a later time would give another picture.
    pub is_moving: bool,
}

impl<'a> Scene<'a> {
    /// It takes the place of all that has been drawn so far.
    pub fn show_overview(&mut self, ground: Ink, layers: Vec<(&'a Mask, Ink)>) {
        self.strokes.clear();
        self.overview = Some((ground, layers));
    }

    pub fn add(&mut self, pen: Pen, shape: Shape) {
        let mut index = 0;
        while let Some((other, shapes)) = self.strokes.get_mut(index).filter(|(other, _)| other.layer <= pen.layer) {
            if *other == pen {
                return shapes.push(shape);
            }
            index += 1;
        }
        self.strokes.insert(index, (pen, vec![shape]));
    }

    pub fn rect(&mut self, pen: Pen, corner: Point, size: Point, radius: f64) {
        self.add(pen, Shape::Rect { corner, size, radius });
    }

    pub fn square(&mut self, pen: Pen, centre: Point, side: f64, radius: f64) {
        self.rect(pen, centre - Point::both(side / 2.0), Point::both(side), radius);
    }

    pub fn circle(&mut self, pen: Pen, centre: Point, radius: f64) {
        self.add(pen, Shape::Circle { centre, radius });
    }

    pub fn line(&mut self, pen: Pen, from: Point, to: Point) {
        self.add(pen, Shape::Line(from, to));
    }

    /// `corners` are drawn for a figure that faces right, and `facing` turns and scales them.
    pub fn polygon(&mut self, pen: Pen, centre: Point, facing: Point, corners: &[(f64, f64)]) {
        self.add(pen, Shape::Polygon(corners.iter().map(|&(x, y)| centre + Point::new(x, y).turned(facing)).collect()));
    }

    pub fn text(&mut self, pen: Pen, centre: Point, size: f64, text: String) {
        self.add(pen, Shape::Text { centre, size, text });
    }
}
