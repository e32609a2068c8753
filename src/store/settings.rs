//! The player's choices. Each is one word under its own key, so a word that is not understood is simply left alone.

use super::{Key, Store, link, text};
use crate::engine::Ms;
use crate::engine::game::{Kind, Needs, OneOf, Toggle};
use crate::engine::input::PointerKeys;
use crate::engine::link::Recipe;
use crate::games;
use crate::text::{Keyword, keywords};

pub const SOUND: Toggle = Toggle::on("sound", text::SOUND);
pub const VIBRATION: Toggle = Toggle::on("vibration", text::VIBRATION).needing(Needs::Touch);
pub const BUTTONS: Toggle = Toggle::off("buttons", text::BUTTONS).needing(Needs::NoTouch);

pub const KEYS_AT_POINTER: Toggle =
    Toggle::off("keys-at-pointer", text::KEYS_AT_POINTER).needing(Needs::Mouse);

const POINTER_KEYS_KEY: &str = "pointer-keys";
const LANGUAGE_KEY: &str = "language";
const THEME_KEY: &str = "theme";
const PAD_KEY: &str = "pad";
const LONG_PRESS_KEY: &str = "long-press";

keywords! {
    /// The language chosen, if one is.
    Language { Auto = "auto", English = "en", Chinese = "zh" }
}

keywords! {
    /// The colours chosen, if any are.
    Theme { Auto = "auto", Light = "light", Dark = "dark" }
}

keywords! {
    /// Where the direction buttons sit, on screens that have them.
    Pad { Centre = "centre", Right = "right", Left = "left" }
}

keywords! {
    /// How long a long press is.
    LongPress { Quickest = "150", Quick = "250", Normal = "350", Slow = "500", Slowest = "800" }
}

impl LongPress {
    pub fn ms(self) -> Ms {
        match self {
            LongPress::Quickest => 150,
            LongPress::Quick => 250,
            LongPress::Normal => 350,
            LongPress::Slow => 500,
            LongPress::Slowest => 800,
        }
    }
}

/// A new value for one setting.
#[derive(Clone, Debug, PartialEq)]
pub enum Setting {
    Language(Language),
    Theme(Theme),
    Pad(Pad),
    LongPress(LongPress),
    Toggle(Toggle, bool),
    OneOf(OneOf, Toggle),
    PointerKeys(PointerKeys),
    /// The category of board to deal for its game from now on.
    Setup(Recipe),
}

/// Every setting.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub language: Language,
    pub theme: Theme,
    pub pad: Pad,
    pub long_press: LongPress,
    pub pointer_keys: PointerKeys,
    /// The switches that are on.
    pub toggles: Vec<Toggle>,
    setups: Vec<Recipe>,
}

impl Settings {
    /// The app's switches, and then each game's.
    pub fn all_toggles() -> impl Iterator<Item = Toggle> {
        [SOUND, VIBRATION, BUTTONS, KEYS_AT_POINTER]
            .into_iter()
            .chain(
                games::ALL
                    .iter()
                    .flat_map(|game| game.info().preferences.toggles)
                    .copied(),
            )
    }

    pub fn load(store: &Store) -> Settings {
        let word = |key: &str| store.get(&Key::Setting(key.to_owned())).unwrap_or_default();
        let is_on = |toggle: &Toggle| match word(toggle.key).as_str() {
            "" => toggle.is_on_at_first,
            value => value == "1",
        };
        let chosen = |choice: &OneOf| {
            *choice
                .options
                .iter()
                .find(|option| option.key == word(choice.key))
                .unwrap_or(&choice.options[0])
        };
        let choices = games::ALL
            .iter()
            .flat_map(|game| game.info().preferences.choices);
        // An older version may have kept a setup under another game's key.
        let setup = |&kind: &Kind| link::recipe(&word(kind.info().word));
        Settings {
            language: Language::from_word(&word(LANGUAGE_KEY)).unwrap_or(Language::Auto),
            theme: Theme::from_word(&word(THEME_KEY)).unwrap_or(Theme::Auto),
            pad: Pad::from_word(&word(PAD_KEY)).unwrap_or(Pad::Centre),
            long_press: LongPress::from_word(&word(LONG_PRESS_KEY)).unwrap_or(LongPress::Normal),
            toggles: Settings::all_toggles()
                .filter(is_on)
                .chain(choices.map(chosen))
                .collect(),
            pointer_keys: PointerKeys::from_word(&word(POINTER_KEYS_KEY)).unwrap_or_default(),
            setups: games::ALL.iter().filter_map(setup).collect(),
        }
    }

    pub fn set(&mut self, store: &Store, setting: Setting) {
        let write = |key: &str, value: &str| store.keep(&Key::Setting(key.to_owned()), value);
        match setting {
            Setting::Language(language) => {
                self.language = language;
                write(LANGUAGE_KEY, language.word());
            }
            Setting::Theme(theme) => {
                self.theme = theme;
                write(THEME_KEY, theme.word());
            }
            Setting::Pad(pad) => {
                self.pad = pad;
                write(PAD_KEY, pad.word());
            }
            Setting::LongPress(long_press) => {
                self.long_press = long_press;
                write(LONG_PRESS_KEY, long_press.word());
            }
            Setting::Toggle(toggle, is_on) => {
                self.toggles.retain(|other| *other != toggle);
                self.toggles.extend(is_on.then_some(toggle));
                write(toggle.key, if is_on { "1" } else { "0" });
            }
            Setting::OneOf(choice, chosen) => {
                self.toggles.retain(|other| !choice.options.contains(other));
                self.toggles.push(chosen);
                write(choice.key, chosen.key);
            }
            Setting::PointerKeys(keys) => {
                self.pointer_keys = keys;
                write(POINTER_KEYS_KEY, &keys.word());
            }
            Setting::Setup(recipe) => {
                write(recipe.kind().info().word, &recipe.category_address());
                self.setups.retain(|other| other.kind() != recipe.kind());
                self.setups.push(recipe);
            }
        }
    }

    /// The settings as they work on a device. A choice that it can't make, as from another's backup, gives way to the first.
    pub fn on_device(&self, has: &dyn Fn(Needs) -> bool) -> Settings {
        let mut settings = self.clone();
        settings.toggles.retain(|toggle| has(toggle.needs));
        for choice in games::ALL
            .iter()
            .flat_map(|game| game.info().preferences.choices)
        {
            if !choice.options.iter().any(|&option| settings.is_on(option)) {
                settings.toggles.push(choice.options[0]);
            }
        }
        settings
    }

    pub fn is_on(&self, toggle: Toggle) -> bool {
        self.toggles.contains(&toggle)
    }

    /// The category of board last chosen in the game's setup.
    pub fn setup(&self, kind: Kind) -> Option<&Recipe> {
        self.setups.iter().rfind(|recipe| recipe.kind() == kind)
    }
}
