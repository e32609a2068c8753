//! A board in the light theme's colours, to leave the app as a picture.

use super::camera::Camera;
use super::shapes::Strokes;
use super::svg;
use crate::engine::scene::Ink;
use crate::text::Keyword;

const PALETTE: &str = include_str!("../../../static/styles/palette.css");

/// Some shapes, and the camera that they were drawn for.
#[derive(Clone, Debug, PartialEq)]
pub struct Slide {
    pub strokes: Strokes,
    pub camera: Camera,
}

impl Slide {
    /// The light theme comes first in the stylesheet.
    pub fn colour(ink: Ink) -> &'static str {
        let value = PALETTE
            .split_once(&format!("--{}: ", ink.word()))
            .and_then(|(_, rest)| rest.split_once(';'));
        value.map_or("#000000", |(colour, _)| colour)
    }

    pub fn svg(&self) -> String {
        svg::framed(&self.strokes, self.camera.view(), Slide::colour)
    }
}
