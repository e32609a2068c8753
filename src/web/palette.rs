//! The canvas's colours, which the stylesheet holds.

use std::cell::RefCell;

use gloo::utils::{document_element, window};

use crate::engine::scene::Ink;
use crate::text::Keyword;

/// Gives the CSS colour of each ink.
pub type ColourOf<'a> = &'a dyn Fn(Ink) -> String;

/// The colours that have been read since the theme last changed.
#[derive(Default)]
pub struct Palette(RefCell<Vec<(Ink, String)>>);

impl Palette {
    pub fn colour(&self, ink: Ink) -> String {
        let mut known = self.0.borrow_mut();
        if let Some((_, colour)) = known.iter().find(|(other, _)| *other == ink) {
            return colour.clone();
        }
        let style = window()
            .get_computed_style(&document_element())
            .ok()
            .flatten();
        let colour =
            style.and_then(|style| style.get_property_value(&["--", ink.word()].concat()).ok());
        known.push((ink, colour.clone().unwrap_or_default()));
        colour.unwrap_or_default()
    }

    pub fn forget(&self) {
        self.0.take();
    }
}
