//! Boards, files and odds as text, for tests, benchmarks and bug reports.

mod files;
mod links;
mod questions;

use std::fmt;

pub use files::{open, review};
pub use links::{board, graph, solve};
pub use questions::{clicks, odds, search};
#[cfg(test)]
pub(crate) use {files::READER, links::deal};

/// Why an input was refused. It displays as the message that a player would get, in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl std::error::Error for Error {}

fn error(message: &str) -> Error {
    Error(message.to_owned())
}
