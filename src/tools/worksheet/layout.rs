//! Lays a book out on pages. Lengths are millimetres.

use std::cell::OnceCell;
use std::rc::Rc;

use super::choices::Choices;
use super::contents::Entry;
use super::page::{BLACK, Page, Sheet, rectangle};
use super::placed::Placed;
use super::{Age, BTreeMap, covers, pdf, stories, text};
use crate::engine::scene::{Bounds, Ink, Pen, Point, Polylines};
use crate::games::maze::{Printed, Shape};
use crate::games::rulemaze::{self, Rule};
use crate::text::{Lang, Named, format};
use crate::tools::worksheet::choices::PerPage;

const HEAD: f64 = 16.0;
const FOOT: f64 = 7.0;
const GUTTER: f64 = 8.0;
const CAPTION: f64 = 7.0;
const NAME_LINE: f64 = 66.0;
/// A maze that is this many times as wide as high turns its page.
const WIDE: f64 = 1.3;

/// A small child's figures are this large, which leaves even a flat one 35 mm tall or wide.
const LARGE_FIGURE: f64 = 40.0;
/// The side of the example beside a rule.
const EXAMPLE: f64 = 27.0;
/// A phone's camera needs a QR code's modules to be this wide on the paper.
const MODULE: f64 = 0.4;

/// The mazes by their numbers, each once it has been made. The cover's is 0.
pub type Mazes = BTreeMap<usize, (Entry, Option<Rc<Made>>)>;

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
    mazes: &'a Mazes,
    lang: Lang,
    book: Book,
}

pub fn book(choices: &Choices, mazes: &Mazes, lang: Lang) -> Book {
    let mut layout = Layout {
        choices,
        mazes,
        lang,
        book: Book::default(),
    };
    if choices.has_cover {
        layout
            .book
            .pages
            .push(covers::cover(choices, mazes, lang).finish(Vec::new()));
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
    if choices.has_certificate && choices.age.is_some_and(|age| !age.is_adult()) {
        layout
            .book
            .pages
            .push(covers::certificate(choices, mazes, lang).finish(Vec::new()));
    }
    layout.book
}

/// A book is laid out again after every key and every maze, so each example is made only once.
fn example(rule: Rule) -> &'static Printed {
    thread_local!(static MADE: [OnceCell<&'static Printed>; 4] = Default::default());
    MADE.with(|made| {
        *made[rule as usize].get_or_init(|| {
            Box::leak(Box::new(rulemaze::paper::printed(
                &rulemaze::help::example(rule),
            )))
        })
    })
}

/// A rule's one line, beside a tiny maze that is solved by it.
fn explain(page: &mut Sheet, rule: Rule, room: Bounds, lang: Lang) {
    let line = [
        text::BRIDGES_ON_PAPER,
        text::KEYS_ON_PAPER,
        text::ICE_ON_PAPER,
        text::NO_LEFT_ON_PAPER,
    ][rule as usize];
    let side = room.size().y;
    page.write(
        lang.say(line),
        rectangle(
            room.least.x + side / 6.0,
            room.least.y,
            room.size().x - 1.5 * side,
            side,
        ),
        5.5,
    );
    let placed = Placed::within(
        example(rule),
        rectangle(room.most.x - 1.1 * side, room.least.y, side, side).grown(-1.0),
        0.0,
        false,
    );
    placed.draw_route(page, true);
    placed.draw(page, Ink::Text);
    if matches!(rule, Rule::Ice | Rule::NoLeft) {
        placed.draw_figures(page, stories::PLAIN.figures);
    }
}

impl Layout<'_> {
    fn made(&self, number: usize) -> Option<Rc<Made>> {
        self.mazes.get(&number)?.1.clone()
    }

    fn page(&mut self, numbers: &[usize], per_page: PerPage, is_answers: bool) {
        let is_wide = |made: Rc<Made>| {
            made.printed.bounds.size().x > WIDE * made.printed.bounds.size().y
                && self.choices.shape(numbers[0]) == Shape::Mask
        };
        let is_alone = per_page == PerPage::One;
        let mut page = Sheet {
            is_sideways: is_alone && self.made(numbers[0]).is_some_and(is_wide),
            is_in_colour: self.choices.is_in_colour,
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
            if let Some(made) = self.made(number) {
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
            page.curve(
                Pen {
                    width: 0.25,
                    ..BLACK
                },
                vec![
                    Point::new(wide + 18.0, 9.0),
                    Point::new(wide + NAME_LINE, 9.0),
                ],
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
        let Entry {
            story,
            rule,
            hidden,
            ..
        } = self.mazes[&number].0;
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
        if let Some(rule) = rule
            && !is_answer
        {
            let side = EXAMPLE.min(high / 5.5);
            explain(
                page,
                rule,
                rectangle(slot.least.x, slot.least.y, wide, side),
                self.lang,
            );
            slot.least.y += side;
        }
        let code = if self.choices.has_codes && !is_answer {
            code.as_ref()
        } else {
            None
        };
        let module = MODULE
            / if self.choices.is_booklet {
                pdf::BOOKLET_SCALE
            } else {
                1.0
            };
        let below = code.map_or(CAPTION, |&(_, modules)| {
            (high / 10.0).max(module * f64::from(modules))
        });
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
        if is_answer && let Some(hidden) = hidden {
            caption.push(self.lang.text(hidden.name()));
        }
        if caption.len() > 1 || is_answer || self.choices.per_page != PerPage::One {
            page.write(
                &format::facts(&caption),
                rectangle(slot.least.x, slot.most.y, wide, CAPTION - 1.0),
                4.0,
            );
        }
        let is_for_small_child = self.choices.age.is_some_and(Age::is_small) && !is_answer;
        // Otherwise the figures are about two corridors wide, within what looks right on the page.
        let usual = (4.0 * wide / printed.bounds.size().x)
            .clamp(wide / 11.0, (wide.min(high) / 7.0).max(wide / 11.0));
        let figure = if is_for_small_child {
            LARGE_FIGURE.min(high / 5.0)
        } else {
            usual
        };
        let placed = Placed::within(printed, slot.grown(-1.5), figure, is_for_small_child);
        if is_answer {
            placed.draw_route(page, rule.is_some());
        } else {
            self.book.narrowest = Some(
                self.book
                    .narrowest
                    .map_or(placed.corridor(), |other| other.min(placed.corridor())),
            );
        }
        placed.draw(page, Ink::Text);
        placed.draw_figures(page, story.figures);
    }
}
