//! A picture as a list of shapes, measured in cells. The canvas, the SVG export and the tests all read the same list.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Bounds, Place, PlacedLines, PlacedSprite, Point};
use crate::engine::game::Toggle;
use crate::files::pixels::Pixels;
use crate::grid::{Mask, Pos};
use crate::text::keywords;

keywords! {
    /// A colour, by the name of the CSS property that holds it. A [`Place`] has its own for the floor and the walls.
    Ink {
        Floor = "floor", Wall = "wall",
        WallSide = "wall-side",
        WallShine = "wall-shine",
        WallShadow = "wall-shadow", Tile = "tile", TileShade = "tile-shade", Grid = "grid", Edge = "edge", Line = "line", Text = "text", Soft = "soft",
        Page = "page", Panel = "panel", Teal = "teal", Amber = "amber", Blue = "blue", Red = "red", Green = "green", Gold = "gold",
        Purple = "purple", Flag = "flag", Trail = "trail", Faint = "faint", Fog = "fog",
        Wood = "wood", Outline = "outline", White = "white",
        Glow = "glow",
        Night = "night",
        RedWash = "red-wash", GoldWash = "gold-wash", BlueWash = "blue-wash",
        PurpleWash = "purple-wash", GreenWash = "green-wash", Explored = "explored", Mud = "mud", Waiting = "waiting", One = "one", Two = "two", Three = "three", Four = "four", Five = "five", Six = "six", Dimmed = "dimmed", ClassicFace = "classic-face", ClassicLight = "classic-light", ClassicShade = "classic-shade",
        ClassicOne = "classic-one", ClassicTwo = "classic-two", ClassicThree = "classic-three", ClassicFour = "classic-four",
        ClassicFive = "classic-five", ClassicSix = "classic-six", ClassicEight = "classic-eight",
        Shadow = "shadow", Crate = "crate",
    }
}

/// A height in the picture. Higher layers cover lower ones, whatever the order of drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Layer(u8);

impl Layer {
    /// The outline of the board.
    pub const RIM: Layer = Layer(0);
    pub const FLOOR: Layer = Layer(1);
    /// What lies flat on the floor, such as numbers and shading.
    pub const FLOOR_MARKS: Layer = Layer(5);
    /// Walls and closed cells.
    pub const TILES: Layer = Layer(10);
    /// Trails, routes, and what lies on a tile.
    pub const TILE_MARKS: Layer = Layer(15);
    pub const SHADOWS: Layer = Layer(19);
    /// Goals and other things that stand still.
    pub const ITEMS: Layer = Layer(20);
    pub const PLAYER: Layer = Layer(30);
    pub const ENEMIES: Layer = Layer(40);
    /// Rings and badges that explain the position.
    pub const NOTES: Layer = Layer(50);
    pub const CURSOR: Layer = Layer(55);
    /// What is fixed to the screen and not to the board.
    pub const SCREEN: Layer = Layer(60);
    pub const FLOURISH: Layer = Layer(80);

    /// For the parts of one figure: a little higher, but under the next named layer.
    pub const fn above(self, steps: u8) -> Layer {
        Layer(self.0 + steps)
    }
}

/// How shapes are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pen {
    pub layer: Layer,
    pub ink: Ink,
    /// The width of the outline, or zero to fill.
    pub width: f64,
}

impl Pen {
    pub const fn fill(layer: Layer, ink: Ink) -> Pen {
        Pen {
            layer,
            ink,
            width: 0.0,
        }
    }

    pub const fn stroke(layer: Layer, ink: Ink, width: f64) -> Pen {
        Pen { layer, ink, width }
    }
}

/// One thing to draw.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    Rect {
        corner: Point,
        size: Point,
        radius: f64,
    },
    Circle {
        centre: Point,
        radius: f64,
    },
    Line(Point, Point),
    Polygon(Vec<Point>),
    /// A line through some points, which is not snapped to pixels.
    Curve(Vec<Point>),
    Lines(PlacedLines),
    Text {
        centre: Point,
        size: f64,
        text: String,
    },
    /// The worker sends none, so that it needs no pictures.
    #[serde(skip)]
    Sprite(PlacedSprite),
}

