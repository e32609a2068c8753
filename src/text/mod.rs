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
pub use phrase::Lang;
pub use phrase::Named;
pub use phrase::Phrase;
pub use phrase::Sentence;
pub(crate) use phrase::phrases;
pub use plain::plain;

#[cfg(test)]
pub mod tests;
