//! The challenges that a browser keeps.

use super::{Challenge, link};
use crate::engine::ChallengeId;
use crate::engine::link::Query;
use crate::store::{Key, Store};

/// A challenge as a browser keeps it: the values of a link with the whole table, and when it last changed.
pub struct KeptChallenge {
    pub challenge: Challenge,
    pub at: u64,
}

impl KeptChallenge {
    pub fn read(store: &Store, id: ChallengeId) -> Option<KeptChallenge> {
        let mut kept = KeptChallenge::from_text(&store.get(&Key::Challenge(id))?)?;
        kept.challenge.unite_own_entries(store);
        Some(kept)
    }

    /// The latest first.
    pub fn all(store: &Store) -> Vec<KeptChallenge> {
        let read = |key| match key {
            Key::Challenge(id) => KeptChallenge::read(store, id),
            _ => None,
        };
        let mut all: Vec<_> = store.keys().into_iter().filter_map(read).collect();
        all.sort_by_key(|kept| std::cmp::Reverse(kept.at));
        all
    }

    pub fn key(&self) -> Key {
        Key::Challenge(self.challenge.id())
    }

    pub fn from_text(text: &str) -> Option<KeptChallenge> {
        let (at, values) = text.split_once(' ')?;
        let (challenge, _) =
            Challenge::read_with_limit(&Query::parse(values), super::MOST_KEPT_PLAYERS).ok()?;
        Some(KeptChallenge {
            challenge,
            at: at.parse().ok()?,
        })
    }

    pub fn to_text(&self) -> String {
        format!("{} {}", self.at, self.challenge.values(&|_| true))
    }

    /// No link of ours holds a longer run, and a friend's must not fill the storage.
    pub fn without_friends_long_runs(mut self, store: &Store) -> KeptChallenge {
        let own = super::own_players(store);
        let entries = self.challenge.entries.iter_mut();
        for entry in entries.filter(|entry| !own.contains(&entry.player)) {
            entry.run.take_if(|run| !link::fits(run));
        }
        self
    }

    /// With all that the browser has of the same board. Every write goes through this, so none drops a player.
    pub fn joined(mut self, store: &Store) -> KeptChallenge {
        let stored_at = KeptChallenge::read(store, self.challenge.id()).map_or(0, |kept| kept.at);
        self.challenge.merge_kept(store);
        KeptChallenge {
            at: self.at.max(stored_at),
            ..self
        }
    }
}
