//! Screens that are built on one particular game.

pub mod lesson;
