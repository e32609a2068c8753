//! The canvas's colours: a place's own, and the stylesheet's for all else.

use std::cell::RefCell;

use gloo::utils::{document_element, window};

use crate::engine::scene::{Ink, Place};
use crate::text::Keyword;

/// Gives the CSS colour of each ink.
pub type ColourOf<'a> = &'a dyn Fn(Ink) -> String;

/// The colours that have been read since the theme last changed.
#[derive(Default)]
pub struct Palette(RefCell<Vec<(&'static str, String)>>);

impl Palette {
    pub fn colour(&self, ink: Ink, place: Option<&Place>) -> String {
        let own = place.and_then(|place| match self.property("places").trim() {
            "light" => place.light.colour(ink),
            "dark" => place.dark.colour(ink),
            // The system's colours are forced.
            _ => None,
        });
        own.map_or_else(|| self.property(ink.word()), |own| own.to_string())
    }

    fn property(&self, name: &'static str) -> String {
        let mut known = self.0.borrow_mut();
        if let Some((_, value)) = known.iter().find(|(other, _)| *other == name) {
            return value.clone();
        }
        let style = window()
            .get_computed_style(&document_element())
            .ok()
            .flatten();
        let value = style
            .and_then(|style| style.get_property_value(&["--", name].concat()).ok())
            .unwrap_or_default();
        known.push((name, value.clone()));
        value
    }

    pub fn forget(&self) {
        self.0.take();
    }
}
