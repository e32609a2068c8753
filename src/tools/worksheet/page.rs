//! A page as a few things in their places. The preview, the printer and the PDF all read this. Lengths are millimetres.

use std::rc::Rc;

use crate::engine::scene::{Bounds, Glyph, Point, Polylines};

/// What is printed on. It fits A4 and Letter, even at the 7% that Safari adds.
pub const UPRIGHT: Point = Point::new(176.0, 236.0);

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

/// One page.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    pub is_sideways: bool,
    pub items: Vec<Item>,
    /// The numbers of the mazes that can be replaced by a click, in reading order.
    pub mazes: Vec<usize>,
}

/// Something on a page.
#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    /// `scale` is the millimetres to one of the lines' units.
    Lines {
        lines: Rc<Polylines>,
        origin: Point,
        scale: f64,
        paint: Paint,
    },
    Glyph {
        glyph: Glyph,
        centre: Point,
        side: f64,
    },
    /// `foot` is the middle of its baseline.
    Text {
        text: String,
        foot: Point,
        size: f64,
    },
}

/// How lines are drawn, with their width.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    Filled,
    Black(f64),
    Grey(f64),
}

impl Page {
    pub fn size(&self) -> Point {
        if self.is_sideways {
            UPRIGHT.transposed()
        } else {
            UPRIGHT
        }
    }

    /// Centres words in a box, on as many lines as they need, and smaller than `size` if they must be.
    pub fn write(&mut self, text: &str, room: Bounds, mut size: f64) {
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
        let mut foot = room.middle()
            + Point::new(
                0.0,
                size * (0.35 - LINE_SPACING * (lines.len() as f64 - 1.0) / 2.0),
            );
        for text in lines {
            self.items.push(Item::Text { text, foot, size });
            foot.y += size * LINE_SPACING;
        }
    }
}

/// In multiples of the text's size. Outside ASCII it is near enough to centre a line.
pub fn width(text: &str) -> f64 {
    let thousandths = |symbol: char| match symbol {
        ' '..='~' => WIDTHS[symbol as usize - 32],
        '·' | '‘' | '’' => 278,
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
        let (line, after) = rest.split_at(
            rest[..fitting]
                .rfind(' ')
                .filter(|_| !is_whole)
                .unwrap_or(fitting),
        );
        lines.push(line.to_owned());
        rest = after.trim_start();
    }
    lines
}
