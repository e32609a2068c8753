//! What the browser tells the app of the time and the screen.

use crate::engine::game::{Needs, ScreenShape};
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
    /// There is room for a panel beside any board.
    pub is_wide: bool,
    pub has_touch: bool,
    pub has_mouse: bool,
    /// The page is inside another app, such as a chat program, which may ignore downloads and printing.
    pub is_embedded: bool,
    pub prefers_dark: bool,
    /// Whether it is Safari, or any browser on iOS, and not an installed app.
    pub erases_unused_sites: bool,
    pub prefers_reduced_motion: bool,
}

impl Device {
    pub fn has(&self, needs: Needs) -> bool {
        match needs {
            Needs::Nothing => true,
            Needs::Mouse => self.has_mouse,
            Needs::Touch => self.has_touch,
            Needs::NoTouch => !self.has_touch,
        }
    }
}
