//! A worksheet's pages, and the choices beside them.

use std::rc::Rc;

use super::Worksheet;
use super::choices::Choices;
use super::choices::PerPage;
use super::text;
use crate::engine::link::BadValue;
use crate::engine::scene::Point;
use crate::games::maze::Printed;
use crate::text::Lang;
use crate::text::Named;
use crate::text::format;

/// A pencil line and its wobble need a corridor this wide, in millimetres.
const NARROWEST_CORRIDOR: f64 = 3.5;

/// The whole screen.
#[derive(Debug, PartialEq)]
pub struct WorksheetView {
    pub choices: Choices,
    pub refused: Option<BadValue>,
    pub sheets: Vec<Sheet>,
    /// How many of the mazes have been made.
    pub made: usize,
    pub warning: Option<String>,
}

/// One page.
#[derive(Debug, PartialEq)]
pub struct Sheet {
    pub title: String,
    pub is_answers: bool,
    pub figures: Vec<Figure>,
}

/// One maze's place on a page.
#[derive(Debug, PartialEq)]
pub struct Figure {
    pub number: usize,
    pub caption: String,
    /// `None` until it has been made.
    pub printed: Option<Rc<Printed>>,
}

pub(super) fn of(worksheet: &Worksheet, lang: Lang) -> WorksheetView {
    let choices = &worksheet.choices;
    let numbers: Vec<usize> = (1..=choices.count).collect();
    let figure = |&number: &usize| {
        let printed = worksheet.mazes[number - 1].1.clone();
        let level = printed
            .as_ref()
            .map(|printed| lang.text(printed.level.name()));
        Figure {
            number,
            caption: format::facts(&Vec::from_iter(
                [number.to_string()].into_iter().chain(level),
            )),
            printed,
        }
    };
    let mut sheets = Vec::new();
    for is_answers in [false]
        .into_iter()
        .chain(choices.has_answers.then_some(true))
    {
        let mut title =
            Vec::from_iter(Some(choices.title.trim().to_owned()).filter(|title| !title.is_empty()));
        title.extend(is_answers.then(|| lang.text(text::ANSWER_PAGE)));
        sheets.extend(
            numbers
                .chunks(choices.per_page.count())
                .map(|numbers| Sheet {
                    title: format::facts(&title),
                    is_answers,
                    figures: numbers.iter().map(figure).collect(),
                }),
        );
    }
    let made = || {
        worksheet
            .mazes
            .iter()
            .filter_map(|(_, printed)| printed.as_ref())
    };
    let narrowest = made()
        .map(|printed| corridor_width(printed, choices.per_page))
        .fold(f64::MAX, f64::min);
    WorksheetView {
        choices: choices.clone(),
        refused: worksheet.refused.clone(),
        sheets,
        made: made().count(),
        warning: (narrowest < NARROWEST_CORRIDOR).then(|| {
            lang.fill(
                text::TOO_NARROW,
                &[&format::hundredths((narrowest * 100.0) as u32)],
            )
        }),
    }
}

/// In millimetres, for the room that `worksheet.css` gives each maze.
fn corridor_width(printed: &Printed, per_page: PerPage) -> f64 {
    let room = match per_page {
        PerPage::One => Point::new(184.0, 222.0),
        PerPage::Two => Point::new(184.0, 104.0),
        PerPage::Four => Point::new(88.0, 104.0),
        PerPage::Six => Point::new(88.0, 65.0),
    };
    2.0 * (room.x / printed.extent.x).min(room.y / printed.extent.y)
}
