//! Everything that outlives the page: links, saves, history and settings.

pub mod backup;
mod category;
pub mod challenge;
pub mod database;
mod history;
mod kept_games;
pub mod link;
mod local;
mod migrations;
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

pub use category::Boards;
pub use category::Category;
pub use history::History;
pub use history::MergeOutcome;
pub use history::ReadGames;
pub use history::TRIVIAL_ACTIONS;
pub use kept_games::NotFound;
pub use local::Full;
pub use local::Key;
pub use local::Memory;
pub use local::Storage;
pub use local::Store;
pub use migrations::FORMAT;
pub use migrations::Unreadable;
pub use migrations::to_json;
pub use performance::Performance;
pub use progress::Tries;
pub use recent::RecentGame;
pub use record::Facts;
pub use record::Group;
pub use record::Record;
pub use records::DailyWin;
pub use records::Records;
pub use save::LONGEST_NAME;
pub use save::Save;
pub use save::SaveHeading;
pub use save::restore;
pub use settings::BUTTONS;
pub use settings::KEYS_AT_POINTER;
pub use settings::Language;
pub use settings::LongPress;
pub use settings::Pad;
pub use settings::SOUND;
pub use settings::Setting;
pub use settings::Settings;
pub use settings::TAPS_MARK;
pub use settings::Theme;
pub use settings::VIBRATION;
pub use stored_log::remove_pieces;
pub use stored_log::store_pieces;
pub use summary::Summary;

#[cfg(test)]
mod fixtures;
#[cfg(test)]
mod tests;
