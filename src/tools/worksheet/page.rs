//! A page of a book, and putting words and figures on it. Lengths are millimetres.

use std::rc::Rc;

use crate::engine::scene::{
    Bounds, Colours, Drawing, Ink, Layer, Pen, PlacedLines, PlacedSprite, Point, Polylines, Scene,
    Shape, Sprite,
};
use crate::grid::Size;

/// What is printed on. It fits A4 and Letter, even at the 7% that Safari adds.
const SIZE: Size = Size::new(176, 236);
pub const UPRIGHT: Point = Point::new(SIZE.w as f64, SIZE.h as f64);

pub const BLACK: Pen = Pen::fill(Layer::TILES, Ink::Text);

/// The widths of Helvetica Bold from the space to the tilde, in thousandths of its size.
const WIDTHS: [u16; 95] = [
    278, 333, 474, 556, 556, 889, 722, 238, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556,
    556, 556, 556, 556, 556, 556, 556, 333, 333, 584, 584, 584, 611, 975, 722, 722, 722, 722, 667,
    611, 778, 722, 278, 556, 722, 611, 833, 722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667,
    667, 611, 333, 278, 333, 584, 556, 333, 556, 611, 556, 611, 556, 333, 611, 611, 278, 278, 556,
    278, 889, 611, 611, 611, 611, 389, 556, 333, 611, 556, 778, 556, 556, 500, 389, 280, 389, 584,
];
const FIRST_IDEOGRAPHIC: char = '\u{2e80}';
const LINE_SPACING: f64 = 1.25;

/// One page. The preview, the printer and the PDF all read its drawing.
#[derive(Debug, PartialEq)]
pub struct Page {
    pub drawing: Drawing,
    pub colours: Colours,
    /// The numbers of the mazes that can be replaced by a click, in reading order.
    pub mazes: Vec<usize>,
}

impl Page {
    pub fn size(&self) -> Point {
        Point::of(self.drawing.size)
    }

    pub fn is_sideways(&self) -> bool {
        self.drawing.size != SIZE
    }
}

/// A page that is being drawn.
#[derive(Default)]
pub struct Sheet {
    pub scene: Scene<'static>,
    pub is_sideways: bool,
    pub is_in_colour: bool,
}

impl Sheet {
    fn millimetres(&self) -> Size {
        if self.is_sideways {
            Size::new(SIZE.h, SIZE.w)
        } else {
            SIZE
        }
    }

    pub fn size(&self) -> Point {
        Point::of(self.millimetres())
    }

    pub fn finish(self, mazes: Vec<usize>) -> Rc<Page> {
        let size = self.millimetres();
        Rc::new(Page {
            colours: if self.is_in_colour {
                Colours::LightTheme
            } else {
                Colours::BlackOnWhite
            },
            drawing: Drawing::of(self.scene, size),
            mazes,
        })
    }

    /// `scale` is the millimetres to one of the lines' units.
    pub fn lines(&mut self, pen: Pen, lines: &Rc<Polylines>, origin: Point, scale: f64) {
        self.scene.add(
            pen,
            Shape::Lines(PlacedLines {
                lines: lines.clone(),
                origin,
                scale,
            }),
        );
    }

    pub fn figure(&mut self, sprite: Sprite, centre: Point, side: f64) {
        let placed = PlacedSprite {
            is_line_art: !self.is_in_colour,
            ..PlacedSprite::upright(sprite, centre, side)
        };
        // Even in colour a pale figure needs a fine line round it.
        let width = if self.is_in_colour {
            side / 120.0
        } else {
            (side / 36.0).clamp(0.3, 1.3)
        };
        self.scene.add(
            Pen::stroke(Layer::ITEMS, Ink::Text, width),
            Shape::Sprite(placed),
        );
    }

    /// A line through some points.
    pub fn curve(&mut self, pen: Pen, points: Vec<Point>) {
        self.lines(
            pen,
            &Rc::new(Polylines::new([points])),
            Point::default(),
            1.0,
        );
    }

    pub fn write(&mut self, text: &str, room: Bounds, size: f64) {
        self.write_in(Ink::Text, text, room, size);
    }

    /// Centres words in a box, on as many lines as they need, and smaller than `size` if they must be.
    pub fn write_in(&mut self, ink: Ink, text: &str, room: Bounds, mut size: f64) {
        // Chinese may be broken anywhere, but a word of letters is kept whole.
        let words = text.split(|symbol: char| symbol == ' ' || symbol >= FIRST_IDEOGRAPHIC);
        let widest_word = words.map(width).fold(0.0, f64::max);
        let height =
            |size: f64| wrap(text, room.size().x / size).len() as f64 * size * LINE_SPACING;
        while widest_word * size > room.size().x || height(size) > room.size().y {
            size *= 0.9;
        }
        let mut lines = wrap(text, room.size().x / size);
        // Lines of about one length look better, as long as no word is broken for it.
        for most in (5..10)
            .rev()
            .map(|tenths| room.size().x / size * f64::from(tenths) / 10.0)
        {
            let narrower = wrap(text, most);
            if narrower.len() == lines.len() && narrower.join(" ") == text.trim() {
                lines = narrower;
            }
        }
        let mut centre =
            room.middle() - Point::new(0.0, size * LINE_SPACING * (lines.len() as f64 - 1.0) / 2.0);
        for text in lines {
            self.scene.text(Pen { ink, ..BLACK }, centre, size, text);
            centre.y += size * LINE_SPACING;
        }
    }
}

pub fn rectangle(x: f64, y: f64, wide: f64, high: f64) -> Bounds {
    Bounds {
        least: Point::new(x, y),
        most: Point::new(x + wide, y + high),
    }
}

/// In multiples of the text's size. Outside ASCII it is near enough to centre a line.
pub fn width(text: &str) -> f64 {
    let thousandths = |symbol: char| match symbol {
        ' '..='~' => WIDTHS[symbol as usize - 32],
        '·' | '‘' | '’' => 278,
        '\u{300}'..='\u{36f}' => 0,
        ..='\u{24f}' => 611,
        _ => 1000,
    };
    text.chars()
        .map(|symbol| f64::from(thousandths(symbol)))
        .sum::<f64>()
        / 1000.0
}

/// Breaks at a space where it can, and otherwise anywhere.
fn wrap(text: &str, most: f64) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let ends = rest
            .char_indices()
            .map(|(index, symbol)| index + symbol.len_utf8());
        let fitting = ends
            .enumerate()
            .take_while(|&(count, end)| count == 0 || width(&rest[..end]) <= most)
            .last()
            .map_or(0, |(_, end)| end);
        let is_whole = fitting == rest.len() || rest[fitting..].starts_with(' ');
        let end = match rest[..fitting].rfind(' ') {
            Some(space) if !is_whole => space,
            _ => fitting,
        };
        let (line, after) = rest.split_at(end);
        lines.push(line.to_owned());
        rest = after.trim_start();
    }
    lines
}
