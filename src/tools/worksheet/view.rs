//! A worksheet's pages, and the choices beside them.

use std::rc::Rc;

use super::choices::{Choices, PerPage};
use super::page::Page;
use super::{Worksheet, pdf, text};
use crate::engine::link::BadValue;
use crate::games::maze::Shape;
use crate::text::{Lang, format};

/// A pencil line and its wobble need a corridor this wide, in millimetres.
const NARROWEST_CORRIDOR: f64 = 3.5;

/// The whole screen.
#[derive(Debug, PartialEq)]
pub struct WorksheetView {
    pub choices: Choices,
    pub refused: Option<BadValue>,
    pub pages: Vec<Rc<Page>>,
    /// While mazes are made or the PDF is written: how many are done, of how many.
    pub progress: Option<(usize, usize)>,
    pub status: String,
    pub warnings: Vec<String>,
}

pub(super) fn of(
    Worksheet {
        choices,
        refused,
        mazes,
        book,
        pdf,
        is_stopped,
        ..
    }: &Worksheet,
    lang: Lang,
) -> WorksheetView {
    let made = mazes.values().filter(|(_, made)| made.is_some()).count();
    let work = match pdf {
        Some(writer) => Some((text::WRITING, writer.progress())),
        None => (made < mazes.len()).then_some((
            if *is_stopped {
                text::STOPPED
            } else {
                text::MAKING
            },
            (made, mazes.len()),
        )),
    };
    let too_narrow = book
        .narrowest
        .filter(|&corridor| corridor < NARROWEST_CORRIDOR)
        .map(|corridor| {
            let remedy = if choices.shapes == [Shape::Mask] && choices.per_page == PerPage::One {
                text::SMALLER_SHAPE
            } else {
                text::SMALLER_MAZES
            };
            lang.join(&[
                lang.fill(
                    text::TOO_NARROW,
                    &[&format::hundredths((corridor * 100.0) as u32)],
                ),
                lang.text(remedy),
            ])
        });
    let unshown = choices
        .cover_title(lang)
        .chars()
        .find(|&symbol| !pdf::can_show(symbol))
        .map(|symbol| lang.fill(text::NOT_IN_PDF, &[&symbol]));
    let lacks_code = choices.has_codes
        && mazes
            .values()
            .any(|(_, made)| made.as_ref().is_some_and(|made| made.code.is_none()));
    WorksheetView {
        choices: choices.clone(),
        refused: refused.clone(),
        pages: book.pages.clone(),
        progress: work.map(|(_, progress)| progress),
        status: work.map_or_else(
            || lang.text(text::HOW_TO_REPLACE),
            |(phrase, (done, all))| lang.fill(phrase, &[&done, &all]),
        ),
        warnings: too_narrow
            .into_iter()
            .chain(unshown)
            .chain(lacks_code.then(|| lang.text(text::NO_CODE)))
            .collect(),
    }
}
