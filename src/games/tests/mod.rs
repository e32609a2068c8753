//! Tests of the engine that need real games.

mod dailies;
mod files;
mod legends;
mod log;
mod ordinary_files;
mod pictures;
mod places;
mod play;
mod review;
mod view;
