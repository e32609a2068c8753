//! A book as a vector PDF, written a sheet at a time.
//!
//! It embeds no font. Western text is in Helvetica Bold, and Chinese in Adobe's standard Song face, for which a reader
//! takes one of the device's own.

use std::rc::Rc;

use pdf_writer::types::{CidFontType, FontFlags, LineCapStyle, LineJoinStyle, SystemInfo};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str};

use super::page::{Page, UPRIGHT, width};
use super::text;
use crate::engine::scene::{Ink, Pen, PlacedLines, Point, Polylines, RIGHT, Shape};
use crate::grid::Dir;
use crate::text::{Named, Phrase, keywords};

const POINTS_TO_A_MILLIMETRE: f64 = 72.0 / 25.4;
const WESTERN: Name = Name(b"W");
const CHINESE: Name = Name(b"C");
const SONG: Name = Name(b"STSong-Light");
/// A page of a booklet keeps this far from the fold and the edges.
const BOOKLET_MARGIN: f64 = 9.0;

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
    fonts: [Ref; 2],
}

impl Writer {
    pub fn new(pages: &[Rc<Page>], paper: Paper, is_booklet: bool) -> Writer {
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
            fonts: [next_id.bump(), next_id.bump()],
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
        let mut content = Content::new();
        // From here on, lengths are millimetres from the top left.
        content.transform(
            [1.0, 0.0, 0.0, -1.0, 0.0, sheet.y]
                .map(|value| (value * POINTS_TO_A_MILLIMETRE) as f32),
        );
        content
            .set_line_cap(LineCapStyle::RoundCap)
            .set_line_join(LineJoinStyle::RoundJoin);
        match side {
            Side::Whole(page) => draw_page(&mut content, page, sheet * 0.5, RIGHT),
            Side::Folded(halves) => {
                let scale = ((sheet.x / 2.0 - 2.0 * BOOKLET_MARGIN) / UPRIGHT.x)
                    .min((sheet.y - 2.0 * BOOKLET_MARGIN) / UPRIGHT.y);
                for (page, share) in halves.iter().zip([0.25, 0.75]) {
                    let Some(page) = page else { continue };
                    let facing = Point::toward(if page.is_sideways() {
                        Dir::Up
                    } else {
                        Dir::Right
                    });
                    draw_page(
                        &mut content,
                        page,
                        Point::new(sheet.x * share, sheet.y / 2.0),
                        facing * scale,
                    );
                }
            }
        }
        let (page_id, content_id) = (self.next_id.bump(), self.next_id.bump());
        self.pdf
            .stream(
                content_id,
                &miniz_oxide::deflate::compress_to_vec_zlib(&content.finish(), 4),
            )
            .filter(Filter::FlateDecode);
        let corner = sheet * POINTS_TO_A_MILLIMETRE;
        let mut page = self.pdf.page(page_id);
        page.parent(self.tree)
            .media_box(Rect::new(0.0, 0.0, corner.x as f32, corner.y as f32))
            .contents(content_id);
        page.resources()
            .fonts()
            .pair(WESTERN, self.fonts[0])
            .pair(CHINESE, self.fonts[1]);
        self.written.push(page_id);
        true
    }

