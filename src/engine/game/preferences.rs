//! A game's own part of Settings, as data.

use crate::engine::scene::{Camera, Scene};
use crate::grid::Size;
use crate::text::Phrase;

/// What a player may set for one game.
#[derive(Debug)]
pub struct Preferences {
    pub toggles: &'static [Toggle],
    pub choices: &'static [OneOf],
}

impl Preferences {
    pub const NONE: Preferences = Preferences {
        toggles: &[],
        choices: &[],
    };
}

crate::text::phrases! {
    CALM_LABEL: "Calm game: hide the clock and the ranks", "静心模式：不显示计时和段位";
}

/// A game that lists this among its toggles lets its player put times and ranks out of sight.
pub const CALM: Toggle = Toggle::off("calm", CALM_LABEL);

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Toggle {
    /// Its name in storage.
    pub key: &'static str,
    pub label: Phrase,
    pub is_on_at_first: bool,
    pub needs: Needs,
}

/// What a device must have for a setting to mean anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Needs {
    Nothing,
    Mouse,
    Touch,
    NoTouch,
}

impl Toggle {
    pub const fn off(key: &'static str, label: Phrase) -> Toggle {
        Toggle {
            key,
            label,
            is_on_at_first: false,
            needs: Needs::Nothing,
        }
    }

    pub const fn on(key: &'static str, label: Phrase) -> Toggle {
        Toggle {
            is_on_at_first: true,
            ..Toggle::off(key, label)
        }
    }

    pub const fn needing(self, needs: Needs) -> Toggle {
        Toggle { needs, ..self }
    }
}

/// Several toggles of which exactly one is on: the first, until another is chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OneOf {
    /// The name in storage under which the chosen one's key is kept.
    pub key: &'static str,
    pub label: Phrase,
    pub options: &'static [Toggle],
}

/// A small board that shows what the settings do.
#[derive(Debug)]
pub struct Preview {
    pub size: Size,
    pub draw: fn(&mut Scene, &Camera),
}
