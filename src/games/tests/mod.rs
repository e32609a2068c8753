//! Tests of the engine that need real games.

mod files;
mod log;
mod play;
mod review;
mod view;
