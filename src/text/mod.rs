//! Sentences in English and Chinese. A phrase cannot be declared without both.

pub mod chips;
pub mod format;
mod keyword;
mod phrase;
pub mod places;
mod plain;
pub mod words;

pub use keyword::Keyword;
pub(crate) use keyword::keywords;
pub(crate) use phrase::phrases;
pub use phrase::{Lang, Named, Phrase, Sentence};
pub use plain::plain;

#[cfg(test)]
pub mod tests;
