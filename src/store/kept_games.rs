//! The finished games that can be reviewed. Memory holds only which they are; each is read when it is wanted.

use std::rc::Rc;

use super::records::in_order;
use super::{Performance, Record, Records};
use crate::grid::Seed;

/// The id under which the review that was last opened from a file is kept.
pub const FROM_FILE: Seed = Seed(0);

/// This many of the latest games are kept, besides each best and the starred ones.
pub const MOST_KEPT: usize = 1000;

/// What is known of the kept games.
#[derive(Default)]
pub struct KeptGames {
    pub(super) ids: Vec<Seed>,
    pub(super) starred: Vec<Seed>,
    /// The games that are being read, and the saves of those that have been.
    pub(super) wanted: Vec<Seed>,
    pub(super) read: Vec<(Seed, Rc<str>)>,
}

impl KeptGames {
    pub fn ids(&self) -> &[Seed] {
        &self.ids
    }

    pub fn is_starred(&self, id: Seed) -> bool {
        self.starred.contains(&id)
    }

    pub(super) fn set(&mut self, id: Seed, save: Option<&Rc<str>>) {
        set_member(&mut self.ids, id, save.is_some());
        if self.wanted.contains(&id) {
            self.read.retain(|(other, _)| *other != id);
            self.read.extend(save.map(|save| (id, save.clone())));
        }
    }

    /// The games that are no longer kept. One whose record was cleared counts as the oldest.
    pub(super) fn surplus(&self, records: &Records) -> Vec<Seed> {
        let own = || self.ids.iter().copied().filter(|&id| id != FROM_FILE);
        let Some(excess) = own().count().checked_sub(MOST_KEPT) else {
            return Vec::new();
        };
        let recorded = own().filter_map(|id| records.get(id));
        let recorded = in_order(
            recorded
                .map(|record| (0, record.facts.at, record))
                .collect(),
        );
        let oldest = own()
            .filter(|&id| records.get(id).is_none())
            .chain(recorded.iter().map(|record| record.id));
        let is_special = |id| {
            self.is_starred(id)
                || records
                    .get(id)
                    .is_some_and(|record| is_best(record, records))
        };
        oldest.take(excess).filter(|&id| !is_special(id)).collect()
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

pub(super) fn set_member(ids: &mut Vec<Seed>, id: Seed, is_member: bool) {
    ids.retain(|&other| other != id);
    ids.extend(is_member.then_some(id));
}