/// Lowest first. Shapes that share a pen are kept together, to be painted in one go.
pub type Strokes = Vec<(Pen, Vec<Shape>)>;

/// A picture of a board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene<'a> {
    pub strokes: Strokes,
    pub place: Option<&'static Place>,
    /// It lies under every stroke.
    pub overview: Option<Overview<'a>>,
    /// It lies under everything.
    pub backdrop: Option<Backdrop>,
    /// Whether a later time would give another picture.
    pub is_moving: bool,
    /// The player's settings that are on, some of which change how a board looks.
    pub toggles: Vec<Toggle>,
}

/// The whole board at a dot to a cell, for when cells are too many to draw as shapes.
#[derive(Clone, Debug, PartialEq)]
pub struct Overview<'a> {
    pub ground: Ink,
    /// Sets of cells over the ground, lowest first. The first gives the size; a later one may have none.
    pub sets: Vec<(&'a Mask, Ink)>,
}

impl<'a> Scene<'a> {
    pub fn is_on(&self, toggle: Toggle) -> bool {
        self.toggles.contains(&toggle)
    }

    /// It takes the place of all that has been drawn so far.
    pub fn show_overview(&mut self, ground: Ink, sets: Vec<(&'a Mask, Ink)>) {
        self.strokes.clear();
        self.overview = Some(Overview { ground, sets });
    }

    pub fn add(&mut self, pen: Pen, shape: Shape) {
        let mut index = 0;
        while let Some((other, shapes)) = self
            .strokes
            .get_mut(index)
            .filter(|(other, _)| other.layer <= pen.layer)
        {
            if *other == pen {
                return shapes.push(shape);
            }
            index += 1;
        }
        self.strokes.insert(index, (pen, vec![shape]));
    }

    /// Draws a line through the middles of the cells, with each straight stretch as one shape.
    pub fn route(&mut self, pen: Pen, cells: &[Pos]) {
        let Some(&(mut from)) = cells.first() else {
            return;
        };
        for (index, pair) in cells.windows(2).enumerate() {
            let goes_on = cells
                .get(index + 2)
                .is_some_and(|&next| pair[1].dir_to(next) == pair[0].dir_to(pair[1]));
            if !goes_on {
                self.line(pen, Point::middle(from), Point::middle(pair[1]));
                from = pair[1];
            }
        }
    }

    pub fn rect(&mut self, pen: Pen, corner: Point, size: Point, radius: f64) {
        self.add(
            pen,
            Shape::Rect {
                corner,
                size,
                radius,
            },
        );
    }

    pub fn square(&mut self, pen: Pen, centre: Point, side: f64, radius: f64) {
        self.rect(
            pen,
            centre - Point::both(side / 2.0),
            Point::both(side),
            radius,
        );
    }

    pub fn circle(&mut self, pen: Pen, centre: Point, radius: f64) {
        self.add(pen, Shape::Circle { centre, radius });
    }

    pub fn line(&mut self, pen: Pen, from: Point, to: Point) {
        self.add(pen, Shape::Line(from, to));
    }

    /// `corners` are drawn for a figure that faces right, and `facing` turns and scales them.
    pub fn polygon(&mut self, pen: Pen, centre: Point, facing: Point, corners: &[(f64, f64)]) {
        self.add(
            pen,
            Shape::Polygon(
                corners
                    .iter()
                    .map(|&(x, y)| centre + Point::new(x, y).turned(facing))
                    .collect(),
            ),
        );
    }

    pub fn text(&mut self, pen: Pen, centre: Point, size: f64, text: String) {
        self.add(pen, Shape::Text { centre, size, text });
    }
}

/// A picture of the player's, and where it lies on the board. Only a canvas shows it.
#[derive(Clone, Debug)]
pub struct Backdrop {
    pub pixels: Rc<Pixels>,
    pub place: Bounds,
}

impl PartialEq for Backdrop {
    fn eq(&self, other: &Backdrop) -> bool {
        Rc::ptr_eq(&self.pixels, &other.pixels) && self.place == other.place
    }
}
