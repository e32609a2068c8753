//! Everything that outlives the page: links, saves, records, settings and board files.

mod backup;
pub mod daily;
pub mod files;
pub mod link;
mod records;
mod save;
mod settings;
mod shelf;

pub use backup::Backup;
pub use records::{Entry, Records, Summary};
pub use save::{Save, Unreadable};
pub use settings::{Choice, Language, LongPress, Pad, Settings, Theme, Toggle};
pub use shelf::{Full, Key, Memory, Shelf, Slot, Storage};

#[cfg(test)]
mod fixtures;
#[cfg(test)]
mod tests;
