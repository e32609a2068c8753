//! Lays a book out on pages. Lengths are millimetres.

use std::rc::Rc;

use super::choices::Choices;
use super::page::{BLACK, Page, Sheet, UPRIGHT};
use super::placed::Placed;
use super::{stories, text};
use crate::engine::scene::{Bounds, Pen, Point, Polylines};
use crate::games::maze::{Printed, Shape};
use crate::text::{Lang, Named, format};
use crate::tools::worksheet::choices::PerPage;

const HEAD: f64 = 16.0;
const FOOT: f64 = 7.0;
const GUTTER: f64 = 8.0;
const CAPTION: f64 = 7.0;
const NAME_LINE: f64 = 66.0;
/// A maze that is this many times as wide as high turns its page.
const WIDE: f64 = 1.3;

/// A maze that has been made.
pub struct Made {
    pub printed: Printed,
    /// The QR code of its link and how many modules that is across, unless the link is too long to scan.
    pub code: Option<(Rc<Polylines>, u16)>,
}

/// The pages of a book.
#[derive(Default)]
pub struct Book {
    pub pages: Vec<Rc<Page>>,
    /// The narrowest corridor of a maze that is to be solved.
    pub narrowest: Option<f64>,
}

/// A book that is being laid out.
struct Layout<'a> {
    choices: &'a Choices,
    made: &'a dyn Fn(usize) -> Option<Rc<Made>>,
    lang: Lang,
    book: Book,
}

/// `made` gives each maze by its number, once it has been made. The cover's is 0.
pub fn book(choices: &Choices, made: &dyn Fn(usize) -> Option<Rc<Made>>, lang: Lang) -> Book {
    let mut layout = Layout {
        choices,
        made,
        lang,
        book: Book::default(),
    };
    if choices.has_cover {
        layout.cover();
    }
    let numbers: Vec<_> = (1..=choices.count).collect();
    for numbers in numbers.chunks(choices.per_page.count()) {
        layout.page(numbers, choices.per_page, false);
    }
    let per_page = if choices.age.is_some() {
        PerPage::Six
    } else {
        choices.per_page
    };
    if choices.has_answers {
        for numbers in numbers.chunks(per_page.count()) {
            layout.page(numbers, per_page, true);
        }
    }
    layout.book
}

fn rectangle(x: f64, y: f64, wide: f64, high: f64) -> Bounds {
    Bounds {
        least: Point::new(x, y),
        most: Point::new(x + wide, y + high),
    }
}

