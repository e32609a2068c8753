//! Maze books and worksheets: a set of mazes, laid out on pages, to print or to keep as a PDF.

mod age;
pub mod choices;
mod contents;
mod covers;
mod describe;
mod layout;
pub mod page;
mod pdf;
mod pdf_page;
mod placed;
mod screen;
mod series;
mod stories;
pub mod text;

use std::collections::BTreeMap;
use std::rc::Rc;

use contents::Entry;

use crate::files::pixels::Pixels;

pub use age::Age;
pub use screen::TOOL;

const ROUTE: Route = Route("worksheet");

use choices::{Choices, PerPage};
use maze::{PrintMaze, Printed};

use self::layout::{Book, Made};
use crate::app::tool::{Context, Latest, Tool, ToolEvent, ToolRequest};
use crate::engine::Ms;
use crate::engine::game::Game;
use crate::engine::link::{BadValue, Param, Query, Route, Spell};
use crate::engine::scene::{Polylines, qr};
use crate::games::maze::{self, Maze, Shape};
use crate::grid::{Mask, Seed};

/// Reopens the last worksheet, with this link's shape in it.
const RESUME: Param<bool> = Param::switch("resume", text::SHAPES, false);

/// What the player does to a worksheet.
#[derive(Clone, Debug)]
pub enum Action {
    /// Sets some of the values of its address.
    Set(Query),
    Age(Age),
    /// The first letter of the child's name, and how the browser draws it.
    Initial(String, Option<Rc<Pixels>>),
    DownloadPdf(pdf_page::DrawText),
    /// Adds a shape to those that take turns, or takes it out.
    Toggle(Shape),
    /// Replaces the maze with this number.
    Replace(usize),
    ReplaceAll,
}

/// A longer link makes a QR code too dense to scan at the size that it is printed.
const LONGEST_IN_QR_CODE: usize = 260;

/// A worksheet, whose mazes the worker makes one at a time.
pub struct Worksheet {
    choices: Choices,
    /// A field as it was typed, while that is refused.
    refused: Option<BadValue>,
    initial: Option<(String, Option<Rc<Pixels>>)>,
    /// The mazes that are wanted, by their numbers, and each once it has been made.
    mazes: layout::Mazes,
    maker: Latest<PrintMaze>,
    book: Book,
    pdf: Option<pdf::Writer>,
}

/// Nine digits are plenty, and keep the address short.
fn short(seed: Seed) -> Seed {
    Seed(seed.0 % 1_000_000_000)
}

/// The last worksheet with the player's own shape in it or, if there was none, one such maze on a page.
pub fn address_with_shape(mask: &Mask) -> String {
    ROUTE.with(
        &with_shape(Query::default(), &mask.spell())
            .with(choices::PER_PAGE, PerPage::One)
            .with(choices::COUNT, 1)
            .with(RESUME, true),
    )
}

fn with_shape(values: Query, mask: &str) -> Query {
    values
        .with_text(maze::MASK.name, mask)
        .with(choices::SHAPES, vec![Shape::Mask])
        .with(maze::SMOOTH, true)
}

impl Worksheet {
    fn open(values: &Query, context: &mut Context) -> Result<Worksheet, String> {
        let mut values = values.clone();
        if values.is_empty() {
            values = choices::AGE.set_to(Some(Age::FIRST_OFFERED));
        }
        if RESUME.is_in(&values) {
            let last = with_shape(
                context.last_values(ROUTE),
                values.text(maze::MASK.name).unwrap_or_default(),
            );
            values.merge(&last);
        }
        let choices =
            Choices::read(&values, short(context.seed)).map_err(|bad| bad.in_link(context.lang))?;
        Ok(Worksheet {
            choices,
            refused: None,
            initial: None,
            mazes: BTreeMap::new(),
            book: Book::default(),
            pdf: None,
            maker: Latest::default(),
        })
    }

