//! The map of Maze's journey.

mod screen;

use crate::app::tool::{Sources, Tool};
use crate::engine::game::Kind;
use crate::games::journey::Journey;
use crate::store::campaign::Campaign;

pub use screen::TOOL;

/// The map. All that it shows is read from storage.
pub struct JourneyMap;

impl Tool for JourneyMap {}

impl JourneyMap {
    pub fn view(&self, sources: &Sources) -> Campaign {
        Campaign::of(&sources.history.records, Kind::of::<Journey>())
            .expect("the journey has stages")
    }
}
