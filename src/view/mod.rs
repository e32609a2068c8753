//! How a game is seen and touched: the camera, the scene to draw, and the meaning of keys and pointers.

mod camera;
mod damage;
pub mod draw;
mod fingers;
mod geometry;
pub mod keys;
mod mouse;
mod scene;
mod stage;
pub mod svg;

pub use camera::Camera;
pub use damage::{Bounds, damage};
pub use geometry::{Area, Point};
pub use scene::{Ink, Pen, Scene, Shape, Strokes};
pub use stage::{Habits, Pointer, PointerPhase, Pointing, Stage, Zoom};

#[cfg(test)]
mod tests;
