//! What keys, fingers and the mouse mean, and the camera that they move.

mod fingers;
pub mod keys;
mod mouse;
mod pointer_keys;
mod viewed;
mod viewport;

pub use pointer_keys::{Click, PointerKeys};
pub use viewed::Viewed;
pub use viewport::{InputSettings, Pointer, PointerPhase, Viewport, Zoom};
