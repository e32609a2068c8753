//! What keys, fingers and the mouse mean, and the camera that they move.

mod fingers;
pub mod keys;
mod mouse;
mod pointer_keys;
mod viewed;
mod viewport;

pub use viewed::Viewed;
pub use viewport::InputSettings;
pub use viewport::Pointer;
pub use viewport::PointerPhase;
pub use viewport::Viewport;
pub use viewport::Zoom;

pub use pointer_keys::Click;
pub use pointer_keys::PointerKeys;
