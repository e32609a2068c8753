//! A finished picture, which the worker can send to the page.

use serde::{Deserialize, Serialize};

use super::{Camera, CanvasSize, Point, Scene, Strokes, floor};
use crate::grid::Size;

/// A drawing is made for a canvas of this size, in CSS pixels, and scaled to the one that it gets.
const CANVAS: Point = Point::new(400.0, 200.0);

/// The shapes of a whole board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    pub size: Size,
    pub strokes: Strokes,
}

impl Drawing {
    pub fn scene(&self) -> Scene<'static> {
        Scene {
            strokes: self.strokes.clone(),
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
        Drawing {
            size,
            strokes: scene.strokes,
        }
    }
}
