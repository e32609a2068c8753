//! Everything that outlives the page: links, saves, records and settings.

mod backup;
pub mod date;
pub mod link;
mod local;
mod migrations;
mod records;
mod save;
mod settings;
pub mod text;

pub use backup::Backup;
pub use local::{Full, Key, Memory, Slot, Storage, Store};
pub use migrations::{Unreadable, to_json};
pub use records::{Record, Records, Summary};
pub use save::{Save, restore};
pub use settings::{BUTTONS, Language, LongPress, Pad, SOUND, Setting, Settings, Theme, VIBRATION};

#[cfg(test)]
mod fixtures;
#[cfg(test)]
mod tests;
