//! Maze, Treasure Hunt and Minesweeper for the browser.
//!
//! The crate is an application. Its public surface is [`inspect`], which native tools use to reach the same code that
//! the app runs. `docs/architecture.md` describes the layers below; each imports only from those listed before it.

// The unit tests run natively.
#![cfg(not(all(test, target_arch = "wasm32")))]
// Most of the crate serves the page alone. The page's own build is the one that reports dead code.
#![cfg_attr(not(all(target_arch = "wasm32", feature = "page")), allow(dead_code, unused_imports))]

mod grid;

mod games;

mod play;

mod store;

mod text;

mod view;

mod app;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod web;

#[cfg(all(target_arch = "wasm32", feature = "page"))]
mod ui;

pub mod inspect;

#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod workloads;

#[cfg(test)]
mod testing;

#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub use app::run_job;
#[cfg(all(target_arch = "wasm32", feature = "page"))]
#[doc(hidden)]
pub use ui::start;