    pub fn finish(self) -> Vec<u8> {
        let Writer {
            mut pdf,
            mut next_id,
            written,
            tree,
            fonts,
            ..
        } = self;
        let (glyphs, descriptor) = (next_id.bump(), next_id.bump());
        pdf.catalog(next_id.bump()).pages(tree);
        pdf.pages(tree).count(written.len() as i32).kids(written);
        pdf.type1_font(fonts[0])
            .base_font(Name(b"Helvetica-Bold"))
            .encoding_predefined(Name(b"WinAnsiEncoding"));
        pdf.type0_font(fonts[1])
            .base_font(SONG)
            .encoding_predefined(Name(b"UniGB-UCS2-H"))
            .descendant_font(glyphs);
        let collection = SystemInfo {
            registry: Str(b"Adobe"),
            ordering: Str(b"GB1"),
            supplement: 4,
        };
        pdf.cid_font(glyphs)
            .subtype(CidFontType::Type0)
            .base_font(SONG)
            .system_info(collection)
            .font_descriptor(descriptor);
        pdf.font_descriptor(descriptor)
            .name(SONG)
            .flags(FontFlags::SERIF | FontFlags::SYMBOLIC)
            .bbox(Rect::new(-25.0, -254.0, 1000.0, 880.0))
            .italic_angle(0.0)
            .ascent(880.0)
            .descent(-120.0)
            .cap_height(880.0)
            .stem_v(93.0);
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

/// What follows is turned and scaled by `facing`, and has its origin at `origin`.
fn transform(content: &mut Content, origin: Point, facing: Point) {
    content.transform(
        [facing.x, facing.y, -facing.y, facing.x, origin.x, origin.y].map(|value| value as f32),
    );
}

fn draw_page(content: &mut Content, page: &Page, middle: Point, facing: Point) {
    content.save_state();
    transform(content, middle - (page.size() * 0.5).turned(facing), facing);
    for (pen, shapes) in &page.drawing.strokes {
        for shape in shapes {
            content.save_state();
            match shape {
                Shape::Lines(lines) => draw_lines(content, pen, lines),
                &Shape::Line(from, to) => {
                    let lines = Rc::new(Polylines::new([vec![from, to]]));
                    draw_lines(
                        content,
                        pen,
                        &PlacedLines {
                            lines,
                            origin: Point::default(),
                            scale: 1.0,
                        },
                    );
                }
                &Shape::Text {
                    ref text,
                    centre,
                    size,
                } => draw_text(content, text, centre + Point::new(0.0, 0.35 * size), size),
                _ => unreachable!("a page has only lines and words"),
            }
            content.restore_state();
        }
    }
    content.restore_state();
}

fn draw_lines(content: &mut Content, pen: &Pen, placed: &PlacedLines) {
    transform(content, placed.origin, RIGHT * placed.step());
    content.set_line_width((pen.width / placed.step()) as f32);
    if pen.ink == Ink::Faint {
        content.set_stroke_gray(0.68);
    }
    for (index, &(x, y)) in placed.lines.0.iter().flat_map(|run| run.iter().enumerate()) {
        if index == 0 {
            content.move_to(x as f32, y as f32);
        } else {
            content.line_to(x as f32, y as f32);
        }
    }
    if pen.width == 0.0 {
        content.fill_nonzero();
    } else {
        content.stroke();
    }
}

/// `foot` is the middle of the text's baseline.
fn draw_text(content: &mut Content, text: &str, foot: Point, size: f64) {
    content.begin_text();
    content.set_text_matrix(
        [
            size,
            0.0,
            0.0,
            -size,
            foot.x - width(text) * size / 2.0,
            foot.y,
        ]
        .map(|value| value as f32),
    );
    let symbols: Vec<_> = text.chars().filter(|&symbol| can_show(symbol)).collect();
    for run in symbols.chunk_by(|&a, &b| western(a).is_some() == western(b).is_some()) {
        match run
            .iter()
            .map(|&symbol| western(symbol))
            .collect::<Option<Vec<u8>>>()
        {
            Some(bytes) => content.set_font(WESTERN, 1.0).show(Str(&bytes)),
            None => content.set_font(CHINESE, 1.0).show(Str(&run
                .iter()
                .flat_map(|&symbol| (symbol as u16).to_be_bytes())
                .collect::<Vec<_>>())),
        };
    }
    content.end_text();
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

/// Whether either font has it. The Chinese one has kana and full-width punctuation too.
pub fn can_show(symbol: char) -> bool {
    western(symbol).is_some()
        || matches!(symbol, '\u{3000}'..='\u{3017}' | 'ぁ'..='ん' | 'ァ'..='ヶ' | '一'..='龥' | '！'..='～')
}
