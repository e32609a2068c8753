//! Rooms, drafts, replays and challenges. Whatever replaces or deletes one puts it in the Recent list.
//!
//! Their limits are applied only here, and only when one more is added: a merge or an edit pushes nothing out.

use super::Library;
use crate::engine::{ItemId, RecentId, content_id};
use crate::store::challenge::{Challenge, KeptChallenge};
use crate::store::{Full, Item, ItemKind, Key, Origin};

/// How many challenges are kept of those that the player has a result in, and of those that were only opened.
const MOST_PLAYED: usize = 300;
const MOST_OPENED: usize = 30;

impl Library {
    /// Stores an item that the player asked to keep. Returns where its earlier version is, if it had another.
    pub fn save_item(&mut self, item: &Item) -> Result<Option<RecentId>, Full> {
        let old = Item::read(&self.store, item.id).filter(|old| !old.is_same_as(item));
        let kept_as = old.map(|old| RecentId(content_id(old.to_json())));
        if let (Some(id), Some(json)) = (kept_as, self.store.get(&item.key())) {
            self.store_recent(id, &json)?;
        }
        self.store.set(&item.key(), &item.to_json())?;
        Ok(kept_as)
    }

    /// Stores a tool's draft, which this tab last knew as `known`, and returns it as it is stored.
    pub fn keep_draft(&mut self, route: &str, values: String, known: Option<&Item>) -> Item {
        let stored = known.and_then(|known| Item::read(&self.store, known.id));
        // If another tab has changed it meanwhile, there are two drafts now.
        let own = stored.filter(|stored| Some(stored) == known);
        let id = own
            .as_ref()
            .map_or_else(|| ItemId::from(&mut self.rng), |own| own.id);
        let kind = ItemKind::Draft {
            route: route.to_owned(),
            values,
        };
        let draft = Item::new(id, "", Origin::MadeHere, self.now.wall, kind);
        match own {
            Some(own) if own.is_same_as(&draft) => return own,
            Some(_) => {}
            None => self.retire_drafts(route, &draft),
        }
        self.store.keep(&draft.key(), &draft.to_json());
        draft
    }

    /// Beginning a draft moves the tool's others to Recent, once they are safe there.
    fn retire_drafts(&mut self, route: &str, next: &Item) {
        for old in Item::all(&self.store) {
            if old.is_same_as(next)
                || old.draft_for(route).is_some()
                    && self
                        .store_recent(RecentId(old.id.0), &old.to_json())
                        .is_ok()
            {
                self.store.remove(&old.key());
            }
        }
    }

    /// Forgets a draft whose work is now saved, unless another tab has gone on with it.
    pub fn drop_draft(&self, known: &Item) {
        if Item::read(&self.store, known.id).as_ref() == Some(known) {
            self.store.remove(&known.key());
        }
    }

    /// Joins a challenge to what is stored of its board.
    pub fn keep_challenge(&mut self, challenge: Challenge) {
        if !challenge.fits_link() {
            return;
        }
        let stored = KeptChallenge::read(&self.store, challenge.id());
        let kept = KeptChallenge {
            challenge,
            at: self.now.wall,
        }
        .without_friends_long_runs(&self.store)
        .joined(&self.store);
        if stored
            .as_ref()
            .is_some_and(|stored| stored.challenge == kept.challenge)
        {
            return;
        }
        self.store.keep(&kept.key(), &kept.to_text());
        if stored.is_some() {
            return;
        }
        let is_played = |kept: &KeptChallenge| kept.challenge.own_entry(&self.store).is_some();
        let most = if is_played(&kept) {
            MOST_PLAYED
        } else {
            MOST_OPENED
        };
        let mut others = KeptChallenge::all(&self.store);
        others.retain(|other| is_played(other) == is_played(&kept) && other.key() != kept.key());
        if let Some(oldest) = others.last()
            && others.len() >= most
        {
            self.retire(&oldest.key());
        }
    }

    /// Moves an item or a challenge to Recent, and returns its place there.
    pub fn retire(&mut self, key: &Key) -> Option<RecentId> {
        let value = self.store.get(key)?;
        let (id, json) = match *key {
            Key::Item(id) => (id, value),
            Key::Challenge(_) => {
                let id = ItemId(content_id(&value));
                let at = KeptChallenge::from_text(&value).map_or(0, |kept| kept.at);
                (
                    id,
                    Item::new(id, "", Origin::Link, at, ItemKind::Challenge(value)).to_json(),
                )
            }
            _ => return None,
        };
        // Taking it out first makes room for its copy.
        self.store.remove(key);
        let _ = self.add_recent(RecentId(id.0), &json);
        self.retry_full_storage();
        Some(RecentId(id.0))
    }

    /// Takes an item back out of Recent. What has its place now goes there instead.
    pub fn recover(&mut self, id: RecentId) -> Result<Option<Item>, Full> {
        let Some(mut item) = self
            .stored_game(&Key::Recent(id))
            .and_then(|json| Item::from_json(&json))
        else {
            return Ok(None);
        };
        match &item.kind {
            ItemKind::Challenge(text) => {
                let Some(kept) = KeptChallenge::from_text(text) else {
                    return Ok(None);
                };
                let kept = kept.joined(&self.store);
                self.store.set(&kept.key(), &kept.to_text())?;
            }
            ItemKind::Draft { .. } => {
                // A tool opens its latest draft.
                item.at = self.now.wall;
                self.save_item(&item)?;
            }
            ItemKind::Room(_) | ItemKind::Replay => {
                self.save_item(&item)?;
            }
        }
        self.history.drop_recent(&self.store, id);
        Ok(Some(item))
    }
}
