//! A game's stages in their order, as data for the map and the result to show.

use crate::engine::link::Recipe;
use crate::engine::scene::{Place, Sprite};
use crate::text::Phrase;

/// Chapters that are played one after another, for up to three stars a stage.
pub struct Series {
    pub chapters: Vec<Chapter>,
    /// The button that leads on from a win.
    pub next: Phrase,
    pub ending: Ending,
}

/// Some stages in one place.
pub struct Chapter {
    pub name: Phrase,
    pub place: &'static Place,
    /// Who stands on the map at the player's stage.
    pub hero: Sprite,
    pub stages: Vec<Recipe>,
}

/// What the map shows once every stage is won.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ending {
    pub title: Phrase,
    pub story: Phrase,
    /// From left to right. The middle one is the largest.
    pub cast: [Sprite; 5],
}
