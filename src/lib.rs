//! Maze, Treasure Hunt and Minesweeper for the browser.
//!
//! The crate is an application. Its public surface is [`inspect`], which native tools use to reach the same code that
//! the app runs. `docs/architecture.md` describes the layers below; each imports only from those listed before it.

mod grid;

mod text;

mod files;

mod engine;

mod games;

mod store;

mod jobs;

mod app;

mod web;

mod ui;

mod tools;

mod parts;

pub mod inspect;

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod workloads;

#[cfg(test)]
mod testing;

#[doc(hidden)]
pub use jobs::files::Decoded;
#[doc(hidden)]
pub use jobs::files::picture_in;
#[doc(hidden)]
pub use jobs::files::read_file;
#[doc(hidden)]
pub use jobs::run_job;
#[doc(hidden)]
pub use parts::{routes, start};
