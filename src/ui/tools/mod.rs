//! The screens of the tools.

pub mod lesson;
