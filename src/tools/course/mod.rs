//! Learning Minesweeper: a course of short lessons, and drills without end.

mod contents;
mod drill;
mod exercise;
mod lessons;
mod practice;
mod screen;
pub mod text;
mod view;

pub use contents::{Contents, Item};
pub use exercise::Goal;
pub use lessons::Lesson;
pub use practice::Practice;
pub use screen::{CONTENTS, DRILL, LESSON, PUZZLE};
pub use view::PracticeView;

#[cfg(test)]
mod tests;
