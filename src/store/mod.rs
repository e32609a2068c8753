//! Everything that outlives the page: links, saves, history and settings.

pub mod backup;
pub mod campaign;
mod category;
pub mod challenge;
pub mod database;
mod history;
mod item;
mod kept_games;
pub mod link;
mod local;
pub mod migrations;
mod past_tries;
mod performance;
mod progress;
mod recent;
mod record;
mod records;
pub mod replay;
mod save;
mod settings;
mod stored_log;
mod summary;
pub mod text;

pub use category::{Boards, Category};
pub use history::{History, MergeOutcome, ReadGames, TRIVIAL_ACTIONS};
pub use item::{Item, ItemKind, Origin};
pub use kept_games::NotFound;
pub use local::{Full, Key, Memory, Storage, Store};
pub use migrations::{FORMAT, Unreadable, to_json};
pub use performance::Performance;
pub use progress::Tries;
pub use recent::RecentGame;
pub use record::{Facts, Group, RECORDS, Reached, Record};
pub use records::{DailyWin, Records};
pub use save::{LONGEST_NAME, Save, SaveHeading, packed, restore, unpacked};
pub use settings::{
    BUTTONS, KEYS_AT_POINTER, Language, LongPress, Pad, SOUND, Setting, Settings, Theme, VIBRATION,
};
pub use stored_log::{remove_pieces, store_pieces};
pub use summary::Summary;

#[cfg(test)]
mod fixtures;
#[cfg(test)]
mod tests;
