//! A page's drawing as PDF operators. Lengths are millimetres.
//!
//! Western text is in Helvetica Bold, which every reader has. Any other is drawn by the browser, and embedded as a picture.

use kurbo::{BezPath, PathEl};
use pdf_writer::{Content, Name, Str};

use super::page::{Page, width};
use crate::engine::scene::{
    Colours, Pen, PlacedLines, PlacedSprite, Point, RIGHT, Rgb, Shape, Sprite,
};
use crate::grid::{Mask, Pos};

pub const FONT: Name = Name(b"W");
/// 400 to an inch.
const DOTS_A_MILLIMETRE: f64 = 16.0;

/// Gives the ink of a line of bold text at a size in dots. The baseline lies 0.35 of that size below the middle.
pub type DrawText = fn(&str, f64) -> Option<Mask>;

/// One side of paper that is being drawn.
pub struct Painter {
    pub content: Content,
    /// Each with the name by which the content uses it.
    pub images: Vec<(String, Mask)>,
    draw_text: DrawText,
}

fn shares(Rgb(red, green, blue): Rgb) -> [f32; 3] {
    [red, green, blue].map(|channel| f32::from(channel) / 255.0)
}

/// The rows of a picture whose unset bits are painted.
pub fn stencil(ink: &Mask) -> Vec<u8> {
    let stride = usize::from(ink.size().w).div_ceil(8);
    let mut bytes = vec![u8::MAX; stride * usize::from(ink.size().h)];
    for Pos { x, y } in ink.iter() {
        bytes[usize::from(y) * stride + usize::from(x / 8)] &= !(0x80 >> (x % 8));
    }
    bytes
}

impl Painter {
    pub fn new(draw_text: DrawText) -> Painter {
        Painter {
            content: Content::new(),
            images: Vec::new(),
            draw_text,
        }
    }

    /// What follows is turned and scaled by `facing`, and has its origin at `origin`.
    fn place(&mut self, origin: Point, facing: Point) {
        self.content.transform(
            [facing.x, facing.y, -facing.y, facing.x, origin.x, origin.y].map(|value| value as f32),
        );
    }

    pub fn page(&mut self, page: &Page, middle: Point, facing: Point) {
        self.content.save_state();
        self.place(middle - (page.size() * 0.5).turned(facing), facing);
        for (pen, shapes) in &page.drawing.strokes {
            for shape in shapes {
                self.content.save_state();
                self.shape(pen, shape, page.colours);
                self.content.restore_state();
            }
        }
        self.content.restore_state();
    }

    fn shape(&mut self, pen: &Pen, shape: &Shape, colours: Colours) {
        let [red, green, blue] = shares(Rgb::hex(
            u32::from_str_radix(&colours.of(pen.ink)[1..], 16).unwrap_or(0),
        ));
        self.content
            .set_fill_rgb(red, green, blue)
            .set_stroke_rgb(red, green, blue);
        match shape {
            Shape::Lines(lines) => self.lines(pen, lines),
            Shape::Sprite(placed) => self.sprite(pen, placed),
            Shape::Text { text, centre, size } => self.text(text, *centre, *size),
            _ => unreachable!("a page has only lines, figures and words"),
        }
    }

    fn lines(&mut self, pen: &Pen, placed: &PlacedLines) {
        self.place(placed.origin, RIGHT * placed.step());
        let content = self
            .content
            .set_line_width((pen.width / placed.step()) as f32);
        for (index, &(x, y)) in placed.lines.0.iter().flat_map(|run| run.iter().enumerate()) {
            if index == 0 {
                content.move_to(x as f32, y as f32)
            } else {
                content.line_to(x as f32, y as f32)
            };
        }
        if pen.width == 0.0 {
            content.fill_nonzero()
        } else {
            content.stroke()
        };
    }

    /// As the SVG has it: an outline round the whole, and in line art a finer one round each patch.
    fn sprite(&mut self, pen: &Pen, placed: &PlacedSprite) {
        let width = (pen.width / placed.side * Sprite::SIDE) as f32;
        self.content
            .transform(placed.matrix().map(|value| value as f32))
            .set_line_width(width);
        for (patch, _) in placed.patches() {
            self.path(patch.path).stroke();
        }
        self.content.set_line_width(width / 2.0);
        // A page has no transparency, and such patches are only shading.
        for (patch, colour) in placed.patches().filter(|(patch, _)| patch.opacity() > 0.7) {
            let [red, green, blue] = shares(colour);
            self.content.set_fill_rgb(red, green, blue);
            let content = self.path(patch.path);
            match (placed.is_line_art, patch.is_even_odd) {
                (true, true) => content.fill_even_odd_and_stroke(),
                (true, false) => content.fill_nonzero_and_stroke(),
                (false, true) => content.fill_even_odd(),
                (false, false) => content.fill_nonzero(),
            };
        }
    }

    fn path(&mut self, svg: &str) -> &mut Content {
        let path = BezPath::from_svg(svg).unwrap_or_default();
        let (content, mut pen) = (&mut self.content, kurbo::Point::ZERO);
        for element in path {
            let curve = |content: &mut Content, [a, b, to]: [kurbo::Point; 3]| {
                content.cubic_to(
                    a.x as f32,
                    a.y as f32,
                    b.x as f32,
                    b.y as f32,
                    to.x as f32,
                    to.y as f32,
                );
            };
            match element {
                PathEl::MoveTo(to) => _ = content.move_to(to.x as f32, to.y as f32),
                PathEl::LineTo(to) => _ = content.line_to(to.x as f32, to.y as f32),
                PathEl::QuadTo(control, to) => curve(
                    content,
                    [
                        pen.lerp(control, 2.0 / 3.0),
                        to.lerp(control, 2.0 / 3.0),
                        to,
                    ],
                ),
                PathEl::CurveTo(a, b, to) => curve(content, [a, b, to]),
                PathEl::ClosePath => _ = content.close_path(),
            }
            pen = element.end_point().unwrap_or(pen);
        }
        content
    }

    fn text(&mut self, text: &str, centre: Point, size: f64) {
        if let Some(bytes) = text.chars().map(western).collect::<Option<Vec<u8>>>() {
            let matrix = [
                size,
                0.0,
                0.0,
                -size,
                centre.x - width(text) * size / 2.0,
                centre.y + 0.35 * size,
            ];
            self.content
                .begin_text()
                .set_text_matrix(matrix.map(|value| value as f32))
                .set_font(FONT, 1.0)
                .show(Str(&bytes))
                .end_text();
        } else if let Some(ink) = (self.draw_text)(text, size * DOTS_A_MILLIMETRE) {
            let extent = Point::of(ink.size()) * (1.0 / DOTS_A_MILLIMETRE);
            let matrix = [
                extent.x,
                0.0,
                0.0,
                -extent.y,
                centre.x - extent.x / 2.0,
                centre.y + extent.y / 2.0,
            ];
            let name = format!("T{}", self.images.len());
            self.content
                .transform(matrix.map(|value| value as f32))
                .x_object(Name(name.as_bytes()));
            self.images.push((name, ink));
        }
    }
}

/// Its byte in the Windows code page, which agrees with Unicode but for one block.
fn western(symbol: char) -> Option<u8> {
    const BLOCK: &str = "€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ";
    match symbol {
        ' '..='~' | '\u{a0}'..='ÿ' => Some(symbol as u8),
        '\0' => None,
        _ => BLOCK
            .chars()
            .position(|known| known == symbol)
            .map(|index| 0x80 + index as u8),
    }
}
