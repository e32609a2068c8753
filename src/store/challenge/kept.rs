//! The challenges that a browser keeps.

use super::{Challenge, own_player};
use crate::engine::link::Query;
use crate::engine::{ChallengeId, PlayerId};
use crate::store::{Key, Store};

/// A challenge as a browser keeps it: the values of a link with every run, and when it last changed.
pub struct KeptChallenge {
    pub challenge: Challenge,
    pub at: u64,
}

impl KeptChallenge {
    pub fn read(store: &Store, id: ChallengeId) -> Option<KeptChallenge> {
        KeptChallenge::from_text(&store.get(&Key::Challenge(id))?)
    }

    /// The latest first.
    pub fn all(store: &Store) -> Vec<KeptChallenge> {
        let mut all: Vec<_> = store
            .keys()
            .into_iter()
            .filter_map(|key| {
                if let Key::Challenge(id) = key {
                    KeptChallenge::read(store, id)
                } else {
                    None
                }
            })
            .collect();
        all.sort_by_key(|kept| std::cmp::Reverse(kept.at));
        all
    }

    pub(in crate::store) fn id_in(text: &str) -> Option<ChallengeId> {
        Some(KeptChallenge::from_text(text)?.challenge.id())
    }

    fn from_text(text: &str) -> Option<KeptChallenge> {
        let (at, values) = text.split_once(' ')?;
        Some(KeptChallenge {
            challenge: Challenge::read(&Query::parse(values)).ok()?.0,
            at: at.parse().ok()?,
        })
    }

    pub(super) fn to_text(&self) -> String {
        format!("{} {}", self.at, self.challenge.values(&|_| true))
    }

    /// The key and value of another copy joined to this browser's. What `their_player` did there becomes this player's own.
    pub(in crate::store) fn merged(
        store: &Store,
        theirs: &str,
        their_player: Option<PlayerId>,
    ) -> Option<(Key, String)> {
        let mut theirs = KeptChallenge::from_text(theirs)?;
        let Challenge {
            entries, sender, ..
        } = &mut theirs.challenge;
        for player in entries
            .iter_mut()
            .map(|entry| &mut entry.player)
            .chain(sender)
            .filter(|player| Some(**player) == their_player)
        {
            *player = own_player(store).unwrap_or(*player);
        }
        let mut ours =
            KeptChallenge::read(store, theirs.challenge.id()).unwrap_or_else(|| KeptChallenge {
                challenge: Challenge {
                    entries: Vec::new(),
                    ..theirs.challenge.clone()
                },
                at: 0,
            });
        ours.at = ours.at.max(theirs.at);
        ours.challenge.merge(theirs.challenge, own_player(store));
        Some((Key::Challenge(ours.challenge.id()), ours.to_text()))
    }
}
