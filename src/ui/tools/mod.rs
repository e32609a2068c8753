//! The screens of the tools.

pub mod analysis;
pub mod campaign;
pub mod course;
mod frame;
pub mod lab;
pub mod own_shape;
pub mod review;
pub mod worksheet;