impl Layout<'_> {
    fn cover(&mut self) {
        let mut page = Sheet::default();
        page.write(
            &self.choices.cover_title(self.lang),
            rectangle(8.0, 4.0, UPRIGHT.x - 16.0, 58.0),
            21.0,
        );
        if let Some(made) = (self.made)(0) {
            Placed::within(
                &made.printed,
                rectangle(16.0, 68.0, UPRIGHT.x - 32.0, 132.0),
                0.0,
            )
            .draw(&mut page, None);
        }
        if self.choices.has_stories {
            for (place, story) in (-2..=2).zip(stories::ALL) {
                page.figure(
                    story.figures[0],
                    Point::new(UPRIGHT.x / 2.0 + 30.0 * f64::from(place), 220.0),
                    20.0,
                );
            }
        }
        self.book.pages.push(page.finish(Vec::new()));
    }

    fn page(&mut self, numbers: &[usize], per_page: PerPage, is_answers: bool) {
        let is_wide = |made: Rc<Made>| {
            made.printed.bounds.size().x > WIDE * made.printed.bounds.size().y
                && self.choices.shape(numbers[0]) == Shape::Mask
        };
        let is_alone = per_page == PerPage::One;
        let mut page = Sheet {
            is_sideways: is_alone && (self.made)(numbers[0]).is_some_and(is_wide),
            ..Sheet::default()
        };
        let size = page.size();
        let has_head = self.head(&mut page, is_answers);
        let top = if has_head { HEAD } else { 0.0 };
        let grid = per_page.grid();
        let pitch = Point::new(
            (size.x + GUTTER) / f64::from(grid.w),
            (size.y - top - FOOT) / f64::from(grid.h),
        );
        for (place, &number) in grid.cells().zip(numbers) {
            let slot = rectangle(
                f64::from(place.x) * pitch.x,
                top + f64::from(place.y) * pitch.y,
                pitch.x - GUTTER,
                pitch.y,
            );
            if let Some(made) = (self.made)(number) {
                self.maze(&mut page, number, &made, slot, is_answers);
            }
        }
        let page_number = self.book.pages.len() + usize::from(!self.choices.has_cover);
        page.write(
            &page_number.to_string(),
            rectangle(0.0, size.y - FOOT, size.x, FOOT),
            4.0,
        );
        self.book.pages.push(page.finish(if is_answers {
            Vec::new()
        } else {
            numbers.to_vec()
        }));
    }

    /// Returns whether it has anything in it.
    fn head(&self, page: &mut Sheet, is_answers: bool) -> bool {
        let mut title: Vec<_> = self.choices.heading(self.lang).into_iter().collect();
        title.extend(is_answers.then(|| self.lang.text(text::ANSWER_PAGE)));
        let mut wide = page.size().x;
        if self.choices.has_name_line && !is_answers {
            wide -= NAME_LINE;
            page.write(
                self.lang.say(text::NAME),
                rectangle(wide + 2.0, 3.0, 16.0, 8.0),
                4.2,
            );
            page.scene.line(
                Pen {
                    width: 0.25,
                    ..BLACK
                },
                Point::new(wide + 18.0, 9.0),
                Point::new(wide + NAME_LINE, 9.0),
            );
        }
        page.write(
            &format::facts(&title),
            rectangle(0.0, 0.0, wide, HEAD - 2.0),
            6.0,
        );
        !page.scene.strokes.is_empty()
    }

    fn maze(
        &mut self,
        page: &mut Sheet,
        number: usize,
        Made { printed, code }: &Made,
        mut slot: Bounds,
        is_answer: bool,
    ) {
        let (wide, high) = (slot.size().x, slot.size().y);
        let story = match (printed.has_picture, self.choices.has_stories) {
            (true, _) => stories::HIDDEN_PICTURE,
            (_, true) => stories::ALL[(number - 1) % stories::ALL.len()],
            _ => stories::PLAIN,
        };
        if let Some(line) = story.line
            && !is_answer
        {
            page.write(
                self.lang.say(line),
                rectangle(slot.least.x, slot.least.y, wide, high / 12.0),
                9.0,
            );
            slot.least.y += high / 11.0;
        }
        let code = if self.choices.has_codes && !is_answer {
            code.as_ref()
        } else {
            None
        };
        let below = if code.is_some() {
            (high / 10.0).max(17.0)
        } else {
            CAPTION
        };
        slot.most.y -= below;
        if let Some((lines, modules)) = code {
            page.lines(
                BLACK,
                lines,
                Point::new(slot.most.x - below, slot.most.y),
                below / f64::from(*modules),
            );
        }
        // A book's one maze to a page has that page's number.
        let mut caption = vec![number.to_string()];
        caption.extend(
            (self.choices.age.is_none() && !printed.has_picture)
                .then(|| self.lang.text(printed.level.name())),
        );
        if is_answer && let Some(hidden) = self.choices.hidden(number) {
            caption.push(self.lang.text(hidden.name()));
        }
        if caption.len() > 1 || is_answer || self.choices.per_page != PerPage::One {
            page.write(
                &format::facts(&caption),
                rectangle(slot.least.x, slot.most.y, wide, CAPTION - 1.0),
                4.0,
            );
        }
        // The figures are about a corridor and a half wide, within what looks right on the page.
        let figure =
            (3.0 * wide / printed.bounds.size().x).clamp(wide / 16.0, wide.min(high) / 7.5);
        let placed = Placed::within(printed, slot.grown(-1.5), figure);
        if is_answer {
            placed.draw_route(page);
        } else {
            self.book.narrowest = Some(
                self.book
                    .narrowest
                    .map_or(placed.corridor(), |other| other.min(placed.corridor())),
            );
        }
        placed.draw(page, Some(story));
    }
}
