//! The finished games that can be reviewed. Memory holds only which they are; each is read when it is wanted.

use std::rc::Rc;

use super::{Performance, Record, Records};
use crate::engine::AttemptId;

/// This many of the latest games are kept, besides each best and the starred ones.
pub const MOST_KEPT: usize = 1000;

/// What is known of the kept games.
#[derive(Default)]
pub struct KeptGames {
    pub(super) ids: Vec<AttemptId>,
    pub(super) starred: Vec<AttemptId>,
    /// The games that are being read, and the saves of those that have been.
    pub(super) wanted: Vec<AttemptId>,
    pub(super) read: Vec<(AttemptId, Rc<str>)>,
    /// The database failed while they were being read.
    pub(super) has_failed: bool,
}

impl KeptGames {
    pub fn ids(&self) -> &[AttemptId] {
        &self.ids
    }

    pub fn is_starred(&self, id: AttemptId) -> bool {
        self.starred.contains(&id)
    }

    pub(super) fn set(&mut self, id: AttemptId, save: Option<&Rc<str>>) {
        set_member(&mut self.ids, id, save.is_some());
        if self.wanted.contains(&id) {
            self.read.retain(|(other, _)| *other != id);
            self.read.extend(save.map(|save| (id, save.clone())));
        }
    }

    /// The game that makes room for `newest`, if the list is full: the oldest that is not starred, a best, or `is_added`
    /// by the player. A replay that was only watched has no record, and counts as older than any.
    pub(super) fn surplus(
        &self,
        records: &Records,
        newest: AttemptId,
        is_added: &dyn Fn(AttemptId) -> bool,
    ) -> Option<AttemptId> {
        let excess = self.ids.len().checked_sub(MOST_KEPT)?;
        let mut ids: Vec<_> = self
            .ids
            .iter()
            .copied()
            .filter(|&id| id != newest)
            .collect();
        ids.sort_by_cached_key(|&id| records.get(id).map(|record| record.facts.at));
        let is_special = |id| {
            self.is_starred(id)
                || is_added(id)
                || records
                    .get(id)
                    .is_some_and(|record| is_best(record, records))
        };
        ids.into_iter().take(excess).find(|&id| !is_special(id))
    }
}

fn is_best(record: &Record, records: &Records) -> bool {
    let group = record.group();
    Performance::of(&record.facts).is_some_and(|own| {
        let is_better =
            |other: &Record| Performance::of(&other.facts).is_some_and(|theirs| theirs.beats(own));
        !records
            .all()
            .any(|other| is_better(other) && other.facts.is_played() && other.is_in(&group))
    })
}

pub(super) fn set_member(ids: &mut Vec<AttemptId>, id: AttemptId, is_member: bool) {
    ids.retain(|&other| other != id);
    ids.extend(is_member.then_some(id));
}

/// Why a kept game could not be had.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NotFound {
    NotKept,
    DatabaseFailed,
}
