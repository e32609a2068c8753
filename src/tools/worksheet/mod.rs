//! Maze books and worksheets: a set of mazes, laid out on pages, to print or to keep as a PDF.

mod age;
pub mod choices;
mod layout;
pub mod page;
mod pdf;
mod placed;
mod series;
mod stories;
pub mod text;
mod view;

use std::collections::BTreeMap;
use std::rc::Rc;

pub use age::Age;
use choices::Choices;
pub use view::WorksheetView;

use self::layout::{Book, Made};
use super::{Context, Sources, Tool, ToolEvent, ToolPage, ToolRequest, ToolView};
use crate::engine::Ms;
use crate::engine::game::Kind;
use crate::engine::link::{BadValue, Param, Query, SEED};
use crate::engine::scene::{Polylines, qr};
use crate::games::maze::{self, Maze, Shape};
use crate::grid::Seed;
use crate::text::Keyword;

/// Brings a shape to the worksheet as that was left, and not to a new one.
const RESUME: Param = Param {
    name: "resume",
    label: text::SHAPES,
};

/// What the player does to a worksheet.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Set(Param, String),
    Age(Age),
    DownloadPdf,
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
    /// The link values of the mazes that are wanted, by their numbers, and each once it has been made.
    mazes: BTreeMap<usize, (String, Option<Rc<Made>>)>,
    asked: Option<String>,
    book: Book,
    pdf: Option<pdf::Writer>,
    /// The player stopped the work, and has chosen nothing since.
    is_stopped: bool,
}

/// Nine digits are plenty, and keep the address short.
fn short(seed: Seed) -> Seed {
    Seed(seed.0 % 1_000_000_000)
}

impl Worksheet {
    pub fn open(values: &Query, context: &mut Context) -> Result<Worksheet, String> {
        let mut values = values.clone();
        if values == Query::default() {
            values = values.with(choices::AGE, Age::FIRST_OFFERED.word());
        }
        if values.get(RESUME).is_some() {
            let mask = values.get(maze::MASK).unwrap_or_default().to_owned();
            values.merge(
                &context
                    .left(ToolPage::Worksheet)
                    .with(maze::MASK, mask)
                    .with(maze::SMOOTH, 1)
                    .with(choices::SHAPES, Shape::Mask.word()),
            );
        }
        let choices =
            Choices::read(&values, short(context.seed)).map_err(|bad| bad.in_link(context.lang))?;
        let mut worksheet = Worksheet {
            choices,
            refused: None,
            mazes: BTreeMap::new(),
            book: Book::default(),
            pdf: None,
            asked: None,
            is_stopped: false,
        };
        worksheet.follow_choices(context);
        Ok(worksheet)
    }

    fn act(&mut self, action: Action, seed: Seed) {
        let choices = &mut self.choices;
        // A field that is still wrong stays refused while another is changed.
        self.refused
            .take_if(|bad| matches!(&action, Action::Set(param, _) if *param == bad.param));
        self.is_stopped = false;
        self.pdf = None;
        match action {
            Action::DownloadPdf => {
                self.pdf = Some(pdf::Writer::new(
                    &self.book.pages,
                    choices.paper,
                    choices.is_booklet,
                ));
            }
            Action::Age(age) => {
                self.refused = None;
                if let Ok(changed) = choices.for_age(age) {
                    *choices = changed;
                }
            }
            Action::Set(param, typed) => {
                match Choices::read(&choices.values().with(param, typed), choices.seed) {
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
                self.act(Action::Set(SEED, short(seed).0.to_string()), seed);
            }
        }
    }

    /// Keeps the mazes that are still wanted, and asks for the first that is missing.
    fn follow_choices(&mut self, context: &mut Context) {
        let old = std::mem::take(&mut self.mazes);
        let wanted = |number: usize| {
            let values = self.choices.maze(number);
            let made = old
                .get(&number)
                .filter(|(other, _)| *other == values)
                .and_then(|(_, made)| made.clone());
            (number, (values, made))
        };
        self.mazes = (usize::from(!self.choices.has_cover)..=self.choices.count)
            .map(wanted)
            .collect();
        self.book = layout::book(
            &self.choices,
            &|number| self.mazes.get(&number)?.1.clone(),
            context.lang,
        );
        if let Some((values, _)) = self.mazes.values().find(|(_, made)| made.is_none())
            && self.asked.is_none()
            && !self.is_stopped
        {
            self.asked = Some(values.clone());
            context.requests.push(ToolRequest::Ask {
                game: Kind::of::<Maze>(),
                question: values.clone().into_bytes(),
            });
        }
    }

    /// One side of paper at each tick keeps the page alive while a long book is written.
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
    fn game(&self) -> Option<Kind> {
        Some(Kind::of::<Maze>())
    }

    fn values(&self) -> Option<Query> {
        Some(self.choices.values())
    }

    fn kept(&self) -> Option<Query> {
        self.values()
    }

    fn handle(&mut self, event: ToolEvent, context: &mut Context) {
        match event {
            ToolEvent::Worksheet(action) => self.act(action, context.seed),
            ToolEvent::Answer(answer) => {
                let asked = self.asked.take();
                if let Some((values, made)) = self
                    .mazes
                    .values_mut()
                    .find(|(values, _)| Some(values) == asked.as_ref())
                {
                    let link = format!("{}#/maze?{values}", context.site);
                    let modules = qr::modules(&link).filter(|_| link.len() <= LONGEST_IN_QR_CODE);
                    let code = modules
                        .map(|modules| (Rc::new(Polylines::of_cells(&modules)), modules.size().w));
                    *made = postcard::from_bytes(&answer)
                        .ok()
                        .map(|printed| Rc::new(Made { printed, code }));
                }
            }
            ToolEvent::Tick if self.pdf.is_some() => return self.write_pdf(context),
            ToolEvent::Cancelled => {
                self.asked = None;
                self.is_stopped = true;
            }
            _ => {}
        }
        self.follow_choices(context);
    }

    fn next_due(&self) -> Option<Ms> {
        self.pdf.as_ref().map(|_| 0)
    }

    fn view(&self, sources: &Sources) -> ToolView {
        ToolView::Worksheet(view::of(self, sources.lang))
    }
}

#[cfg(test)]
mod tests;
