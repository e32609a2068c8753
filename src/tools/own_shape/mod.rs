//! A maze in the shape of a word or a picture.

mod screen;
pub mod text;
pub mod trace;

use std::rc::Rc;

pub use screen::TOOL;

use crate::app::tool::{Context, Tool};
use crate::engine::game::{Board, Toggle};
use crate::engine::link::{Param, Query, Recipe};
use crate::engine::scene::{Camera, CanvasSize, Scene};
use crate::files::pixels::Pixels;
use crate::games::maze::{self, Level, Maze, Outline, Spec};
use crate::text::{Lang, Named, Phrase, format, keywords, words};
use crate::tools::worksheet;

const WORD: Param<String> = Param::text("word", text::WORD);
const DETAIL: Param<Detail> = Param::word("detail", words::SIZE, Detail::Medium);
/// What a first visit begins from.
const EXAMPLE: &str = "Hi";
pub const LONGEST_WORD: usize = 12;

keywords! {
    /// How finely the shape is cut into cells.
    Detail { Small = "small", Medium = "medium", Large = "large" }
}

impl Named for Detail {
    fn name(self) -> Phrase {
        [words::SMALL, words::MIDDLING, words::LARGE][self as usize]
    }
}

/// What the player gives the tool. The browser has drawn the word, or decoded the picture.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The word as typed, and its letters unless it is empty.
    Word(String, Option<Rc<Pixels>>),
    /// `None` if the file is no picture.
    Picture(Option<Rc<Pixels>>),
    Detail(Detail),
}

/// What the shape is cut from.
enum Source {
    /// Nothing has been given yet, or the shape is from a link.
    None,
    Word(Rc<Pixels>),
    Picture(Rc<Pixels>),
    NotAPicture,
}

/// A shape that is being chosen.
pub struct OwnShape {
    source: Source,
    detail: Detail,
    word: String,
    /// The shape, and a maze in it to look at.
    shape: Result<(Outline, Board), Option<Phrase>>,
}

fn spec(outline: &Outline, level: Level) -> Spec {
    Spec {
        outline: Some(outline.clone()),
        level,
        ..Spec::STANDARD
    }
}

fn with_maze(outline: Outline) -> (Outline, Board) {
    let maze = Maze::deal(&spec(&outline, Level::Natural));
    (outline, Board::new(maze))
}

impl OwnShape {
    fn open(values: &Query) -> OwnShape {
        let has_mask = maze::MASK.is_in(values);
        let word = values
            .text(WORD.name)
            .unwrap_or(if has_mask { "" } else { EXAMPLE });
        OwnShape {
            source: Source::None,
            detail: DETAIL.shown(values),
            word: word.chars().take(LONGEST_WORD).collect(),
            shape: Outline::read_mask(values)
                .map(with_maze)
                .map_err(|_| has_mask.then_some(text::BAD_LINK)),
        }
    }

    pub fn act(&mut self, action: Action, _: &mut Context) {
        match action {
            // A shape from a link has no picture to cut more finely, so it stays.
            Action::Detail(detail) if matches!(self.source, Source::None) => {
                return self.detail = detail;
            }
            Action::Detail(detail) => self.detail = detail,
            Action::Word(word, pixels) => {
                self.word = word;
                self.source = pixels.map_or(Source::None, Source::Word);
            }
            Action::Picture(pixels) => {
                self.word.clear();
                self.source = pixels.map_or(Source::NotAPicture, Source::Picture);
            }
        }
        self.shape = self.traced().map(with_maze);
    }

    fn outline(&self) -> Option<&Outline> {
        self.shape.as_ref().ok().map(|(outline, _)| outline)
    }

    pub fn problem(&self) -> Option<Phrase> {
        *self.shape.as_ref().err()?
    }

    pub fn status(&self, lang: Lang) -> String {
        let Some(Outline::Own(mask) | Outline::Rounded(mask)) = self.outline() else {
            return lang.text(text::HOW_TO_BEGIN);
        };
        let mut sentences =
            vec![lang.fill(text::CELLS, &[&format::size(mask.size()), &mask.count()])];
        if matches!(self.source, Source::Picture(_)) {
            sentences.push(lang.text(text::PICTURE_STAYS));
        }
        lang.join(&sentences)
    }

