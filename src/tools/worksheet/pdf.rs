//! A book as a vector PDF, written a sheet at a time.

use std::rc::Rc;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref};

use super::page::Page;
use super::pdf_page::{self, DrawText, Painter};
use super::text;
use crate::engine::scene::{Point, RIGHT};
use crate::grid::Dir;
use crate::text::{Named, Phrase, keywords};

const POINTS_TO_A_MILLIMETRE: f64 = 72.0 / 25.4;

/// A page of a booklet is this large, which keeps it 9 mm from the fold and the edges of either paper.
pub const BOOKLET_SCALE: f64 = 0.69;

keywords! {
    /// A size of paper.
    Paper { A4 = "a4", Letter = "letter" }
}

impl Named for Paper {
    fn name(self) -> Phrase {
        [text::A4, text::LETTER][self as usize]
    }
}

/// One side of a sheet of paper.
enum Side {
    Whole(Rc<Page>),
    /// The left and right halves of a booklet's.
    Folded([Option<Rc<Page>>; 2]),
}

/// A file that is being written.
pub struct Writer {
    pdf: Pdf,
    paper: Point,
    sides: Vec<Side>,
    written: Vec<Ref>,
    next_id: Ref,
    tree: Ref,
    font: Ref,
    draw_text: DrawText,
}

impl Writer {
    pub fn new(pages: &[Rc<Page>], paper: Paper, is_booklet: bool, draw_text: DrawText) -> Writer {
        let sides = if is_booklet {
            booklet_order(pages.len())
                .map(|pair| Side::Folded(pair.map(|index| pages.get(index).cloned())))
                .collect()
        } else {
            pages.iter().cloned().map(Side::Whole).collect()
        };
        let mut next_id = Ref::new(1);
        Writer {
            pdf: Pdf::new(),
            paper: match paper {
                Paper::A4 => Point::new(210.0, 297.0),
                Paper::Letter => Point::new(215.9, 279.4),
            },
            sides,
            written: Vec::new(),
            tree: next_id.bump(),
            font: next_id.bump(),
            draw_text,
            next_id,
        }
    }

    /// The sides that are written, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.written.len(), self.sides.len())
    }

    /// Returns whether there was a side left to write.
    pub fn write_next(&mut self) -> bool {
        let Some(side) = self.sides.get(self.written.len()) else {
            return false;
        };
        let is_upright = matches!(side, Side::Whole(page) if !page.is_sideways());
        let sheet = if is_upright {
            self.paper
        } else {
            self.paper.transposed()
        };
        let mut painter = Painter::new(self.draw_text);
        let content = &mut painter.content;
        // From here on, lengths are millimetres from the top left.
        content.transform(
            [1.0, 0.0, 0.0, -1.0, 0.0, sheet.y]
                .map(|value| (value * POINTS_TO_A_MILLIMETRE) as f32),
        );
        content
            .set_line_cap(LineCapStyle::RoundCap)
            .set_line_join(LineJoinStyle::RoundJoin);
        match side {
            Side::Whole(page) => painter.page(page, sheet * 0.5, RIGHT),
            Side::Folded(halves) => {
                for (page, share) in halves.iter().zip([0.25, 0.75]) {
                    let Some(page) = page else { continue };
                    let facing = Point::toward(if page.is_sideways() {
                        Dir::Up
                    } else {
                        Dir::Right
                    });
                    painter.page(
                        page,
                        Point::new(sheet.x * share, sheet.y / 2.0),
                        facing * BOOKLET_SCALE,
                    );
                }
            }
        }
        let (page_id, content_id) = (self.next_id.bump(), self.next_id.bump());
        let squeezed = |bytes: &[u8]| miniz_oxide::deflate::compress_to_vec_zlib(bytes, 4);
        self.pdf
            .stream(content_id, &squeezed(&painter.content.finish()))
            .filter(Filter::FlateDecode);
        let mut images = Vec::new();
        for (name, ink) in &painter.images {
            let (id, bytes) = (self.next_id.bump(), squeezed(&pdf_page::stencil(ink)));
            let mut image = self.pdf.image_xobject(id, &bytes);
            image.filter(Filter::FlateDecode);
            image
                .width(ink.size().w.into())
                .height(ink.size().h.into())
                .image_mask(true)
                .bits_per_component(1);
            images.push((Name(name.as_bytes()), id));
        }
        let corner = sheet * POINTS_TO_A_MILLIMETRE;
        let mut page = self.pdf.page(page_id);
        page.parent(self.tree)
            .media_box(Rect::new(0.0, 0.0, corner.x as f32, corner.y as f32))
            .contents(content_id);
        let mut resources = page.resources();
        resources.fonts().pair(pdf_page::FONT, self.font);
        resources.x_objects().pairs(images);
        self.written.push(page_id);
        true
    }

    pub fn finish(self) -> Vec<u8> {
        let Writer {
            mut pdf,
            mut next_id,
            written,
            tree,
            font,
            ..
        } = self;
        pdf.catalog(next_id.bump()).pages(tree);
        pdf.pages(tree).count(written.len() as i32).kids(written);
        pdf.type1_font(font)
            .base_font(Name(b"Helvetica-Bold"))
            .encoding_predefined(Name(b"WinAnsiEncoding"));

        pdf.finish()
    }
}

/// For each side of the paper, its left and right pages from 0. Printed on both sides, stacked and folded, they read in order.
fn booklet_order(pages: usize) -> impl Iterator<Item = [usize; 2]> {
    let padded = pages.next_multiple_of(4);
    (0..padded / 2).map(move |side| {
        if side % 2 == 0 {
            [padded - 1 - side, side]
        } else {
            [side, padded - 1 - side]
        }
    })
}