    pub fn act(&mut self, action: Action, context: &mut Context) {
        let choices = &mut self.choices;
        // A field that is still wrong stays refused while another is changed.
        self.refused.take_if(
            |bad| matches!(&action, Action::Set(changes) if changes.text(bad.name).is_some()),
        );
        self.maker.resume();
        self.pdf = None;
        match action {
            Action::Initial(letter, pixels) => self.initial = Some((letter, pixels)),
            Action::DownloadPdf(draw_text) => {
                self.pdf = Some(pdf::Writer::new(
                    &self.book.pages,
                    choices.paper,
                    choices.is_booklet,
                    draw_text,
                ));
            }
            Action::Age(age) => {
                self.refused = None;
                if let Ok(changed) = choices.for_age(age) {
                    *choices = changed;
                }
            }
            Action::Set(changes) => {
                let mut values = choices.values();
                values.merge(&changes);
                match Choices::read(&values, choices.seed) {
                    Ok(changed) => *choices = changed,
                    Err(bad) => self.refused = Some(bad),
                }
            }
            Action::Toggle(shape) if !choices.shapes.contains(&shape) => choices.shapes.push(shape),
            Action::Toggle(shape) if choices.shapes.iter().any(|&other| other != shape) => {
                choices.shapes.retain(|&other| other != shape);
            }
            Action::Toggle(_) => {}
            Action::Replace(number) => choices.replaced.push(number),
            Action::ReplaceAll => {
                choices.replaced.clear();
                choices.seed = short(context.seed);
            }
        }
    }

    /// The first letter of the child's name, until the browser has drawn it.
    fn undrawn_initial(&self) -> Option<String> {
        let drawn = self.initial.as_ref().map(|(letter, _)| letter);
        self.choices
            .initial()
            .filter(|letter| Some(letter) != drawn)
    }

    /// Keeps the mazes that are still wanted, and asks for the first that is missing.
    fn follow_choices(&mut self, context: &mut Context) {
        let old = std::mem::take(&mut self.mazes);
        let initial = self
            .initial
            .as_ref()
            .filter(|(letter, _)| Some(letter) == self.choices.initial().as_ref());
        let entries = self
            .choices
            .contents(initial.and_then(|(_, pixels)| pixels.as_deref()));
        let wanted = |(number, entry): (usize, Entry)| {
            let made = old
                .get(&number)
                .filter(|(other, _)| other.values == entry.values)
                .and_then(|(_, made)| made.clone());
            (number, (entry, made))
        };
        self.mazes = entries
            .into_iter()
            .enumerate()
            .skip(usize::from(!self.choices.has_cover))
            .map(wanted)
            .collect();
        self.book = layout::book(&self.choices, &self.mazes, context.lang);
        if let Some((entry, _)) = self.mazes.values().find(|(_, made)| made.is_none()) {
            self.maker.want(
                PrintMaze {
                    values: entry.values.clone(),
                    is_upright: self.choices.age.is_some(),
                },
                context,
            );
        }
    }

    fn keep_maze(&mut self, values: &str, printed: Printed, site: &str) {
        let Some((_, made)) = self
            .mazes
            .values_mut()
            .find(|(wanted, _)| wanted.values == values)
        else {
            return;
        };
        let link = format!("{site}{}?{values}", Maze::INFO.address());
        let modules = if link.len() <= LONGEST_IN_QR_CODE {
            qr::modules(&link)
        } else {
            None
        };
        let code =
            modules.map(|modules| (Rc::new(Polylines::of_cells(&modules)), modules.size().w));
        *made = Some(Rc::new(Made { printed, code }));
    }

    /// Writing one side of paper at each tick keeps the page responsive while a long book is written.
    fn write_pdf(&mut self, context: &mut Context) {
        let whole = self.pdf.take_if(|writer| !writer.write_next());
        context
            .requests
            .extend(whole.map(|writer| ToolRequest::Download {
                name: "maze-book.pdf".to_owned(),
                bytes: writer.finish(),
            }));
    }
}

impl Tool for Worksheet {
    fn values(&self) -> Option<Query> {
        Some(self.choices.values())
    }

    fn handle(&mut self, event: ToolEvent, context: &mut Context) {
        if self.maker.receive(&event)
            && let Some((PrintMaze { values, .. }, printed)) = self.maker.take_last()
        {
            match printed {
                Some(printed) => self.keep_maze(&values, printed, context.site),
                // Asking again would fail again.
                None => self.maker.stop(),
            }
        }
        if event == ToolEvent::Tick {
            self.write_pdf(context);
        }
    }

    fn update(&mut self, context: &mut Context) {
        if self.pdf.is_none() {
            self.follow_choices(context);
        }
    }

    fn next_due(&self) -> Option<Ms> {
        self.pdf.as_ref().map(|_| 0)
    }
}

#[cfg(test)]
mod tests;
