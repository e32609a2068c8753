//! Drawing, as a pure function of game, camera and time. A scene is a list of shapes, measured in cells.

mod bounds;
mod camera;
mod damage;
mod drawing;
mod frame;
mod geometry;
mod glyph;
mod parts;
mod place;
mod polylines;
pub mod qr;
mod shapes;
mod sprite;
mod svg;
mod turned;
mod walls;

pub use bounds::Bounds;
pub use camera::{Camera, CanvasSize};
pub use damage::damage;
pub use drawing::{Colours, Drawing};
pub use frame::{Frame, GLIDE, Pointing};
pub use geometry::{Area, Point};
pub use glyph::Glyph;
pub use parts::{RIGHT, compass, floor, slab, tile};
pub use place::{Place, Rgb};
pub use polylines::{PlacedLines, Polylines};
pub use shapes::{Backdrop, Ink, Layer, Overview, Pen, Scene, Shape, Strokes};
pub use sprite::{PlacedSprite, Pose, Sprite, sprites};
pub use walls::Coat;
