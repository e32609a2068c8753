//! What a player has done outside the games, such as lessons and drills.

use super::{Key, Store};

/// Counts under one name. They only grow, so of two copies the one with more tries is the later.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tries {
    pub count: u64,
    /// Those that were right at once.
    pub right: u64,
    pub total_ms: u64,
}

impl Tries {
    pub fn load(store: &Store, name: &str) -> Tries {
        store
            .get(&Key::Progress(name.to_owned()))
            .map(|text| Tries::parse(&text))
            .unwrap_or_default()
    }

    pub(super) fn parse(text: &str) -> Tries {
        let mut numbers = text
            .split(',')
            .map(|number| number.parse::<u64>().unwrap_or(0).min(1 << 48));
        let mut next = || numbers.next().unwrap_or(0);
        Tries {
            count: next(),
            right: next(),
            total_ms: next(),
        }
    }

    /// Adds one try to what is stored, whichever tab stored that.
    pub fn add(store: &Store, name: &str, is_right: bool, ms: u64) {
        let old = Tries::load(store, name);
        let text = format!(
            "{},{},{}",
            old.count + 1,
            old.right + u64::from(is_right),
            old.total_ms + ms
        );
        store.keep(&Key::Progress(name.to_owned()), &text);
    }
}
