//! The player's choices. Each is one word under its own key, so a word that is not understood is simply left alone.

use super::{Full, Key, Shelf, link};
use crate::games::{Keyword, Kind, Recipe, keywords};

/// A setting with several values.
pub trait Choice: Keyword {
    const NAME: &'static str;
    const DEFAULT: Self = Self::ALL[0];
}

keywords! { Language { Auto = "auto", English = "en", Chinese = "zh" } }
keywords! { Theme { Auto = "auto", Light = "light", Dark = "dark" } }
keywords! {
    /// Where the direction buttons sit, on screens that have them.
    Pad { Centre = "centre", Right = "right", Left = "left" }
}
keywords! { LongPress { Quickest = "150", Quick = "250", Normal = "350", Slow = "500", Slowest = "800" } }

impl Choice for Language {
    const NAME: &'static str = "language";
}

impl Choice for Theme {
    const NAME: &'static str = "theme";
}

impl Choice for Pad {
    const NAME: &'static str = "pad";
}

impl Choice for LongPress {
    const NAME: &'static str = "long-press";
    const DEFAULT: Self = LongPress::Normal;
}

impl LongPress {
    pub fn ms(self) -> u64 {
        [150, 250, 350, 500, 800][self as usize]
    }
}

keywords! {
    Toggle { Sound = "sound", Vibration = "vibration", Buttons = "buttons", Questions = "questions", Danger = "danger" }
}

#[derive(Clone, Debug, Default)]
pub struct Settings(Vec<(String, String)>);

impl Settings {
    pub fn load(shelf: &Shelf) -> Settings {
        let entry = |key: Key| match (shelf.get(&key)?, key) {
            (value, Key::Setting(name)) => Some((name, value)),
            _ => None,
        };
        Settings(shelf.keys().into_iter().filter(|key| matches!(key, Key::Setting(_))).filter_map(entry).collect())
    }

    /// The choice holds for this visit even if it cannot be stored.
    pub fn set(&mut self, shelf: &Shelf, name: &str, value: &str) -> Result<(), Full> {
        self.0.retain(|(known, _)| known != name);
        self.0.push((name.to_owned(), value.to_owned()));
        shelf.set(&Key::Setting(name.to_owned()), value)
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, value)| value.as_str())
    }

    pub fn choice<C: Choice>(&self) -> C {
        self.get(C::NAME).and_then(C::from_word).unwrap_or(C::DEFAULT)
    }

    pub fn is_on(&self, toggle: Toggle) -> bool {
        self.get(toggle.word()).map_or(toggle == Toggle::Vibration, |value| value == "1")
    }

    /// The sort of board last chosen in the game's setup.
    pub fn setup(&self, kind: Kind) -> Option<Recipe> {
        self.get(kind.word()).and_then(link::recipe).filter(|recipe| recipe.kind() == kind)
    }

    pub fn set_setup(&mut self, shelf: &Shelf, recipe: &Recipe) -> Result<(), Full> {
        self.set(shelf, recipe.kind().word(), &link::sort_of(recipe))
    }
}
