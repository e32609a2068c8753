//! A finished picture: a thumbnail, an export or a page of a book.

use serde::{Deserialize, Serialize};

use super::{Camera, CanvasSize, Ink, Place, Point, Scene, Strokes, floor};
use crate::grid::Size;
use crate::text::Keyword;

/// A drawing is made for a canvas of this size, in CSS pixels, and scaled to the one that it gets.
const CANVAS: Point = Point::new(400.0, 200.0);

const PALETTE: &str = include_str!("../../../static/styles/palette.css");

/// The colours of a drawing that leaves the app, where no stylesheet gives them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colours {
    BlackOnWhite,
    LightTheme,
}

impl Colours {
    pub fn of(self, ink: Ink) -> &'static str {
        match (self, ink) {
            (Colours::BlackOnWhite, Ink::Floor | Ink::Panel) => "#ffffff",
            (Colours::BlackOnWhite, Ink::Trail) => "#888888",
            (Colours::BlackOnWhite, Ink::Faint) => "#adadad",
            (Colours::BlackOnWhite, _) => "#000000",
            // The light theme comes first in the stylesheet.
            (Colours::LightTheme, _) => PALETTE
                .split_once(&format!("--{}: ", ink.word()))
                .and_then(|(_, rest)| rest.split_once(';'))
                .map_or("#000000", |(colour, _)| colour),
        }
    }
}

/// The shapes of a whole board, measured in cells, or of a page, in millimetres.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    pub size: Size,
    /// The room around it that belongs to the picture too.
    pub margin: f64,
    pub strokes: Strokes,
    /// Only a canvas shows its colours.
    #[serde(skip)]
    pub place: Option<&'static Place>,
}

impl Drawing {
    pub fn scene(&self) -> Scene<'static> {
        Scene {
            strokes: self.strokes.clone(),
            place: self.place,
            ..Scene::default()
        }
    }

    pub fn new(size: Size, draw: &dyn Fn(&mut Scene, &Camera)) -> Drawing {
        let camera = Camera::fitted(
            size,
            CanvasSize {
                extent: CANVAS,
                ratio: 1.0,
            },
        );
        let mut scene = floor(&camera);
        draw(&mut scene, &camera);
        Drawing::of(scene, size)
    }

    pub fn of(scene: Scene, size: Size) -> Drawing {
        Drawing {
            size,
            margin: 0.0,
            strokes: scene.strokes,
            place: scene.place,
        }
    }

    /// The camera that shows all of it, with `cell` pixels to a cell.
    pub fn camera(&self, cell: f64) -> Camera {
        let extent = (Point::of(self.size) + Point::both(2.0 * self.margin)) * cell;
        let mut camera = Camera::fitted(self.size, CanvasSize { extent, ratio: 1.0 });
        camera.leave_margin(self.margin * cell);
        camera
    }
}