    pub fn play_address(&self) -> Option<String> {
        Some(Recipe::of::<Maze>(&spec(self.outline()?, Level::Medium)).category_address())
    }

    pub fn print_address(&self) -> Option<String> {
        match self.outline()? {
            Outline::Own(mask) | Outline::Rounded(mask) => {
                Some(worksheet::address_with_shape(mask))
            }
            _ => None,
        }
    }

    fn traced(&self) -> Result<Outline, Option<Phrase>> {
        // A word is several times as wide as it is high, so it has fewer rows.
        let heights = if matches!(self.source, Source::Word(_)) {
            [11, 15, 22]
        } else {
            [14, 22, 36]
        };
        let height = heights[self.detail as usize];
        let mask = match &self.source {
            Source::Word(pixels) => {
                trace::trace(pixels, height, false).ok_or(text::NO_SHAPE_IN_WORD)?
            }
            Source::Picture(pixels) => {
                trace::trace(pixels, height, true).ok_or(text::NO_SHAPE_IN_PICTURE)?
            }
            Source::NotAPicture => return Err(Some(text::NO_PICTURE)),
            Source::None => return Err(None),
        };
        Ok(Outline::Rounded(Rc::new(mask)))
    }
}

impl Tool for OwnShape {
    fn values(&self) -> Option<Query> {
        let mut values = if self.word.is_empty() {
            Query::default()
        } else {
            WORD.set_to(self.word.clone()).with(DETAIL, self.detail)
        };
        values.merge(&self.outline().map(Outline::values).unwrap_or_default());
        Some(values)
    }

    fn picture(
        &self,
        _: usize,
        canvas: CanvasSize,
        toggles: &[Toggle],
    ) -> Option<(Scene<'_>, Camera)> {
        let (_, board) = self.shape.as_ref().ok()?;
        let camera = Camera::fitted(board.size(), canvas);
        Some((board.scene(&camera, toggles), camera))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Pos, Size};

    fn picture(ground: [u8; 4], ink: [u8; 4], is_ink: impl Fn(i32, i32) -> bool) -> Pixels {
        let size = Size::new(100, 100);
        Pixels {
            size,
            rgba: size
                .cells()
                .flat_map(|pixel| {
                    if is_ink(pixel.x.into(), pixel.y.into()) {
                        ink
                    } else {
                        ground
                    }
                })
                .collect(),
        }
    }

    const WHITE: [u8; 4] = [255; 4];
    const BLACK: [u8; 4] = [0, 0, 0, 255];

    #[test]
    fn a_shape_is_found_whatever_its_colours_and_an_outline_is_filled() {
        let within =
            |radius: i32| move |x: i32, y: i32| (x - 50).pow(2) + (y - 50).pow(2) < radius * radius;
        let disc = trace::trace(&picture(WHITE, BLACK, within(40)), 20, true).unwrap();
        assert!((300..330).contains(&disc.count()));
        for (ground, ink) in [
            (BLACK, WHITE),
            ([0; 4], BLACK),
            ([0; 4], WHITE),
            (WHITE, [255, 220, 0, 255]),
        ] {
            assert_eq!(
                trace::trace(&picture(ground, ink, within(40)), 20, true).unwrap(),
                disc
            );
        }
        let ring = picture(WHITE, BLACK, |x, y| within(40)(x, y) && !within(32)(x, y));
        assert_eq!(trace::trace(&ring, 20, true).unwrap(), disc);
        assert!(
            !trace::trace(&ring, 20, false)
                .unwrap()
                .has(Pos::new(10, 10))
        );
    }

    #[test]
    fn separate_pieces_get_one_short_bridge() {
        let pieces = picture(WHITE, BLACK, |x, y| {
            (30..70).contains(&y) && ((10..40).contains(&x) || (60..90).contains(&x))
        });
        assert_eq!(trace::trace(&pieces, 4, false).unwrap().count(), 24 + 2);
    }

    #[test]
    fn a_blank_a_speck_and_a_hairline_hold_no_shape() {
        let marks: [fn(i32, i32) -> bool; 3] =
            [|_, _| false, |x, y| (x, y) == (9, 9), |x, y| x == y];
        assert!(
            marks
                .iter()
                .all(|&is_ink| trace::trace(&picture(WHITE, BLACK, is_ink), 20, true).is_none())
        );
    }
}
