//! What a worksheet says of its progress, and what it warns of.

use super::choices::PerPage;
use super::{Worksheet, text};
use crate::games::maze::Shape;
use crate::text::{Lang, format};

/// A pencil line and its wobble need a corridor this wide, in millimetres.
const NARROWEST_CORRIDOR: f64 = 3.5;

impl Worksheet {
    /// While mazes are made or the PDF is written: how many are done, of how many.
    pub fn progress(&self) -> Option<(usize, usize)> {
        if let Some(writer) = &self.pdf {
            return Some(writer.progress());
        }
        let made = self
            .mazes
            .values()
            .filter(|(_, made)| made.is_some())
            .count();
        (made < self.mazes.len()).then_some((made, self.mazes.len()))
    }

    pub fn status(&self, lang: Lang) -> String {
        let Some((done, all)) = self.progress() else {
            return lang.text(text::HOW_TO_REPLACE);
        };
        let phrase = match self.pdf {
            Some(_) => text::WRITING,
            None if self.maker.is_stopped() => text::STOPPED,
            None => text::MAKING,
        };
        lang.fill(phrase, &[&done, &all])
    }

    pub fn warnings(&self, lang: Lang) -> Vec<String> {
        let choices = &self.choices;
        let mut warnings = Vec::new();
        if let Some(corridor) = self.book.narrowest
            && corridor < NARROWEST_CORRIDOR
        {
            let remedy = if choices.shapes == [Shape::Mask] && choices.per_page == PerPage::One {
                text::SMALLER_SHAPE
            } else {
                text::SMALLER_MAZES
            };
            let width = format::hundredths((corridor * 100.0) as u32);
            warnings.push(lang.join(&[lang.fill(text::TOO_NARROW, &[&width]), lang.text(remedy)]));
        }

        let mut made = self.mazes.values().filter_map(|(_, made)| made.as_ref());
        if choices.has_codes && made.any(|made| made.code.is_none()) {
            warnings.push(lang.text(text::NO_CODE));
        }
        warnings
    }
}
