//! Sentences in English and Chinese. A phrase cannot be declared without both.

pub mod format;
mod phrase;
pub mod places;
pub mod words;

pub(crate) use phrase::phrases;
pub use phrase::{Lang, Named, Phrase};

#[cfg(test)]
pub mod tests;
