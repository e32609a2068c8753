//! Who this browser's player is, in a challenge's table.

use crate::engine::PlayerId;
use crate::grid::Seed;
use crate::store::{Key, Store};

/// In characters.
pub const LONGEST_NAME: usize = 16;
pub const PLAYER_KEY: &str = "player";
const NAME_KEY: &str = "name";

/// This browser's player, if it has taken part in a challenge.
pub fn own_player(store: &Store) -> Option<PlayerId> {
    store
        .get(&Key::Setting(PLAYER_KEY.into()))?
        .parse()
        .ok()
        .map(PlayerId)
}

/// Every id that the player has had: here, and in the browsers whose backups were merged.
pub fn own_players(store: &Store) -> Vec<PlayerId> {
    let merged = store.keys().into_iter().filter_map(|key| match key {
        Key::Player(id) => Some(id),
        _ => None,
    });
    merged.chain(own_player(store)).collect()
}

/// As [`own_player`], but if there is no player yet, `chance` becomes their id.
pub fn ensure_player(store: &Store, chance: Seed) -> PlayerId {
    if let Some(player) = own_player(store) {
        return player;
    }
    let player = PlayerId(chance.0 as u32);
    store.keep(&Key::Setting(PLAYER_KEY.into()), &player.0.to_string());
    player
}

pub fn own_name(store: &Store) -> String {
    store
        .get(&Key::Setting(NAME_KEY.into()))
        .unwrap_or_default()
}

pub fn set_own_name(store: &Store, name: &str) {
    store.keep(&Key::Setting(NAME_KEY.into()), &plain_name(name));
}

/// The name without control characters, which could pass for a chip or reverse the text around it.
pub fn plain_name(name: &str) -> String {
    let is_plain = |symbol: &char| {
        !symbol.is_control() && !matches!(symbol, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
    };
    name.trim_start()
        .chars()
        .filter(is_plain)
        .take(LONGEST_NAME)
        .collect()
}
