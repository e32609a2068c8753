//! What the browser tells the app of the time and the screen.

use crate::engine::game::ScreenShape;
use crate::engine::{Date, Ms};
use crate::text::Lang;

/// The time of an action.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    pub ms: Ms,
    /// Milliseconds since 1970. It dates saves, and never measures play.
    pub wall: u64,
    pub date: Date,
    /// How long that local date has left.
    pub ms_to_midnight: Ms,
}

/// The screen, the pointers and the system's preferences.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Device {
    pub lang: Lang,
    pub screen: ScreenShape,
    pub has_touch: bool,
    pub prefers_dark: bool,
    /// Whether it is Safari, or any browser on iOS, and not an installed app.
    pub erases_unused_sites: bool,
    pub prefers_reduced_motion: bool,
}
