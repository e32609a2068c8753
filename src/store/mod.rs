//! Everything that outlives the page: links, saves, history and settings.

pub mod backup;
pub mod database;
mod history;
pub mod link;
mod local;
mod migrations;
mod performance;
mod recent;
mod record;
mod records;
mod save;
mod settings;
mod summary;
pub mod text;

pub use history::{Finished, History};
pub use local::{Full, Key, Memory, Storage, Store};
pub use migrations::{FORMAT, Unreadable, to_json};
pub use performance::Performance;
pub use recent::RecentGame;
pub use record::{Facts, Group, Record};
pub use records::{DailyWin, Records};
pub use save::{LONGEST_NAME, Save, SaveHeading, restore};
pub use settings::{BUTTONS, Language, LongPress, Pad, SOUND, Setting, Settings, Theme, VIBRATION};
pub use summary::Summary;

#[cfg(test)]
mod fixtures;
#[cfg(test)]
mod tests;
