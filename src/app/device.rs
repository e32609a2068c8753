//! What the browser tells the app of the time and the screen.

use crate::engine::Ms;
use crate::engine::game::ScreenShape;
use crate::engine::text::Lang;

/// The time of an action.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    pub ms: Ms,
    /// Milliseconds since 1970. It dates saves, and never measures play.
    pub wall: u64,
    /// The local date, as `yyyymmdd`.
    pub date: u32,
}

/// The screen, the pointers and the system's preferences.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Device {
    pub lang: Lang,
    pub screen: ScreenShape,
    pub has_touch: bool,
    /// Whether a finger, rather than a mouse, is the main pointer.
    pub is_handheld: bool,
    pub prefers_dark: bool,
    pub prefers_stillness: bool,
}
